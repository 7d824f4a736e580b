/** Which period a command works on when the user names none. */
import {
  academicPeriodAt,
  earlierLabels,
  laterLabels,
  periodStartAt,
} from '../../../domain/academicPeriod';
import {
  readSurveyWindow,
  runsPast,
  surveyStateAt,
  type SurveyWindow,
} from '../../../domain/surveyWindow';
import { parseDay, type Zone } from '../../../domain/time';
import type { Context } from './context';
import { readByLabel } from './labels';
import { paths } from '../../../domain/paths';
import { ignoreSkipped } from '../../../domain/values';

interface DatedPeriod {
  label: string;
  window: SurveyWindow;
}

export interface Surveys {
  /** That of today's semester, which may have no dates yet. */
  today: DatedPeriod;
  /** The same, unless a coming semester's survey has opened since, which begins that semester early. */
  current: DatedPeriod;
  /** The oldest of an earlier semester that is still open. */
  stillOpen: DatedPeriod | undefined;
  /** The latest of an earlier semester whose dates run into this one. */
  overran: DatedPeriod | undefined;
  semesterStart: number;
  /** The labels of all periods that have dates. */
  dated: string[];
}

export async function readSurveys({
  database,
  settings,
  now,
}: Pick<Context, 'database' | 'settings' | 'now'>): Promise<Surveys> {
  const stored = await readByLabel(database, paths.period);
  const dated = (label: string) => ({
    label,
    window: readSurveyWindow(stored.get(label), settings, ignoreSkipped),
  });
  const past = earlierLabels(now, settings).map(dated);
  const today = dated(academicPeriodAt(now, settings).label);
  const coming = laterLabels(now, settings).map(dated);
  const opened = coming.filter(
    ({ window: { opensAt } }) =>
      opensAt !== null && opensAt <= now && opensAt > (today.window.opensAt ?? 0),
  );
  const earlier = [...past, today, ...opened];
  const current = earlier.pop() ?? today;
  const semesterStart = opened.at(-1)?.window.opensAt ?? periodStartAt(now, settings);
  const overrunning = earlier.filter(({ window }) => runsPast(window, semesterStart));
  const stillOpen = overrunning.find(({ window }) => surveyStateAt(window, now) === 'Open');
  return {
    today,
    current,
    stillOpen,
    overran: overrunning.at(-1),
    semesterStart,
    dated: [...stored.keys()],
  };
}

/** `note` tells the user what was chosen, whenever there were two periods to choose from. */
export type ChoosePeriod = (surveys: Surveys) => { label: string; note?: string };

const hasDates = ({ window }: DatedPeriod) => window.opensAt !== null || window.closesAt !== null;

const chosen = ({ label }: DatedPeriod, reason: string, other: DatedPeriod) => ({
  label,
  note: `Using ${label}, ${reason}. For the other period, add --period ${other.label}.`,
});

const currentPeriod: ChoosePeriod = ({ today, current }) =>
  current === today ? current : chosen(current, 'whose survey began before its semester', today);

/** To follow a survey and read its results: an earlier one while it is the one that matters. */
export const runningPeriod: ChoosePeriod = (surveys) => {
  const { today, current, stillOpen, overran } = surveys;
  if (stillOpen) return chosen(stillOpen, 'whose survey is still open', current);
  if (!overran || current !== today) return currentPeriod(surveys);
  return hasDates(current)
    ? chosen(current, "today's semester", overran)
    : chosen(overran, `because ${current.label} has no dates yet`, current);
};

/** To set a survey up: always the current one, so that new files never alter the last survey. */
export const periodToSetUp: ChoosePeriod = (surveys) => {
  const { current, stillOpen } = surveys;
  return stillOpen
    ? chosen(current, `although the survey of ${stillOpen.label} is still open`, stillOpen)
    : currentPeriod(surveys);
};

/** To set dates: a start in the current semester sets that one up, and a close alone extends. */
export const periodForDates =
  ({ start, closed }: Partial<Pick<SurveyWindow, 'start' | 'closed'>>, zone: Zone): ChoosePeriod =>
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
