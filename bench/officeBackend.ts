/** The local backend with no data folder, whose journal cannot hold 100,000 students. Prints its URL. */
import { subscribe } from 'node:diagnostics_channel';
import type { Server } from 'node:http';
import { Backend } from '../mocks/backend';
import { Database } from '../mocks/database/database';
import { parseRules } from '../mocks/database/rules';
import { startServer } from '../mocks/server';
import { LOCAL_PROJECT } from '../src/domain/settings';

// A tool that has computed for some seconds must not find its connection closed.
subscribe('http.server.request.start', (message) => {
  (message as { server: Server }).server.keepAliveTimeout = 0;
});

const database = new Database({ rules: parseRules({ rules: {} }), now: Date.now });
const backend = new Backend({ projectId: LOCAL_PROJECT, database, people: [] });
const { url } = await startServer({ port: 0, backend, site: (_, response) => void response.end() });
console.log(url);
