/** A student's own closing days, and the reminders that they were sent, are stored under their address. */
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { childrenOf, isObject } from '../../../../domain/values';
import type { Changes } from '../../database/database';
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

export async function addressedChanges({ database, label }: Context, { from, to }: Addresses) {
  const changes: Changes = {};
  async function move(pathOf: (key: string) => string, join: typeof later) {
    const [oldPath, newPath] = [pathOf(addressKeyOf(from)), pathOf(addressKeyOf(to))];
    const [old, present] = await Promise.all([database.read(oldPath), database.read(newPath)]);
    if (old === null) return;
    changes[oldPath] = null;
    changes[newPath] = present === null ? old : join(old, present);
  }
  await move((key) => `${paths.extensionsOf(key)}/${label}`, laterDays);
  for (const round of await database.keys(paths.reminded(label))) {
    await move(
      (key) => `${paths.reminded(label)}/${round}/${key}`,
      (_, present) => present,
    );
  }
  return changes;
}
