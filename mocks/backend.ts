import { answerAuthApi, isAuthApiPath, type AuthOptions } from './auth/api';
import { POPUP_PATH, popupResponse } from './auth/popup';
import { Database } from './database/database';
import { parseRules } from './database/rules';
import { invalidRequest } from './refusal';
import { answerRest } from './protocol/rest';
import { Connection, type Client } from './protocol/socket';

export interface BackendOptions extends Omit<AuthOptions, 'now'> {
  /** Served under the namespace `projectId`. Its clock is also the clock of the tokens. */
  database: Database;
}

/** A namespace with this prefix is a database of its own, which starts empty and is never saved. */
const SCRATCH_PREFIX = 'scratch-';

export const SOCKET_PATH = '/.ws';

/** Firebase Auth and the Realtime Database at one origin, with no transport of their own. */
export class Backend {
  private readonly databases: Map<string, Database>;
  private readonly auth: AuthOptions;

  constructor({ database, ...auth }: BackendOptions) {
    this.databases = new Map([[auth.projectId, database]]);
    this.auth = { ...auth, now: database.now };
  }

  /** Whether a request is for the backend, rather than for a site at the same origin. */
  owns({ pathname, searchParams }: URL): boolean {
    const isDatabasePath = pathname.endsWith('.json') || pathname === '/.lp';
    return (
      (isDatabasePath && searchParams.has('ns')) ||
      pathname === POPUP_PATH ||
      isAuthApiPath(pathname)
    );
  }

  async answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    if (url.pathname === POPUP_PATH) return popupResponse(this.auth.people);
    if (isAuthApiPath(url.pathname)) return answerAuthApi(request, this.auth);
    const database = this.databaseAt(url);
    if (database) return answerRest(database, request);
    return Response.json({ error: this.unknownNamespace(url) }, { status: 404 });
  }

  /** Throws a Refusal for a namespace that is not served. */
  connect(url: URL, client: Omit<Client, 'host'>): Connection {
    const database = this.databaseAt(url);
    if (!database) throw invalidRequest(this.unknownNamespace(url));
    return new Connection(database, { ...client, host: url.host });
  }

  private databaseAt({ searchParams }: URL): Database | undefined {
    const namespace = searchParams.get('ns') ?? '';
    if (namespace.startsWith(SCRATCH_PREFIX) && !this.databases.has(namespace)) {
      const rules = parseRules({ rules: {} });
      this.databases.set(namespace, new Database({ rules, now: this.auth.now }));
    }
    return this.databases.get(namespace);
  }

  private unknownNamespace({ searchParams }: URL): string {
    return `There is no database "${searchParams.get('ns') ?? ''}" here. Use ns=${this.auth.projectId}.`;
  }
}
