/** The one file that joins the generic backend in mocks/ to the survey's rules, site and demo. */
import { withGapiShim } from '../../../../mocks/auth/gapiShim';
import { Backend } from '../../../../mocks/backend';
import { ADMIN } from '../../../../mocks/database/caller';
import { parseRules } from '../../../../mocks/database/rules';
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

/** The administrator's REST calls, answered with no server, so that none starts on half a demo. */
const inProcess =
  (database: StoredDatabase['database']): RestRequest =>
  ({ method, path, body }, parameters, etag) => {
    const sent = new Headers({ Authorization: 'Bearer owner', ...(etag && { 'If-Match': etag }) });
    const {
      status,
      headers,
      body: answer,
    } = answerRest(database, {
      method,
      url: new URL(`http://localhost/${restPathOf(path)}?${new URLSearchParams(parameters)}`),
      header: (name) => sent.get(name),
      body: JSON.stringify(body ?? null),
    });
    if (status >= 300 && status !== PRECONDITION_FAILED) throw new Error(answer ?? '');
    const data: unknown = JSON.parse(answer ?? 'null');
    return Promise.resolve({ status, headers: new Headers(headers), data });
  };

const asLocalData = (folder: string, { database, isNew }: StoredDatabase): LocalData => ({
  folder,
  isNew,
  peek: (path) => database.read(ADMIN, path, { format: 'shallow' }),
  update: (changes) => database.update(ADMIN, '', changes),
  database: restDatabase(inProcess(database)),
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
