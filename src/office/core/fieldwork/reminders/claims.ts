/**
 * A run claims a student before it sends their message, and gives the claim up only if the message
 * was certainly not taken. So neither an interruption nor a second run can send one twice.
 */
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { isObject } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { listAll, SERVER_TIME } from '../../database/database';

const pathOf = ({ label }: Context, mailing: string, email = '') =>
  [paths.reminded(label), mailing, addressKeyOf(email)].filter(Boolean).join('/');

/** By address key, whether the mail server is known to have taken each claimed message. */
export async function readClaims(context: Context, mailing: string): Promise<Map<string, boolean>> {
  const claims = await listAll(context.database, pathOf(context, mailing));
  return new Map(claims.map(({ key, value }) => [key, isObject(value) && 'sentAt' in value]));
}

/** Null if another run has the claim. */
export async function claim(context: Context, mailing: string, email: string) {
  const { database } = context;
  const path = pathOf(context, mailing, email);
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
