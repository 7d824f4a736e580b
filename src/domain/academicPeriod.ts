import type { Settings } from './settings';
import { localTime, startOfDay } from './time';

/** The settings that decide which academic period it is. */
export type Calendar = Pick<Settings, 'timeZone' | 'semesters'>;

export interface AcademicPeriod {
  /** For people: `AY2026/2027`, or `AY2026` where the academic year begins in January. */
  year: string;
  semester: number;
  /** For the database, where it is two levels of a path: `AY2026/Semester1`. */
  label: string;
}

export const MONTHS = 12;

const labelOf = (startYear: number, semester: number): string =>
  `AY${startYear}/Semester${semester}`;

function numbersIn(label: string) {
  const [startYear = 0, semester = 0] = label.match(/\d+/g)?.map(Number) ?? [];
  return { startYear, semester };
}

export function periodOfLabel(label: string, { semesters }: Calendar): AcademicPeriod {
  const { startYear, semester } = numbersIn(label);
  const year = semesters[0] === 1 ? `AY${startYear}` : `AY${startYear}/${startYear + 1}`;
  return { year, semester, label };
}

/** Older first. As text, Semester10 would come before Semester2. */
export function byPeriod(first: string, second: string): number {
  const [a, b] = [numbersIn(first), numbersIn(second)];
  return a.startYear - b.startYear || a.semester - b.semester;
}

/** How many months into the academic year a month, 1 to 12, begins. */
export const monthsIntoYear = (month: number, [first = 1]: number[]): number =>
  (month - first + MONTHS) % MONTHS;

function locate(instant: number, calendar: Calendar) {
  const today = localTime(instant, calendar);
  const elapsed = monthsIntoYear(today.month() + 1, calendar.semesters);
  const yearStart = today.startOf('month').subtract(elapsed, 'month');
  const begun = calendar.semesters
    .map((month) => monthsIntoYear(month, calendar.semesters))
    .filter((months) => months <= elapsed);
  const firstDay = yearStart.add(Math.max(...begun), 'month');
  return { startYear: yearStart.year(), semester: begun.length, firstDay };
}

export function academicPeriodAt(instant: number, calendar: Calendar): AcademicPeriod {
  const { startYear, semester } = locate(instant, calendar);
  return periodOfLabel(labelOf(startYear, semester), calendar);
}

/** The first instant of the academic period that `instant` is in. */
export const periodStartAt = (instant: number, calendar: Calendar): number =>
  startOfDay(locate(instant, calendar).firstDay, calendar);

export const labelsOfYear = (startYear: number, { semesters }: Calendar): string[] =>
  semesters.map((_, index) => labelOf(startYear, index + 1));

/** The labels of the year of periods before the one that `instant` is in, oldest first. */
export function earlierLabels(instant: number, calendar: Calendar): string[] {
  const { startYear, semester } = locate(instant, calendar);
  return [
    ...labelsOfYear(startYear - 1, calendar).slice(semester - 1),
    ...labelsOfYear(startYear, calendar).slice(0, semester - 1),
  ];
}

/** The labels of the periods of the coming year, after the one that `instant` is in, soonest first. */
export function laterLabels(instant: number, calendar: Calendar): string[] {
  const { startYear, semester } = locate(instant, calendar);
  return [
    ...labelsOfYear(startYear, calendar).slice(semester),
    ...labelsOfYear(startYear + 1, calendar).slice(0, semester),
  ];
}

/** Whether the text is a label in any calendar. A college's stored periods can outlive its own. */
export const isPeriodLabel = (text: string): boolean =>
  /^AY\d{4}\/Semester([1-9]|1[0-2])$/.test(text);

export const isInCalendar = (label: string, { semesters }: Calendar): boolean =>
  numbersIn(label).semester <= semesters.length;
