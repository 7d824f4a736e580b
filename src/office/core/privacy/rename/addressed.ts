/** A student's own closing days, and the notes of their mail, are stored under their address. */
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { childrenOf, isObject } from '../../../../domain/values';
import type { Changes } from '../../database/database';
import { noteMoves } from '../../mail/notes';
import type { Context } from '../../survey/context';
import type { Addresses } from './addresses';

const fieldsOf = (value: unknown) => (isObject(value) ? value : {});

const closeOf = (day: unknown) => Number(fieldsOf(day).closesAt ?? (fieldsOf(day).closed ? 1 : 0));

const later = (old: unknown, present: unknown) => (closeOf(old) > closeOf(present) ? old : present);

/** The later day of the two addresses', in the survey and in each module. */
function laterDays(old: unknown, present: unknown) {
  const [ofOld, ofPresent] = [fieldsOf(old).modules, fieldsOf(present).modules];
  const modules = [...childrenOf(ofOld), ...childrenOf(ofPresent)].map(
    ({ key }) => [key, later(fieldsOf(ofOld)[key], fieldsOf(ofPresent)[key]) ?? null] as const,
  );
  return { ...fieldsOf(later(old, present)), modules: Object.fromEntries(modules) };
}

export async function addressedChanges(
  context: Context,
  { from, to }: Addresses,
): Promise<Changes> {
  const { database, label } = context;
  const daysOf = (email: string) => `${paths.extensionsOf(addressKeyOf(email))}/${label}`;
  const [old, present] = await Promise.all([from, to].map((each) => database.read(daysOf(each))));
  return {
    ...(old !== null && {
      [daysOf(from)]: null,
      [daysOf(to)]: present === null ? old : laterDays(old, present),
    }),
    ...(await noteMoves(context, paths.reminded(label), from, to)),
  };
}
