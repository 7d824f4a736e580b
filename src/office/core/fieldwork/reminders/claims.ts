/**
 * A run claims a student before it sends their message, and gives the claim up only if the message
 * was certainly not taken. So neither an interruption nor a second run can send one twice.
 *
 * Claims are kept by round: a mailing has one for each day on which modules open.
 */
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { parseDate } from '../../../../domain/time';
import { isObject } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { listAll, SERVER_TIME } from '../../database/database';
import { timingOf, type Timing } from '../../survey/timing';

/** Modules that open with the survey have the mailing's own name, as in earlier releases. */
export function roundOf(mailing: string, timing: Timing, code: string): string {
  const { start, opensAt } = timingOf(timing, code).window;
  const day = opensAt === timing.window.opensAt ? null : parseDate(start);
  return day ? `${mailing}@${day.format('YYYY-MM-DD')}` : mailing;
}

const pathOf = ({ label }: Context, round: string, email = '') =>
  [paths.reminded(label), round, addressKeyOf(email)].filter(Boolean).join('/');

/** By address key, whether the mail server is known to have taken each claimed message. */
export async function readClaims(context: Context, round: string): Promise<Map<string, boolean>> {
  const claims = await listAll(context.database, pathOf(context, round));
  return new Map(claims.map(({ key, value }) => [key, isObject(value) && 'sentAt' in value]));
}

async function claimOne(context: Context, round: string, email: string) {
  const { database } = context;
  const path = pathOf(context, round, email);
  const id = crypto.randomUUID();
  // A write is repeated when its acknowledgement is lost. The id tells our claim from a later one.
  const replaceOurs = (value: unknown) =>
    database.transact(path, (current) =>
      current === null || (isObject(current) && current.claim === id) ? value : undefined,
    );
  if (!(await replaceOurs({ claim: id }))) return null;
  return {
    // A claim that has gone was erased with its student, and must not come back.
    markSent: () =>
      database.transact(path, (current) => (current === null ? null : { sentAt: SERVER_TIME })),
    release: () => replaceOurs(null),
  };
}

/** Null if another run has any of the claims. Every run takes them in one order, so one gets all. */
export async function claim(context: Context, rounds: string[], email: string) {
  const held: NonNullable<Awaited<ReturnType<typeof claimOne>>>[] = [];
  const release = () => Promise.all(held.map((one) => one.release()));
  for (const round of rounds.toSorted()) {
    const claimed = await claimOne(context, round, email);
    if (!claimed) {
      await release();
      return null;
    }
    held.push(claimed);
  }
  return { markSent: () => Promise.all(held.map((one) => one.markSent())), release };
}
