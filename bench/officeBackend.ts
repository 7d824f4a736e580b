/** The local backend with no data folder, whose journal cannot hold 100,000 students. Prints its URL. */
import { Backend } from '../mocks/backend';
import { Database } from '../mocks/database/database';
import { parseRules } from '../mocks/database/rules';
import { startServer } from '../mocks/server';
import { LOCAL_PROJECT } from '../src/domain/settings';

const database = new Database({ rules: parseRules({ rules: {} }), now: Date.now });
const backend = new Backend({ projectId: LOCAL_PROJECT, database, people: [] });
const { url } = await startServer({ port: 0, backend, site: (_, response) => void response.end() });
console.log(url);
