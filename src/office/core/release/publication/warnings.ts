/** What an officer should know before publishing. */
import { counted, listed, quoted } from '../../../text/words';
import { departmentsIn, facultiesIn, type Audience } from '../../results/audience';
import type { LoadedResults } from '../../results/load';
import { codesNotedIn } from '../answers';
import { leftOutOf, type State } from './state';

/** A published module is unfinished again once it has a later closing day, or more time. */
function withdrawnFrom(before: State, { waiting = [] }: LoadedResults): string[] {
  const noted = new Set(before.live ? codesNotedIn(before) : []);
  const leftOut = new Set(leftOutOf(before));
  return waiting.map(({ code }) => code).filter((code) => noted.has(code) && !leftOut.has(code));
}

export function warningsOf(results: LoadedResults, undecided: number, before: State): string[] {
  const unread = (audiences: Audience[]) =>
    audiences.filter(({ people }) => people.length === 0).map(({ name }) => name);
  const [headless, deanless] = [unread(departmentsIn(results)), unread(facultiesIn(results))];
  const untaught = results.modules.filter((m) => m.lecturers.length === 0).map(({ code }) => code);
  const withdrawn = withdrawnFrom(before, results);
  const added = results.formative ? [] : (results.added ?? []).flat();
  return [
    undecided > 0 &&
      `${counted(undecided, 'comment')} with an address, a phone number or a student number, or a lecturer's name, will be shown as written, with no decision made.`,
    headless.length > 0 &&
      `${counted(headless.length, 'department')} with no head to read the report: ${quoted(headless)}.`,
    deanless.length > 0 && `No dean to read the faculty's report: ${quoted(deanless)}.`,
    untaught.length > 0 &&
      `${counted(untaught.length, 'module')} with no lecturer to read the report: ${listed(untaught)}.`,
    withdrawn.length > 0 &&
      `Taking answers again, so withdrawn until the next publication: ${listed(withdrawn)}.`,
    added.length > 0 &&
      `Added after the whole survey was handed out: ${listed(added)}. The college's means are left out where these modules' figures would follow from them.`,
  ].filter((warning) => warning !== false);
}
