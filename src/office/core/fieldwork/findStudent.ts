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
import { classOf, timingOf } from '../survey/timing';
import { byCode } from '../../text/words';
import { canUnlock } from './chooseModules';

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
  const own = await readOwnWindows(context, state.window, email);
  const locked = wellFormed(records).flatMap(({ key, submitted }) => (submitted ? key : []));
  const mayReopen = !whyNot(context, state, 'reopen');
  // As in the response rates, a submission counts until there is a newer one.
  const modules = wellFormed(records.map(asCounted))
    .map((record) => {
      const { modulecode: code, modulename: name, submitted } = record;
      const window = own.of(record);
      const others = timingOf(state, code);
      return {
        code,
        name,
        reportedAs: classOf(state, code)[0],
        submitted,
        hasBegun: isBegun(record),
        phase: others.phase,
        window,
        hasMoreTime: (window.closesAt ?? 0) > (others.window.closesAt ?? Infinity),
        canReopen: mayReopen && locked.includes(record.key) && canUnlock(state, code),
      };
    })
    .sort((a, b) => byCode(a.code, b.code));
  return {
    email,
    modules,
    /** The survey's dates, with any more time in the modules that follow them. */
    window: own.survey,
    isArchived: isArchived(state.closing),
    hasMoreTime: own.survey !== state.window || modules.some(({ hasMoreTime }) => hasMoreTime),
    /** How many modules count as submitted although they are unlocked. */
    unlocked: modules.filter(({ submitted }) => submitted).length - locked.length,
    canReopen: modules.some(({ canReopen }) => canReopen),
    canSetMoreTime: !whyNot(context, state, 'setMoreTime'),
  };
}
