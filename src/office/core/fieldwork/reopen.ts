import type { ModuleRecord } from '../../../domain/record';
import type { SurveyWindow } from '../../../domain/surveyWindow';
import { isObject } from '../../../domain/values';
import { surveyInWords } from '../../text/words';
import { change, type Change } from '../survey/change';
import type { Context } from '../survey/context';
import { ownCloseKey, readOwnWindows } from '../survey/extensions';
import { submissionIn } from '../survey/lastSubmission';
import { editRecords } from '../survey/records';
import { spanOf } from '../survey/span';
import { requireAllowed, type SurveyState } from '../survey/state';
import { hasModuleDates, isFinal } from '../survey/timing';
import { describeClose } from '../survey/window';
import { chooseToExtend, chooseToUnlock, codesOf, readTaken } from './chooseModules';
import { ownDayChanges } from './ownDay';

export interface Reopened {
  /** How many of the chosen modules now stand unlocked, by this call or an earlier one. */
  modules: number;
  /** How many of those count as they were last submitted. */
  counting: number;
  /** The dates that the student now has for them, from the first opening to the last close. */
  window: SurveyWindow;
  /** Sentences on the more time that was given. */
  days: string[];
  /** Sentences on the modules that stay as they are. */
  left: string[];
}

/** Counts what is unlocked afterwards, so that a second try reports the same as the first. */
async function unlock(
  context: Context,
  userKey: string,
  chosen: ModuleRecord[],
  keepCounting: boolean,
) {
  const keys = chosen.map(({ key }) => key);
  let unlocked: Record<string, unknown>[] = [];
  await editRecords(context, userKey, (records) => {
    for (const key of keys) {
      const record = records.get(key);
      if (!isObject(record) || record.submitted !== true) continue;
      const lastSubmission = keepCounting ? submissionIn(record) : null;
      const changes = { submitted: false, updateddate: null, reopenedAt: context.now };
      records.set(key, { ...record, ...changes, lastSubmission });
    }
    unlocked = keys
      .map((key) => records.get(key))
      .filter(isObject)
      .filter(({ reopenedAt }) => reopenedAt);
  });
  return {
    modules: unlocked.length,
    counting: unlocked.filter(({ lastSubmission }) => lastSubmission).length,
  };
}

/** More time in the survey is for all of a student's modules that have no closing day of their own. */
const sharingADay = (all: ModuleRecord[], chosen: ModuleRecord[]) =>
  all.filter((record) => chosen.some((each) => ownCloseKey(each) === ownCloseKey(record)));

function describeDays(
  { label, settings }: Context,
  state: SurveyState,
  email: string,
  extended: ModuleRecord[],
  window: SurveyWindow,
): string[] {
  const until = `${surveyInWords(label)} until ${describeClose(window, settings)}`;
  if (!hasModuleDates(state)) return [`${email} can answer ${until}.`];
  const finished = extended.filter(({ modulecode }) => isFinal(state, modulecode));
  return [
    `${email} can answer ${codesOf(extended)} in ${until}.`,
    finished.length > 0 &&
      state.publication !== 'unpublished' &&
      `${codesOf(finished)} had finished. If that was published, new figures could show what this student answered.`,
  ].filter((line) => line !== false);
}

/**
 * Lets one student edit and submit again, in their open modules or the one with that `code`. Their
 * answers stay. With `until`, a day/month/year date, they have to the end of that day, and what they
 * had submitted counts until they submit again.
 */
export async function reopen(
  context: Context,
  email: string,
  until?: string,
  code?: string,
): Promise<Reopened> {
  const state = await requireAllowed(context, 'setMoreTime');
  const { userKey, all, named } = await readTaken(context, email, code);
  const { chosen, left } = until
    ? chooseToExtend(context, state, named, until)
    : chooseToUnlock(context, state, named);
  const given: Change = until
    ? { action: 'setMoreTime', entry: `Gave one student more time, until ${until}` }
    : { action: 'reopen', entry: "Reopened one student's survey" };
  const unlocked = await change(context, given, async () => {
    // The time comes first, so that an interruption leaves no record unlocked in a closed survey.
    if (until) await context.database.update(ownDayChanges(context, email, chosen, until));
    return unlock(context, userKey, chosen, until !== undefined);
  });
  const own = await readOwnWindows(context, state.window, email);
  const window = chosen.map(own.of).reduce(spanOf);
  const days = until ? describeDays(context, state, email, sharingADay(all, chosen), window) : [];
  return { ...unlocked, window, days, left };
}
