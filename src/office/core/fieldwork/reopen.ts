import { paths } from '../../../domain/paths';
import { userKeyOf } from '../../../domain/student';
import type { SurveyWindow } from '../../../domain/surveyWindow';
import { childrenOf, isObject } from '../../../domain/values';
import { change, type Change } from '../survey/change';
import type { Context } from '../survey/context';
import { readOwnWindows } from '../survey/extensions';
import { submissionIn } from '../survey/lastSubmission';
import { editRecords, wellFormed } from '../survey/records';
import { keyFor, rosterAround } from '../survey/roster';
import { requireAllowed, whyNot, type SurveyState } from '../survey/state';
import { describeWindow } from '../survey/window';
import { storeMoreTime, whyNotUntil } from './moreTime';
import { type Message, say, advice } from '../../text/message';
import { Failure } from '../../text/failure';

export interface Reopened {
  /** How many of the student's modules now stand unlocked, by this call or an earlier one. */
  modules: number;
  /** How many of those count as they were last submitted. */
  counting: number;
  /** The dates that the student now has. */
  window: SurveyWindow;
}

const refusal = (reason: Message) => new Failure(say`${reason} Nothing was reopened.`);

async function findKey(context: Context, email: string): Promise<string> {
  const { database, label } = context;
  const roster = await rosterAround(context, email);
  const key = keyFor(email, roster);
  if (wellFormed(childrenOf(await database.read(paths.records(label, key)))).length > 0) return key;
  const bound = roster.get(userKeyOf(email));
  const hint = bound && bound !== email ? ` The roster has ${bound}.` : '';
  throw refusal(`${email} has no survey records in ${label}.${hint}`);
}

/** After the close, only more time reopens a survey, so that what was submitted still counts. */
function requireOpen(context: Context, state: SurveyState): void {
  const reason = whyNot(context, state, 'reopen');
  if (!reason) return;
  throw refusal(
    say`${reason} The answers would leave the results, and could not be submitted again. ${advice('giveMoreTime')}`,
  );
}

function requireLaterDay(context: Context, { phase, window }: SurveyState, until: string): void {
  if (window.closesAt === null || phase === 'waiting') {
    throw refusal(say`${describeWindow(context, window)} ${advice('chooseEarlierPeriod')}`);
  }
  const reason = whyNotUntil(context, window, until);
  if (reason) throw refusal(reason);
}

/** Counts what is unlocked afterwards, so that a second try reports the same as the first. */
async function unlock(context: Context, userKey: string, keepCounting: boolean) {
  let unlocked: Record<string, unknown>[] = [];
  await editRecords(context, userKey, (records) => {
    for (const [key, record] of records) {
      if (!isObject(record) || record.submitted !== true) continue;
      const lastSubmission = keepCounting ? submissionIn(record) : null;
      const changes = { submitted: false, updateddate: null, reopenedAt: context.now };
      records.set(key, { ...record, ...changes, lastSubmission });
    }
    unlocked = [...records.values()].filter(isObject).filter(({ reopenedAt }) => reopenedAt);
  });
  return {
    modules: unlocked.length,
    counting: unlocked.filter(({ lastSubmission }) => lastSubmission).length,
  };
}

/**
 * Lets one student edit and submit again. Their answers stay. With `until`, a day/month/year date,
 * they have to the end of that day, and what they had submitted counts until they submit again.
 */
export async function reopen(context: Context, email: string, until?: string): Promise<Reopened> {
  const state = await requireAllowed(context, 'setMoreTime');
  const userKey = await findKey(context, email);
  if (until) requireLaterDay(context, state, until);
  else requireOpen(context, state);
  const given: Change = until
    ? { action: 'setMoreTime', entry: `Gave one student more time, until ${until}` }
    : { action: 'reopen', entry: "Reopened one student's survey" };
  const unlocked = await change(context, given, async () => {
    // The time comes first, so that an interruption leaves no record unlocked in a closed survey.
    if (until) await storeMoreTime(context, email, until);
    return unlock(context, userKey, until !== undefined);
  });
  return { ...unlocked, window: (await readOwnWindows(context, state.window, email)).survey };
}
