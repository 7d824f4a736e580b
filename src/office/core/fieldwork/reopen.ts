import { academicPeriodAt, earlierLabels } from '../../../domain/academicPeriod';
import { storedExtension } from '../../../domain/extension';
import { paths } from '../../../domain/paths';
import { addressKeyOf, userKeyOf } from '../../../domain/student';
import { surveyStateAt, surveyWindow, type SurveyWindow } from '../../../domain/surveyWindow';
import { childrenOf, isObject } from '../../../domain/values';
import { refuseIfClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { submissionIn } from '../survey/lastSubmission';
import { editRecords, readRoster, readWindow, wellFormed } from '../survey/records';
import { readOwnWindow } from '../survey/extensions';
import { logged } from '../survey/log';
import { keyFor } from '../survey/roster';
import { describeWindow } from '../survey/window';
import { wording } from '../../text/wording';

export interface Reopened {
  /** How many submitted modules were unlocked. */
  modules: number;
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
  const lastInstant = own.closesAt - 1;
  const shown = [
    ...earlierLabels(lastInstant, settings),
    academicPeriodAt(lastInstant, settings).label,
  ];
  if (!shown.includes(label)) {
    throw refusal(`By ${until}, ${label} is over a year old, and students no longer see it.`);
  }
  return own;
}

/** Stores the student's own closing day, in place of any that they had. */
function extend({ database, label, settings }: Context, email: string, own: SurveyWindow) {
  const path = `${paths.extensionsOf(addressKeyOf(email))}/${label}`;
  return database.update({ [path]: storedExtension(own, settings) });
}

async function unlock(context: Context, userKey: string, keepCounting: boolean): Promise<number> {
  let unlocked = 0;
  await editRecords(context, userKey, (records) => {
    unlocked = 0;
    for (const [key, record] of records) {
      if (!isObject(record) || record.submitted !== true) continue;
      const lastSubmission = keepCounting ? submissionIn(record) : null;
      const changes = { submitted: false, updateddate: null, reopenedAt: context.now };
      records.set(key, { ...record, ...changes, lastSubmission });
      unlocked++;
    }
  });
  return unlocked;
}

/**
 * Lets one student edit and submit again. Their answers stay. With `until`, a day/month/year date,
 * they have to the end of that day, and what they had submitted counts until they submit again.
 */
export async function reopen(context: Context, email: string, until?: string): Promise<Reopened> {
  await refuseIfClosing(context);
  const userKey = await findKey(context, email);
  const period = await readWindow(context);
  if (!until && surveyStateAt(period, context.now) === 'Close') {
    throw refusal(
      `${describeWindow(context, period)} The answers would leave the results, and could not be submitted again. ${wording.giveMoreTime}`,
    );
  }
  const own = until && ownWindow(context, period, until);
  const change = `Reopened one student's survey${until ? ` until ${until}` : ''}`;
  const modules = await logged(context, change, async () => {
    // The time comes first, so that an interruption leaves no record unlocked in a closed survey.
    if (own) await extend(context, email, own);
    return unlock(context, userKey, until !== undefined);
  });
  return { modules, window: await readOwnWindow(context, period, email) };
}
