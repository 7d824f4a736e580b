import { storedExtension } from '../../../domain/extension';
import { paths } from '../../../domain/paths';
import { addressKeyOf, userKeyOf } from '../../../domain/student';
import { surveyStateAt, surveyWindow, type SurveyWindow } from '../../../domain/surveyWindow';
import { DAY } from '../../../domain/time';
import { childrenOf, isObject } from '../../../domain/values';
import type { Context } from '../survey/context';
import { submissionIn } from '../survey/lastSubmission';
import { editRecords, readRoster, readWindow, wellFormed } from '../survey/records';
import { readOwnWindow } from '../survey/extensions';
import { keyFor } from '../survey/roster';
import { describeWindow, isWithinReach } from '../survey/window';
import { wording } from '../../text/wording';
import { change } from '../survey/change';
import { requireAllowed } from '../survey/state';

export interface Reopened {
  /** How many of the student's modules now stand unlocked, by this call or an earlier one. */
  modules: number;
  /** How many of those count as they were last submitted. */
  counting: number;
  /** The dates that the student now has. */
  window: SurveyWindow;
}

const refusal = (reason: string) => new Error(`${reason} Nothing was reopened.`);

async function findKey({ database, label }: Context, email: string): Promise<string> {
  const roster = await readRoster(database, label);
  const key = keyFor(email, roster);
  if (wellFormed(childrenOf(await database.read(paths.records(label, key)))).length > 0) return key;
  const bound = roster.get(userKeyOf(email));
  const hint = bound && bound !== email ? ` The roster has ${bound}.` : '';
  throw refusal(`${email} has no survey records in ${label}.${hint}`);
}

/** A student's own dates, if they can have until that day. */
function ownWindow(context: Context, period: SurveyWindow, until: string): SurveyWindow {
  const { label, now, settings } = context;
  if (period.closesAt === null || surveyStateAt(period, now) === 'Wait') {
    throw refusal(`${describeWindow(context, period)} ${wording.chooseEarlierPeriod}`);
  }
  const own = surveyWindow(period.start, until, settings);
  if (own.closesAt === null || own.closesAt <= now) throw refusal(`${until} has passed.`);
  if (own.closesAt <= period.closesAt) {
    throw refusal(`${until} is no more time: the survey itself runs to ${period.closed}.`);
  }
  if (!isWithinReach(context, own.closesAt - 1)) {
    throw refusal(`By ${until}, ${label} is over a year old, and students no longer see it.`);
  }
  if (own.closesAt - now > 365 * DAY) {
    throw refusal(`${until} is a year or more away. Check its year.`);
  }
  return own;
}

const extensionPath = ({ label }: Context, email: string) =>
  `${paths.extensionsOf(addressKeyOf(email))}/${label}`;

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
  const { database, settings } = context;
  await requireAllowed(context, 'reopen');
  const userKey = await findKey(context, email);
  const period = await readWindow(context);
  if (!until && surveyStateAt(period, context.now) === 'Close') {
    throw refusal(
      `${describeWindow(context, period)} The answers would leave the results, and could not be submitted again. ${wording.giveMoreTime}`,
    );
  }
  const own = until && ownWindow(context, period, until);
  const entry = until
    ? `Gave one student more time, until ${until}`
    : "Reopened one student's survey";
  const unlocked = await change(context, { action: 'reopen', entry }, async () => {
    // The time comes first, so that an interruption leaves no record unlocked in a closed survey.
    if (own)
      await database.update({ [extensionPath(context, email)]: storedExtension(own, settings) });
    return unlock(context, userKey, until !== undefined);
  });
  return { ...unlocked, window: await readOwnWindow(context, period, email) };
}

/**
 * Gives a student the survey's own closing day again, and gives whether they had another. No record
 * changes, so what they last submitted counts as before.
 */
export async function withdrawMoreTime(context: Context, email: string): Promise<boolean> {
  const { database } = context;
  const path = extensionPath(context, email);
  await requireAllowed(context, 'reopen');
  if ((await database.read(path)) === null) return false;
  const entry = "Withdrew one student's own closing day";
  await change(context, { action: 'reopen', entry }, () => database.update({ [path]: null }));
  return true;
}
