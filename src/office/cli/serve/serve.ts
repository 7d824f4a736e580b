/** The one file that joins the generic backend in mocks/ to the survey's rules, site and demo. */
import { withGapiShim } from '../../../../mocks/auth/gapiShim';
import { OWNER } from '../../../../mocks/auth/tokens';
import { Backend } from '../../../../mocks/backend';
import { ADMIN } from '../../../../mocks/database/caller';
import { parseRules } from '../../../../mocks/database/rules';
import type { Incoming, Reply } from '../../../../mocks/http';
import { answerRest } from '../../../../mocks/protocol/rest';
import { startServer, type RunningServer } from '../../../../mocks/server';
import { openFolder, type StoredDatabase } from '../../../../mocks/storage/folder';
import { LOCAL_PROJECT } from '../../../domain/settings';
import { generateRules } from '../../../site/rules';
import { restDatabase, restPathOf, type RestRequest } from '../../core/database/rest';
import { PRECONDITION_FAILED } from '../../core/database/transact';
import { DEMO_DOMAIN, demoPeople } from '../../demo/data';
import { DEMO_STAFF, hasDemoOfficer } from '../../demo/staff';
import { endDemo, seedDemo, seedHistory, type LocalData } from './seed';
import { serveSite, type SiteOptions } from './site';

export interface ServeOptions extends SiteOptions {
  /** 0 takes any free port. */
  port: number;
  /** Where the local backend keeps its data. Unused with a Firebase project. */
  dataDir: string;
  /** The local backend's clock. */
  now?: () => number;
  tokenLifetimeMs?: number;
  /** Is given the verification mail that the local backend would send. */
  onMail?: (email: string, link: string) => void;
}

/** The REST calls of the holder of `token`, handed to `answer` with no server in between. */
export const inProcess =
  (answer: (request: Incoming) => Reply | Promise<Reply>, token = OWNER): RestRequest =>
  async ({ method, path, body }, parameters, etag) => {
    const query = new URLSearchParams({ ...parameters, ns: LOCAL_PROJECT, auth: token });
    const { status, ...reply } = await answer({
      method,
      url: new URL(`http://localhost/${restPathOf(path)}?${query}`),
      header: (name) => (name === 'if-match' && etag ? etag : null),
      body: JSON.stringify(body ?? null),
    });
    if (status >= 300 && status !== PRECONDITION_FAILED) {
      throw Object.assign(new Error(`${method} /${path}: ${reply.body ?? ''}`), { status });
    }
    const data: unknown = JSON.parse(reply.body ?? 'null');
    return { status, headers: new Headers(reply.headers), data };
  };

const asLocalData = (folder: string, { database, isNew }: StoredDatabase): LocalData => ({
  folder,
  isNew,
  peek: (path) => database.read(ADMIN, path, { format: 'shallow' }),
  update: (changes) => database.update(ADMIN, '', changes),
  // No server is started until the demo is whole.
  database: restDatabase(inProcess((request) => answerRest(database, request))),
});

/** Serves the site on loopback and, unless the settings name a Firebase project, its backend. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { settings, dataDir, now = Date.now, tokenLifetimeMs, onMail } = options;
  if (settings.firebase) return listen(options, null);

  const stored = await openFolder(dataDir, { rules: parseRules(generateRules(settings)), now });
  try {
    const isDemo = settings.domain === DEMO_DOMAIN;
    const data = asLocalData(dataDir, stored);
    if (isDemo) {
      seedDemo(data, now(), settings);
      await seedHistory(data, now(), settings);
    } else {
      endDemo(data);
    }
    const staff = hasDemoOfficer(settings) ? DEMO_STAFF : [];
    const backend = new Backend({
      projectId: LOCAL_PROJECT,
      database: stored.database,
      people: isDemo ? [...demoPeople(DEMO_DOMAIN), ...staff] : [],
      tokenLifetimeMs,
      onMail,
    });
    const server = await listen(options, backend);
    let closing: Promise<void> | undefined;
    return { ...server, close: () => (closing ??= server.close().then(stored.close)) };
  } catch (error) {
    await stored.close();
    throw error;
  }
}

async function listen(options: ServeOptions, backend: Backend | null): Promise<RunningServer> {
  const { port } = options;
  try {
    return await startServer({
      port,
      backend,
      site: serveSite(options, backend ? withGapiShim : (html) => html),
    });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${port} is in use. Stop what uses it, or set PORT to another.`, {
      cause,
    });
  }
}
