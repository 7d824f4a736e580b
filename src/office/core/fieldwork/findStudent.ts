import { paths } from '../../../domain/paths';
import { isInstitutional } from '../../../domain/student';
import { surveyStateAt } from '../../../domain/surveyWindow';
import { childrenOf } from '../../../domain/values';
import type { Context } from '../survey/context';
import { isBegun, readRoster, readWindow, wellFormed } from '../survey/records';
import { readOwnWindow } from '../survey/extensions';
import { keyFor } from '../survey/roster';
import { byCode } from '../../text/words';

/** How far one student is with each module, and their closing day. It gives none of their answers. */
export async function findStudent(context: Context, typed: string) {
  const { database, label, settings } = context;
  const email = typed.trim().toLowerCase();
  if (!/^[^\s@#$[\]/]+@/.test(email) || !isInstitutional(email, settings)) {
    throw new Error(`"${typed}" is not a student's address, such as name@${settings.domain}.`);
  }
  const key = keyFor(email, await readRoster(database, label));
  const [stored, period] = await Promise.all([
    database.read(paths.records(label, key)),
    readWindow(context),
  ]);
  const modules = wellFormed(childrenOf(stored))
    .map((record) => ({
      code: record.modulecode,
      name: record.modulename,
      submitted: record.submitted,
      hasBegun: isBegun(record),
    }))
    .sort((a, b) => byCode(a.code, b.code));
  // After the close, only more time reopens a survey, so that what was submitted still counts.
  const canReopen =
    surveyStateAt(period, context.now) === 'Open' && modules.some((m) => m.submitted);
  return { email, modules, canReopen, window: await readOwnWindow(context, period, email) };
}
