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
import { furtherSurveys, readByLabel, readInfos, type ListedSurvey } from './labels';
import { spanOf } from './span';
import { moduleWindow } from '../../../domain/offering';
import { periodOf, surveyIdOf } from '../../../domain/surveyId';
import { paths } from '../../../domain/paths';
import { ignoreSkipped } from '../../../domain/values';

interface DatedPeriod {
  label: string;
  /** From the first opening of its modules to their last close. */
  window: SurveyWindow;
  /** Today is within `window`, which has a date. */
  isOpen: boolean;
  /** It is open only by the dates that some modules have of their own. */
  isOpenInPart: boolean;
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
  /** The labels of all periods that have dates, further surveys or imported results. */
  setUp: string[];
  further: ListedSurvey[];
}

const hasDates = ({ window }: Pick<DatedPeriod, 'window'>) =>
  window.opensAt !== null || window.closesAt !== null;

/** It goes by the dates of each period's survey of that `name`, and with none by the main one's. */
export async function readSurveys(
  { database, settings, now }: Pick<Context, 'database' | 'settings' | 'now'>,
  name = '',
): Promise<Surveys> {
  const [stored, infos] = await Promise.all([
    readByLabel(database, paths.period),
    readInfos(database),
  ]);
  function datesOf(id: string) {
    const own = readSurveyWindow(stored.get(id), settings, ignoreSkipped);
    const window = spanOf(own, moduleWindow(own, infos.get(id)?.moduleDates, settings));
    const isOpen = hasDates({ window }) && surveyStateAt(window, now) === 'Open';
    return { window, isOpen, isOpenInPart: isOpen && surveyStateAt(own, now) !== 'Open' };
  }
  const dated = (label: string) => ({ label, ...datesOf(surveyIdOf(label, name)) });
  const opening = ({ label, window }: DatedPeriod) =>
    datesOf(label).window.opensAt ?? window.opensAt;
  const past = earlierLabels(now, settings).map(dated);
  const today = dated(academicPeriodAt(now, settings).label);
  const coming = laterLabels(now, settings).map(dated);
  const opened = coming.filter((period) => {
    const opensAt = opening(period);
    return opensAt !== null && opensAt <= now && opensAt > (opening(today) ?? 0);
  });
  const earlier = [...past, today, ...opened];
  const current = earlier.pop() ?? today;
  const semesterStart = opened.map(opening).at(-1) ?? periodStartAt(now, settings);
  const overrunning = earlier.filter(({ window }) => runsPast(window, semesterStart));
  const open = overrunning.filter(({ isOpen }) => isOpen);
  const stillOpen = open.find(({ isOpenInPart }) => !isOpenInPart) ?? open[0];
  return {
    today,
    current,
    stillOpen,
    overran: overrunning.at(-1),
    semesterStart,
    setUp: [...stored.keys(), ...infos.keys()].map(periodOf),
    further: furtherSurveys(infos),
  };
}

/** `note` tells the user what was chosen, whenever there were two periods to choose from. */
export type ChoosePeriod = (surveys: Surveys) => { label: string; note?: string };

const chosen = ({ label }: DatedPeriod, reason: string, other: DatedPeriod) => ({
  label,
  note: `Using ${label}, ${reason}. For the other period, add --period ${other.label}.`,
});

const currentPeriod: ChoosePeriod = ({ today, current }) =>
  current === today ? current : chosen(current, 'whose survey began before its semester', today);

/** To follow a survey and read its results: an earlier one while it is the one that matters. */
export const runningPeriod: ChoosePeriod = (surveys) => {
  const { today, current, stillOpen, overran } = surveys;
  // One long module, such as a placement, must not hide the whole of the next survey.
  if (stillOpen?.isOpenInPart && current.isOpen) return periodToSetUp(surveys);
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
