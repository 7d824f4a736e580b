/**
 * A run claims a message before it sends it, and gives the claim up only if the message was
 * certainly not taken. So neither an interruption nor a second run can send one twice.
 */
import { isObject } from '../../../domain/values';
import { SERVER_TIME, type Database } from '../database/database';
import { wasRefused, type Day, type Note } from './notes';

type Noted = Pick<Note, 'day' | 'kind'> & Partial<Pick<Note, 'modules'>>;

/** Null if another run has any of the `places`. Every run takes them in one order, so one gets all. */
export async function claim(database: Database, places: string[], noted: Noted) {
  // A write is repeated when its acknowledgement is lost. The id tells our claim from a later one.
  const id = crypto.randomUUID();
  const isOurs = (stored: unknown) => isObject(stored) && stored.claim === id;
  const held: string[] = [];
  async function settle(value: unknown) {
    // A claim that has gone was erased with its student, and must not come back.
    const next = (stored: unknown) => (stored === null ? null : isOurs(stored) ? value : undefined);
    await Promise.all(held.map((path) => database.transact(path, next)));
  }
  const take = (stored: unknown) =>
    stored === null || wasRefused(stored) || isOurs(stored) ? { ...noted, claim: id } : undefined;
  for (const path of places.toSorted()) {
    if (!(await database.transact(path, take))) {
      await settle(null);
      return null;
    }
    held.push(path);
  }
  return {
    id,
    markSent: (day: Day) => settle({ ...noted, day, sentAt: SERVER_TIME }),
    markRefused: () => settle({ ...noted, refused: true }),
    release: () => settle(null),
  };
}
