/** The demo's two finished periods, which give its officer, lecturers and heads results to read. */
import { academicPeriodAt, periodStartAt } from '../../domain/academicPeriod';
import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { userKeyOf } from '../../domain/student';
import { storedWindow, surveyWindow } from '../../domain/surveyWindow';
import { DAY, formatDay, formatTimestamp, HOUR } from '../../domain/time';
import type { Changes } from '../core/database/database';
import { storedTeaching } from '../core/survey/teaching';
import { DEMO_DOMAIN } from './data';
import { PastAnswers } from './pastAnswers';
import { PAST_MODULES } from './pastModules';
import { PAST_QUESTIONNAIRE } from './questionnaire';
import { toStored } from '../core/setup/questions/storage';

export const PAST_STUDENTS = Array.from(
  { length: 80 },
  (_, index) => `student.${String(index + 1).padStart(2, '0')}@${DEMO_DOMAIN}`,
);

/** Each survey ran for a fortnight, and closed a week before its semester ended. */
const LENGTH = 14 * DAY;
const BEFORE_END = 7 * DAY;

export interface PastPeriod {
  label: string;
  /** An update of the root that stores all of it. */
  changes: Changes;
}

function pastPeriod(period: 0 | 1, semesterEnd: number, settings: Settings): PastPeriod {
  const { label } = academicPeriodAt(semesterEnd - 1, settings);
  // From noon to noon, so that a change of the clocks moves no date.
  const firstNoon = semesterEnd - BEFORE_END - LENGTH + DAY / 2;
  const noonAt = (fraction: number) => firstNoon + Math.round(fraction * (LENGTH / DAY - 1)) * DAY;
  const dayAt = (fraction: number) => formatDay(noonAt(fraction), settings);
  const answers = new PastAnswers(period, (part) => formatTimestamp(noonAt(part), settings));
  const byStudent = (valueOf: (email: string, index: number) => object) =>
    Object.fromEntries(PAST_STUDENTS.map((email, i) => [userKeyOf(email), valueOf(email, i)]));
  const changes = {
    [paths.period(label)]: storedWindow(surveyWindow(dayAt(0), dayAt(1), settings), settings),
    [paths.questionnaire(label)]: toStored(PAST_QUESTIONNAIRE),
    [paths.teaching(label)]: Object.fromEntries(
      PAST_MODULES.map((m) => [m.code, storedTeaching(m)]),
    ),
    [paths.offerings(label)]: Object.fromEntries(
      PAST_MODULES.map(({ code, faculty, deanEmail }) => [
        code,
        { modulecode: code, faculty, deanEmail },
      ]),
    ),
    [paths.roster(label)]: byStudent((email) => ({ email })),
    [paths.surveys(label)]: byStudent((_, index) => answers.recordsOf(index)),
  };
  return { label, changes };
}

/** The two latest periods before today's whose grace is over, the older first. */
export function demoHistory(now: number, settings: Settings): [PastPeriod, PastPeriod] {
  const latestEnd = Math.min(now, now - settings.graceHours * HOUR + BEFORE_END - HOUR);
  const newerEnd = periodStartAt(latestEnd, settings);
  const olderEnd = periodStartAt(newerEnd - 1, settings);
  return [pastPeriod(0, olderEnd, settings), pastPeriod(1, newerEnd, settings)];
}
