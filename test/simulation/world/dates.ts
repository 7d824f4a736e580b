/** Dates are counted in days from the one on which the history starts. */
import { storedOwnDates } from '../../../src/domain/offering';
import { DEFAULT_SETTINGS } from '../../../src/domain/settings';
import { surveyWindow } from '../../../src/domain/surveyWindow';
import { DAY, formatDay } from '../../../src/domain/time';
import { LABEL, labelOf } from './modules';

/** Noon in Singapore on 16 November 2026. */
export const START = Date.UTC(2026, 10, 16, 4);
/** Eight seconds before that day ends, and before Semester 2 begins. */
const DAY_END = Date.parse('2026-11-16T23:59:52+08:00');
const SEMESTER_END = Date.parse('2026-12-31T23:59:52+08:00');

const STARTS = {
  midSemester: START,
  dayEnds: DAY_END,
  semesterEnds: SEMESTER_END,
  surveysOverlap: SEMESTER_END,
  closesWithSemester: SEMESTER_END,
};

/**
 * Whether the day or the semester ends during the history. If the semester does, its survey runs on,
 * or runs on beside the next semester's, or closes at the same moment.
 */
export type Calendar = keyof typeof STARTS;
export const startOf = (calendar: Calendar) => STARTS[calendar];

const ZONE_OFFSET = DAY / 3;
const dayOf = (time: number) => Math.floor((time + ZONE_OFFSET) / DAY);
export const dayAt = (calendar: Calendar, time: number) => dayOf(time) - dayOf(startOf(calendar));

export type Days = [first: number, last: number];

/** A survey's dates. */
export const DAYS = {
  open: [-15, 8],
  lastDay: [-15, 0],
  /** Closed on screen, while the rules still accept queued writes until midnight. */
  inGrace: [-15, -1],
  closed: [-15, -6],
  postponed: [3, 8],
  tomorrow: [1, 30],
} satisfies Record<string, Days>;
export type Period = keyof typeof DAYS;

/** A module's own dates. Where it has none, the survey's holds. */
export const OWN_DAYS = {
  none: {},
  open: { first: -3, last: 5 },
  lastDay: { last: 0 },
  inGrace: { last: -1 },
  closed: { first: -12, last: -6 },
  tomorrow: { first: 1 },
  later: { first: 10, last: 20 },
} satisfies Record<string, OwnDays>;
export type OwnPeriod = keyof typeof OWN_DAYS;
type OwnDays = { first?: number; last?: number };

export const MORE_TIME: Days = [-15, 12];
export const DAYS_OF_GRACE = 1;

export interface Dates {
  /** By survey. */
  periods: Partial<Record<string, Period>>;
  /** By module. */
  own: Partial<Record<string, OwnPeriod>>;
  /** In the main survey. With no module, it is for those that have no closing day of their own. */
  moreTime: { student: string; module?: string }[];
}

/** The days on which a student may answer about a module. */
export function daysOf({ periods, own, moreTime }: Dates, student: string, module: string): Days {
  const survey = DAYS[periods[labelOf(module)]!];
  const days: OwnDays = OWN_DAYS[own[module] ?? 'none'];
  const { first = survey[0], last = survey[1] } = days;
  const covered = days.last === undefined ? undefined : module;
  const hasMoreTime =
    labelOf(module) === LABEL &&
    moreTime.some((given) => given.student === student && given.module === covered);
  return [first, hasMoreTime ? Math.max(last, MORE_TIME[1]) : last];
}

function textOf(calendar: Calendar, day: number | undefined) {
  return day === undefined ? '' : formatDay(startOf(calendar) + day * DAY, DEFAULT_SETTINGS);
}

export const windowOf = (calendar: Calendar, [first, last]: Days) =>
  surveyWindow(textOf(calendar, first), textOf(calendar, last), DEFAULT_SETTINGS);

const ownDatesOf = (calendar: Calendar, { first, last }: OwnDays) => ({
  start: textOf(calendar, first),
  closed: textOf(calendar, last),
});

/** As a record has them. */
export const storedDatesOf = (calendar: Calendar, own: OwnPeriod = 'none') =>
  storedOwnDates(ownDatesOf(calendar, OWN_DAYS[own]), DEFAULT_SETTINGS);

/** The earliest and the latest of the modules' own dates. Null if they have none. */
export function spanOf(calendar: Calendar, { own }: Dates) {
  const all = Object.values(own).map((name): OwnDays => OWN_DAYS[name!]);
  const [first] = all.flatMap((days) => days.first ?? []).sort((a, b) => a - b);
  const [last] = all.flatMap((days) => days.last ?? []).sort((a, b) => b - a);
  return (first ?? last) === undefined ? null : ownDatesOf(calendar, { first, last });
}
