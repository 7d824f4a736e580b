/** One student's own closing day: in the survey, or in a module that has a closing day of its own. */
import { extensionPath, storedExtension } from '../../../domain/extension';
import { paths } from '../../../domain/paths';
import type { ModuleRecord } from '../../../domain/record';
import { addressKeyOf } from '../../../domain/student';
import { surveyWindow, type SurveyWindow } from '../../../domain/surveyWindow';
import { DAY } from '../../../domain/time';
import { surveyInWords } from '../../text/words';
import type { Changes } from '../database/database';
import type { Context } from '../survey/context';
import { ownCloseKey } from '../survey/extensions';
import { isWithinReach } from '../survey/window';

/** Without a record it is the survey's day, below which the modules' days are too. */
export const ownDayPath = ({ label }: Context, email: string, record?: ModuleRecord): string =>
  `${paths.extensionsOf(addressKeyOf(email))}/${extensionPath(label, record && ownCloseKey(record))}`;

/** Why a student cannot have until that day, where the others have `window` for `what`. Null if they can. */
export function whyNotUntil(
  context: Context,
  window: SurveyWindow,
  until: string,
  what: string,
): string | null {
  const { label, now, settings } = context;
  const { closesAt } = surveyWindow(window.start, until, settings);
  if (closesAt === null || closesAt <= now) return `${until} has passed.`;
  if (closesAt <= (window.closesAt ?? Infinity)) {
    return `${until} is no more time: ${what} itself runs to ${window.closed}.`;
  }
  if (!isWithinReach(context, closesAt - 1)) {
    return `By ${until}, ${surveyInWords(label)} is over a year old, and students no longer see it.`;
  }
  return closesAt - now > 365 * DAY ? `${until} is a year or more away. Check its year.` : null;
}

/**
 * Puts the day in place of any that the student had for these records, and null removes it. It is
 * written field by field, so that their days in other modules stay.
 */
export function ownDayChanges(
  context: Context,
  email: string,
  records: ModuleRecord[],
  until: string | null,
): Changes {
  const { settings } = context;
  const day = until === null ? {} : storedExtension(surveyWindow('', until, settings), settings);
  const fields = Object.entries({ closed: null, closesAt: null, timeZone: null, ...day });
  return Object.fromEntries(
    records.flatMap((record) =>
      fields.map(([field, value]) => [`${ownDayPath(context, email, record)}/${field}`, value]),
    ),
  );
}
