/** One student's own closing day. `reopen` gives it, as it also unlocks their modules. */
import { storedExtension } from '../../../domain/extension';
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { surveyWindow, type SurveyWindow } from '../../../domain/surveyWindow';
import { DAY } from '../../../domain/time';
import { change } from '../survey/change';
import type { Context } from '../survey/context';
import { requireAllowed } from '../survey/state';
import { isWithinReach } from '../survey/window';

const pathOf = ({ label }: Context, email: string) =>
  `${paths.extensionsOf(addressKeyOf(email))}/${label}`;

/** Why a student cannot have until that day, where the others have `window`. Null if they can. */
export function whyNotUntil(context: Context, window: SurveyWindow, until: string): string | null {
  const { label, now, settings } = context;
  const { closesAt } = surveyWindow(window.start, until, settings);
  if (closesAt === null || closesAt <= now) return `${until} has passed.`;
  if (closesAt <= (window.closesAt ?? Infinity)) {
    return `${until} is no more time: the survey itself runs to ${window.closed}.`;
  }
  if (!isWithinReach(context, closesAt - 1)) {
    return `By ${until}, ${label} is over a year old, and students no longer see it.`;
  }
  return closesAt - now > 365 * DAY ? `${until} is a year or more away. Check its year.` : null;
}

/** Stores the day in place of any that the student had. */
export function storeMoreTime(context: Context, email: string, until: string): Promise<void> {
  const { database, settings } = context;
  const own = storedExtension(surveyWindow('', until, settings), settings);
  return database.update({ [pathOf(context, email)]: own });
}

/**
 * Gives a student the survey's own closing day again, and gives whether they had another. No record
 * changes, so what they last submitted counts as before.
 */
export async function withdrawMoreTime(context: Context, email: string): Promise<boolean> {
  const { database } = context;
  const path = pathOf(context, email);
  await requireAllowed(context, 'setMoreTime');
  if ((await database.read(path)) === null) return false;
  const entry = "Withdrew one student's own closing day";
  await change(context, { action: 'setMoreTime', entry }, () => database.update({ [path]: null }));
  return true;
}
