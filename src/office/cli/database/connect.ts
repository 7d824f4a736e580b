import type { Call } from '../../../site/ruleCases/ruleCase';
import type { Database } from '../../core/database/database';
import { restDatabase, restPathOf } from '../../core/database/rest';
import { PRECONDITION_FAILED } from '../../core/database/transact';
import { googleToken, type GetToken } from './credentials';
import { createHttp, reasonOf, statusOf, type Transport } from './http';
import type { Target } from './target';
import { paced } from '../../core/database/pace';

/** The administrator's connection, over Firebase's REST protocol. It holds nothing open. */
export interface Connection {
  database: Database;
  /** Any call, with the protocol's query parameters. Throws a DatabaseError. */
  send: (call: Call, parameters?: Record<string, string>) => Promise<unknown>;
}

export class DatabaseError extends Error {
  /** The HTTP status, if the server answered. */
  readonly status: number | undefined;

  constructor(target: Target, cause: unknown) {
    const status = statusOf(cause);
    const { host } = new URL(target.url);
    const problem = status
      ? `The database at ${host} answered: ${reasonOf(cause).replace(/\.$/, '')}.`
      : `Cannot reach the database at ${host} (${reasonOf(cause)}).`;
    super(`${problem} ${adviceFor(status, target)}`.trim(), { cause });
    this.status = status;
  }
}

function adviceFor(status: number | undefined, { advice }: Target): string {
  if (status === undefined || status === 404) return advice;
  if (status === 401 || status === 403) {
    return 'The account needs the role Firebase Realtime Database Admin in this project.';
  }
  return status >= 500 || status === 429 ? 'Run the command again later.' : '';
}

/** What emulators take as their administrator's token. */
const localOwner: GetToken = () => Promise.resolve('owner');

const validateStatus = (status: number) => status < 300 || status === PRECONDITION_FAILED;

export async function connect(target: Target, transport: Transport = {}): Promise<Connection> {
  const { projectId, noProxy } = target;
  const getToken = projectId ? await googleToken(projectId, transport) : localOwner;
  const http = createHttp({ ...transport, noProxy });

  const request = async ({ method, path, body }: Call, params = {}, etag?: string) => {
    const url = new URL(target.url);
    url.pathname = restPathOf(path);
    const headers = {
      Authorization: `Bearer ${await getToken()}`,
      'Content-Type': 'application/json',
      ...(etag && { 'If-Match': etag }),
    };
    const data = body === undefined ? undefined : JSON.stringify(body);
    try {
      const response = await http.request<unknown>({
        url,
        method,
        params,
        headers,
        data,
        validateStatus,
      });
      const type = response.headers.get('content-type') ?? '';
      // Otherwise a network's login page would be taken for the data, or for an acknowledgement.
      if (response.status !== 204 && !type.includes('json')) {
        throw new Error(`something else answered, with ${type || 'no content type'}`);
      }
      return response;
    } catch (cause) {
      throw new DatabaseError(target, cause);
    }
  };
  const send: Connection['send'] = async (call, params) => (await request(call, params)).data;
  // Only Firebase itself limits writes.
  return { database: restDatabase(projectId ? paced(request) : request), send };
}
