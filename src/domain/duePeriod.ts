import { byPeriod } from './academicPeriod';
import { periodOf } from './surveyId';
import { runsPast, surveyStateAt, type SurveyWindow } from './surveyWindow';
import { DAY } from './time';

/** How long a student is shown that their survey has closed, even in the next semester. */
const JUST_CLOSED = 7 * DAY;

/** The first instant of today, the academic period that it is in, and that period's first instant. */
export interface Today {
  today: number;
  current: string;
  start: number;
}

/** An earlier survey may run on into the current period, and a later one may open before its own. */
export function mayBeDue(label: string, window: SurveyWindow, { today, current, start }: Today) {
  const order = byPeriod(periodOf(label), current);
  if (order > 0) return window.opensAt !== null && window.opensAt <= today;
  // One that closes on its semester's last day closes at `start`.
  return order === 0 || runsPast(window, Math.min(start - 1, today - JUST_CLOSED));
}

export interface Candidate {
  label: string;
  /** The student's modules in it. None if it has no dates. */
  modules: { submitted: boolean; window: SurveyWindow }[];
  hasDates: boolean;
}

const openOn = (today: number, { modules }: Candidate) =>
  modules.filter(({ window }) => surveyStateAt(window, today) === 'Open');

export const isAnswerableOn = (today: number, candidate: Candidate): boolean =>
  openOn(today, candidate).some(({ submitted }) => !submitted);

/** Of the modules that are still to open, the window that does so first. */
export const nextToOpen = (today: number, { modules }: Pick<Candidate, 'modules'>) =>
  modules
    .filter(({ submitted, window }) => !submitted && surveyStateAt(window, today) === 'Wait')
    .map(({ window }) => window)
    .sort((a, b) => Number(a.opensAt) - Number(b.opensAt))[0];

/**
 * The survey that a student should see, of the current period's main one and the others that may be
 * due. The first in which they have something to answer comes before all others.
 */
export function duePeriod(candidates: Candidate[], current: Candidate, today: number): Candidate {
  const hasJustClosed = ({ modules }: Candidate) =>
    modules.some(({ window }) => runsPast(window, today - JUST_CLOSED) && !runsPast(window, today));
  return (
    candidates.find((candidate) => isAnswerableOn(today, candidate)) ??
    candidates.findLast((candidate) => openOn(today, candidate).length > 0) ??
    candidates.findLast(hasJustClosed) ??
    // A closing date tells them more than the loader of a period that has no dates yet.
    (current.hasDates ? undefined : candidates.findLast(({ modules }) => modules.length > 0)) ??
    current
  );
}
