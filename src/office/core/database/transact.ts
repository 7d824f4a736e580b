import type { Database } from './database';
import { say, advice } from '../../text/message';
import { Failure } from '../../text/failure';

/** Firebase's ETag for a path that has no value. */
const NO_VALUE = 'null_etag';

/** As many as the SDK's own transactions make. */
const ATTEMPTS = 25;

export const PRECONDITION_FAILED = 412;

/** Writes a value if the stored one has the ETag. */
type ConditionalPut = (
  path: string,
  value: unknown,
  etag: string,
) => Promise<{ status: number; data: unknown; headers: Headers }>;

/** Transactions over REST. A conditional write that is refused brings the current value and ETag. */
export const transactWith =
  (put: ConditionalPut): Database['transact'] =>
  async (path, next) => {
    let current: unknown = null;
    let etag = NO_VALUE;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const value = next(current);
      if (value === undefined) return false;
      const { status, data, headers } = await put(path, value, etag);
      if (status !== PRECONDITION_FAILED) return true;
      current = data;
      etag = headers.get('etag') ?? NO_VALUE;
    }
    throw new Failure(say`${path} keeps changing, so it was left as it is. ${advice('tryAgain')}`);
  };
