import { Accounts } from './auth/accounts';
import { answerAuthApi, isAuthApiPath } from './auth/api';
import { POPUP_PATH, popupResponse } from './auth/popup';
import type { AuthOptions, AuthService } from './auth/service';
import { Database } from './database/database';
import { parseRules } from './database/rules';
import { Reply, type Incoming } from './http';
import { Refusal } from './refusal';
import { LongPolling, POLL_PATH } from './protocol/longPolling';
import { answerRest } from './protocol/rest';
import { Connection, shutDown, type Client, type Receiver } from './protocol/socket';

export interface BackendOptions extends Omit<AuthOptions, 'now'> {
  /** Served under the namespace `projectId`. Its clock is also the clock of the tokens. */
  database: Database;
}

/** A namespace with this prefix is a database of its own, which starts empty and is never saved. */
const SCRATCH_PREFIX = 'scratch-';

export const SOCKET_PATH = '/.ws';

const FULL = 'The database has reached its limit of simultaneous connections.';

/** Firebase Auth and the Realtime Database at one origin, with no transport of their own. */
export class Backend {
  private readonly databases: Map<string, Database>;
  private readonly auth: AuthService;
  private readonly clients = new Set<(reason: string) => void>();
  private readonly longPolling = new LongPolling();
  private full = false;

  constructor({ database, ...auth }: BackendOptions) {
    this.databases = new Map([[auth.projectId, database]]);
    this.auth = {
      ...auth,
      now: database.now,
      accounts: new Accounts(auth.people),
      mails: new Map(),
    };
  }

  /** Whether a request is for the backend, rather than for a site at the same origin. */
  owns({ pathname, searchParams }: URL): boolean {
    const isDatabasePath = pathname.endsWith('.json') || pathname === POLL_PATH;
    return (
      (isDatabasePath && searchParams.has('ns')) ||
      pathname === POPUP_PATH ||
      isAuthApiPath(pathname)
    );
  }

  async answer(request: Incoming): Promise<Reply> {
    const { url } = request;
    if (url.pathname === POPUP_PATH) return popupResponse(url, this.auth.people);
    if (isAuthApiPath(url.pathname)) return answerAuthApi(request, this.auth);
    if (url.pathname === POLL_PATH) {
      return this.longPolling.answer(url, (client) => this.connect(url, client));
    }
    const database = this.databaseAt(url);
    if (database) return answerRest(database, request);
    return Reply.json({ error: this.unknownNamespace(url) }, { status: 404 });
  }

  /** While full, every client is shut down, and so is each new one. */
  setFull(full: boolean): void {
    this.full = full;
    if (full) for (const turnAway of this.clients) turnAway(FULL);
  }

  /** A failure ends only this client. What was not acknowledged, the SDK sends again. */
  connect(url: URL, client: Omit<Client, 'host'>): Receiver {
    const database = this.databaseAt(url);
    if (!database || this.full) {
      shutDown(client, database ? FULL : this.unknownNamespace(url));
      return { receive: () => undefined, close: () => undefined };
    }
    const connection = new Connection(database, { ...client, host: url.host });
    const close = () => {
      if (this.clients.delete(turnAway)) connection.close();
    };
    const turnAway = (reason: string) => {
      close();
      shutDown(client, reason);
    };
    const receive = (frame: string) => {
      try {
        if (this.clients.has(turnAway)) connection.receive(frame);
      } catch (error) {
        if (error instanceof Refusal) turnAway(error.message);
        else {
          console.error(error);
          close();
          client.close();
        }
      }
    };
    this.clients.add(turnAway);
    return { receive, close };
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
