import { paths } from '../../../domain/paths';
import { isInstitutional } from '../../../domain/student';
import { childrenOf } from '../../../domain/values';
import { isArchived } from '../survey/closing';
import type { Context } from '../survey/context';
import { isBegun, wellFormed } from '../survey/records';
import { readOwnWindows } from '../survey/extensions';
import { asCounted } from '../survey/lastSubmission';
import { keyFor, rosterAround } from '../survey/roster';
import { readState, whyNot } from '../survey/state';
import { byCode } from '../../text/words';

/** How far one student is with each module, and their closing day. It gives none of their answers. */
export async function findStudent(context: Context, typed: string) {
  const { database, label, settings } = context;
  const email = typed.trim().toLowerCase();
  if (!/^[^\s@#$[\]/]+@/.test(email) || !isInstitutional(email, settings)) {
    throw new Error(`"${typed}" is not a student's address, such as name@${settings.domain}.`);
  }
  const key = keyFor(email, await rosterAround(context, email));
  const [stored, state] = await Promise.all([
    database.read(paths.records(label, key)),
    readState(context),
  ]);
  const records = childrenOf(stored);
  // As in the response rates, a submission counts until there is a newer one.
  const modules = wellFormed(records.map(asCounted))
    .map((record) => ({
      code: record.modulecode,
      name: record.modulename,
      submitted: record.submitted,
      hasBegun: isBegun(record),
    }))
    .sort((a, b) => byCode(a.code, b.code));
  const locked = wellFormed(records).filter(({ submitted }) => submitted).length;
  const window = (await readOwnWindows(context, state.window, email)).survey;
  return {
    email,
    modules,
    window,
    isArchived: isArchived(state.closing),
    hasMoreTime: window !== state.window,
    /** How many modules count as submitted although they are unlocked. */
    unlocked: modules.filter(({ submitted }) => submitted).length - locked,
    canReopen: locked > 0 && !whyNot(context, state, 'reopen'),
    canSetMoreTime: !whyNot(context, state, 'setMoreTime'),
  };
}
