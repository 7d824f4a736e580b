/** Firebase may refuse everyone's calls for a while once a database's writes pass its limits. */
import { MINUTE, SECOND } from '../../../domain/time';
import type { RestRequest } from './rest';

/** Of Firebase's 1,000 writes a second and 64 MB a minute, the rest is left to students. */
const WRITES_A_SECOND = 400;
export const BYTES_A_MINUTE = 48_000_000;

/** Gives a function that waits until `amount` more keeps the total of any `span` within `limit`. */
function allowance(limit: number, span: number) {
  const taken: { at: number; amount: number }[] = [];
  let total = 0;
  return async (amount: number) => {
    for (let oldest = taken[0]; oldest && total + amount > limit; oldest = taken[0]) {
      const wait = oldest.at + span - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      total -= oldest.amount;
      taken.shift();
    }
    taken.push({ at: performance.now(), amount });
    total += amount;
  };
}

/** Holds each write back, in turn, until it is within the limits. Reads never wait. */
export function paced(request: RestRequest): RestRequest {
  const [writes, bytes] = [allowance(WRITES_A_SECOND, SECOND), allowance(BYTES_A_MINUTE, MINUTE)];
  let turn = Promise.resolve();
  return async (call, ...rest) => {
    if (call.method !== 'GET') {
      const { size } = new Blob([JSON.stringify(call.body)]);
      await (turn = turn.then(() => bytes(size)).then(() => writes(1)));
    }
    return request(call, ...rest);
  };
}
