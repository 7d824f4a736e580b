/** Taking more time away. `reopen` gives it, as it also unlocks the student's modules. */
import type { Changes } from '../database/database';
import { change } from '../survey/change';
import type { Context } from '../survey/context';
import { requireAllowed } from '../survey/state';
import { readTaken } from './chooseModules';
import { ownDayChanges, ownDayPath } from './ownDay';

async function removalOfDays(context: Context, email: string, code?: string): Promise<Changes> {
  if (code === undefined) return { [ownDayPath(context, email)]: null };
  return ownDayChanges(context, email, (await readTaken(context, email, code)).named, null);
}

/**
 * Gives a student the others' closing day again, in every module or in the one with that `code`, and
 * gives whether they had another. No record changes, so what they last submitted counts as before.
 */
export async function withdrawMoreTime(
  context: Context,
  email: string,
  code?: string,
): Promise<boolean> {
  const { database } = context;
  await requireAllowed(context, 'setMoreTime');
  const removal = await removalOfDays(context, email, code);
  const stored = await Promise.all(Object.keys(removal).map((path) => database.read(path)));
  if (stored.every((value) => value === null)) return false;
  const entry = "Withdrew one student's own closing day";
  await change(context, { action: 'setMoreTime', entry }, () => database.update(removal));
  return true;
}
