import { academicPeriodAt, earlierLabels } from '../../../domain/academicPeriod';
import { paths } from '../../../domain/paths';
import {
  readSurveyWindow,
  storedWindow,
  surveyWindow,
  type SurveyWindow,
} from '../../../domain/surveyWindow';
import { isObject } from '../../../domain/values';
import { refuseIfClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { readWindow } from '../survey/records';
import { logged } from '../survey/log';
import { wording } from '../../text/wording';
import { dayInWords } from '../../text/words';

/** As day/month/year. A date that is left out stays as it is stored. */
export interface Dates {
  start?: string;
  closed?: string;
}

/** Stores the survey's dates, and gives them as they then stand. */
export async function setDates(context: Context, dates: Dates): Promise<SurveyWindow> {
  const { database, label, settings, onWarning } = context;
  await refuseIfClosing(context);
  const stored = await readWindow(context);
  const window = surveyWindow(dates.start ?? stored.start, dates.closed ?? stored.closed, settings);
  const { opensAt, closesAt } = window;
  if (opensAt === null || closesAt === null) {
    throw new Error(`${label} lacks a date, so ${wording.giveBothDates}.`);
  }
  if (closesAt <= opensAt) {
    throw new Error(`The closing day, ${window.closed}, is before the start, ${window.start}.`);
  }
  await logged(context, `Set the dates: ${window.start} to ${window.closed}`, () =>
    database.update({ [paths.period(label)]: storedWindow(window, settings) }),
  );
  for (const instant of [opensAt, closesAt - 1]) {
    const shown = academicPeriodAt(instant, settings).label;
    // A survey stays open into later semesters, but cannot open before its own.
    if (shown === label || earlierLabels(instant, settings).includes(label)) continue;
    onWarning(`On ${dayInWords(instant, settings)} students see ${shown}, not ${label}.`);
  }
  return window;
}

/**
 * The rules enforce instants that were worked out when the dates were set. This says what is wrong
 * if those are no longer the instants that students' pages work out, as after a change of zone.
 */
export async function findStaleInstants({ database, label, settings }: Context) {
  const stored = await database.read(paths.period(label));
  if (!isObject(stored)) return null;
  const { start, closed, opensAt, closesAt } = readSurveyWindow(stored, settings, () => undefined);
  const isStale =
    (stored.opensAtText === start && stored.opensAt !== opensAt) ||
    (stored.closesAtText === closed && stored.closesAt !== closesAt);
  if (!isStale) return null;
  return {
    problem: `The dates of ${label} were not set in ${settings.timeZone}, so the rules do not open and close the survey when students' pages do.`,
    remedy: wording.setDatesAgain(label, start, closed),
  };
}

export async function warnOfStaleInstants(context: Context): Promise<void> {
  const stale = await findStaleInstants(context);
  if (stale) context.onWarning(`${stale.problem} ${stale.remedy}`);
}
