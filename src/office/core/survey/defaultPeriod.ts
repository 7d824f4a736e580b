/** Which period a command works on when the user names none. */
import { academicPeriodAt, earlierLabels, periodStartAt } from '../../../domain/academicPeriod';
import { runsPast, surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { parseDay, type Zone } from '../../../domain/time';
import type { Context } from './context';
import { readWindow } from './records';
import type { Dates } from '../setup/dates';

interface Survey {
  label: string;
  window: SurveyWindow;
}

export interface Surveys {
  /** That of today's semester, which may have no dates yet. */
  current: Survey;
  /** The oldest of an earlier semester that is still open. */
  stillOpen: Survey | undefined;
  /** The latest of an earlier semester whose dates run into this one. */
  overran: Survey | undefined;
  semesterStart: number;
}

export async function readSurveys({
  database,
  settings,
  now,
}: Pick<Context, 'database' | 'settings' | 'now'>): Promise<Surveys> {
  const read = async (label: string) => ({
    label,
    window: await readWindow({ database, label, settings }),
  });
  const [current, ...earlier] = await Promise.all([
    read(academicPeriodAt(now, settings).label),
    ...earlierLabels(now, settings).map(read),
  ]);
  const semesterStart = periodStartAt(now, settings);
  const overrunning = earlier.filter(({ window }) => runsPast(window, semesterStart));
  const stillOpen = overrunning.find(({ window }) => surveyStateAt(window, now) === 'Open');
  return { current, stillOpen, overran: overrunning.at(-1), semesterStart };
}

/** `note` tells the user what was chosen, whenever there were two periods to choose from. */
export type ChoosePeriod = (surveys: Surveys) => { label: string; note?: string };

const hasDates = ({ window }: Survey) => window.opensAt !== null || window.closesAt !== null;

const chosen = ({ label }: Survey, reason: string, other: Survey) => ({
  label,
  note: `Using ${label}, ${reason}. For the other period, add --period ${other.label}.`,
});

/** To follow a survey and read its results: an earlier one while it is the one that matters. */
export const runningPeriod: ChoosePeriod = ({ current, stillOpen, overran }) => {
  if (stillOpen) return chosen(stillOpen, 'whose survey is still open', current);
  if (!overran) return current;
  return hasDates(current)
    ? chosen(current, "today's semester", overran)
    : chosen(overran, `because ${current.label} has no dates yet`, current);
};

/** To set a survey up: always today's semester, so that new files never alter the last survey. */
export const periodToSetUp: ChoosePeriod = ({ current, stillOpen }) =>
  stillOpen
    ? chosen(current, `although the survey of ${stillOpen.label} is still open`, stillOpen)
    : current;

/** To set dates: a start in today's semester sets that one up, and a close alone extends. */
export const periodForDates =
  ({ start, closed }: Dates, zone: Zone): ChoosePeriod =>
  (surveys) => {
    const isFrom = (date: string | undefined, instant: number | null) =>
      instant !== null && (parseDay(date ?? '', zone) ?? -Infinity) >= instant;
    if (isFrom(start, surveys.semesterStart)) return periodToSetUp(surveys);
    const { current, stillOpen } = surveys;
    if (stillOpen && !start && isFrom(closed, current.window.opensAt)) {
      const options = `--period ${stillOpen.label} or --period ${current.label}`;
      throw new Error(`That could be the closing day of either of two surveys. Add ${options}.`);
    }
    return runningPeriod(surveys);
  };
