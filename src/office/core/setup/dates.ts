import { academicPeriodAt } from '../../../domain/academicPeriod';
import { moduleWindow } from '../../../domain/offering';
import { paths } from '../../../domain/paths';
import {
  readSurveyWindow,
  storedWindow,
  storedZone,
  surveyWindow,
  type SurveyWindow,
} from '../../../domain/surveyWindow';
import { ignoreSkipped, isObject } from '../../../domain/values';
import type { Context } from '../survey/context';
import { isReversed, isWithinReach } from '../survey/window';
import { readModuleDetails } from '../survey/modules';
import { dayInWords, listed, surveyInWords } from '../../text/words';
import { change } from '../survey/change';
import { requireAllowed } from '../survey/state';
import { Failure, Refused } from '../../text/failure';
import { say, advice } from '../../text/message';

/** As day/month/year. A date that is left out stays as it is stored. */
export interface Dates {
  start?: string;
  closed?: string;
}

const isSameDates = (a: SurveyWindow, b: SurveyWindow) =>
  a.start === b.start && a.closed === b.closed;

const changedMeanwhile = ({ start, closed }: SurveyWindow) =>
  new Refused(
    `A colleague has just set the dates to ${start} to ${closed}, so yours were not saved. Set them again if they are still right.`,
  );

/** A module with one date of its own takes the other from the survey. */
async function refuseReversedModules(context: Context, survey: SurveyWindow): Promise<void> {
  const modules = await readModuleDetails(context.database, context.label);
  const reversed = [...modules.values()].flatMap(({ code, dates }) => {
    const window = moduleWindow(survey, dates, context.settings);
    return isReversed(window) ? `${code} (${window.start} to ${window.closed})` : [];
  });
  if (reversed.length === 0) return;
  throw new Refused(
    say`With these dates, modules would close before they open: ${listed(reversed)}. First give them both of their own dates ${advice('importModules')}. Nothing was changed.`,
  );
}

/** Writes `window` only in place of `before`. */
async function replaceDates(context: Context, before: SurveyWindow, window: SurveyWindow) {
  const { database, label, settings } = context;
  await database.transact(paths.period(label), (stored) => {
    const current = stored === null ? before : readSurveyWindow(stored, settings, ignoreSkipped);
    if (!isSameDates(current, before) && !isSameDates(current, window))
      throw changedMeanwhile(current);
    return storedWindow(window, settings);
  });
}

/**
 * Stores the survey's dates, and gives them as they then stand. `seen` are the dates that the officer
 * was shown. One that a colleague has changed since is not replaced.
 */
export async function setDates(
  context: Context,
  dates: Dates,
  seen?: SurveyWindow,
): Promise<SurveyWindow> {
  const { label, settings, onWarning } = context;
  const { window: stored } = await requireAllowed(context, 'setDates');
  const window = surveyWindow(dates.start ?? stored.start, dates.closed ?? stored.closed, settings);
  const undoes = (day: keyof Dates) => seen && ![seen[day], window[day]].includes(stored[day]);
  if (undoes('start') || undoes('closed')) throw changedMeanwhile(stored);
  const { opensAt, closesAt } = window;
  if (opensAt === null || closesAt === null) {
    throw new Failure(say`${surveyInWords(label)} lacks a date, so ${advice('giveBothDates')}.`);
  }
  if (isReversed(window)) {
    throw new Error(`The closing day, ${window.closed}, is before the start, ${window.start}.`);
  }
  const entry = `Set the dates: ${window.start} to ${window.closed}`;
  await refuseReversedModules(context, window);
  await change(context, { action: 'setDates', entry }, () => replaceDates(context, stored, window));
  for (const instant of [opensAt, closesAt - 1]) {
    if (isWithinReach(context, instant)) continue;
    const shown = academicPeriodAt(instant, settings).label;
    onWarning(
      `On ${dayInWords(instant, settings)} students see ${shown}, not ${surveyInWords(label)}.`,
    );
  }
  return window;
}

async function findStaleModuleDates({ database, label, settings }: Context) {
  const stored = await database.read(`${paths.surveyInfo(label)}/moduleDates`);
  if (!isObject(stored) || stored.timeZone === storedZone(settings).timeZone) return null;
  return {
    problem: `The modules' own dates in ${surveyInWords(label)} were not set in ${settings.timeZone}, so the rules do not open and close them when students' pages do.`,
    remedy: say`Set them again ${advice('importModules')}.`,
  };
}

/**
 * The rules enforce instants that were worked out when the dates were set. This says what is wrong
 * if those are no longer the instants that students' pages work out, as after a change of zone.
 */
export async function findStaleInstants(context: Context) {
  const { database, label, settings } = context;
  const stored = await database.read(paths.period(label));
  if (!isObject(stored)) return null;
  const { start, closed, opensAt, closesAt } = readSurveyWindow(stored, settings, () => undefined);
  const isStale =
    (stored.opensAtText === start && stored.opensAt !== opensAt) ||
    (stored.closesAtText === closed && stored.closesAt !== closesAt);
  if (!isStale) return findStaleModuleDates(context);
  return {
    problem: `The dates of ${surveyInWords(label)} were not set in ${settings.timeZone}, so the rules do not open and close the survey when students' pages do.`,
    remedy: advice('setDatesAgain', label, start, closed),
  };
}

export async function warnOfStaleInstants(context: Context): Promise<void> {
  const stale = await findStaleInstants(context);
  if (stale) context.onWarning(say`${stale.problem} ${stale.remedy}`);
}
