import retry from 'p-retry';
import { LOCAL_PROJECT, type Settings } from '../../../domain/settings';
import { MINUTE } from '../../../domain/time';
import { asText, isObject } from '../../../domain/values';
import type { Database } from '../../core/database/database';
import { restDatabase, restPathOf, type RestRequest } from '../../core/database/rest';
import { PRECONDITION_FAILED } from '../../core/database/transact';
import { paced } from '../../core/database/pace';

export type GetToken = (renew: boolean) => Promise<string>;

/** The database's answer both to a call that the rules refuse and to an expired token. */
export const DENIED = 401;

export class DatabaseError extends Error {
  /** The HTTP status, if the database answered. */
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Too many requests, or a fault of the server's. */
const isPassing = (status = 0): boolean => status === 429 || status >= 500;

const UNREACHABLE = 'The database did not answer. Check the network, and try again.';

function refusal(status: number, body: unknown): DatabaseError {
  if (isPassing(status)) {
    return new DatabaseError(
      `The database is busy or down (status ${status}). Try again later.`,
      status,
    );
  }
  const reason = (isObject(body) && asText(body.error)) || `status ${status}`;
  return new DatabaseError(`The database refused: ${reason.replace(/\.$/, '')}.`, status);
}

/** The database as the signed-in person may use it. No answer is kept in the browser's cache. */
export function connect({ firebase }: Settings, getToken: GetToken): Database {
  const base = firebase?.databaseURL ?? location.origin;
  const namespace = firebase ? undefined : { ns: LOCAL_PROJECT };

  async function send(renew: boolean, ...[call, parameters, etag]: Parameters<RestRequest>) {
    const url = new URL(`/${restPathOf(call.path)}`, base);
    const auth = await getToken(renew);
    url.search = new URLSearchParams({ ...namespace, ...parameters, auth }).toString();
    try {
      const response = await fetch(url, {
        method: call.method,
        body: call.body === undefined ? null : JSON.stringify(call.body),
        headers: etag ? { 'If-Match': etag, 'X-Firebase-ETag': 'true' } : {},
        cache: 'no-store',
        signal: AbortSignal.timeout(MINUTE),
      });
      // A network's login page is not JSON, so it is never taken for an acknowledgement.
      const isEmpty = response.status === 204 || isPassing(response.status);
      const data: unknown = isEmpty ? null : await response.json();
      return { status: response.status, headers: response.headers, data };
    } catch {
      throw new DatabaseError(UNREACHABLE);
    }
  }

  const sendOnce: RestRequest = async (...request) => {
    let answer = await send(false, ...request);
    if (answer.status === DENIED) answer = await send(true, ...request);
    if (answer.status < 300 || answer.status === PRECONDITION_FAILED) return answer;
    throw refusal(answer.status, answer.data);
  };
  // As the command line does. Every call sets values, so it can be repeated.
  const request: RestRequest = (...input) =>
    retry(() => sendOnce(...input), {
      retries: 3,
      minTimeout: 300,
      shouldRetry: (error: Error) => error instanceof DatabaseError && isPassing(error.status),
    });
  // Only Firebase itself limits writes.
  return restDatabase(firebase ? paced(request) : request);
}
