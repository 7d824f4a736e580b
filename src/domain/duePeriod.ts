import { byPeriod } from './academicPeriod';
import type { ModuleRecord } from './record';
import { runsPast, surveyStateAt, type SurveyWindow } from './surveyWindow';
import { DAY } from './time';

/** How long a student is shown that their survey has closed, even in the next semester. */
const JUST_CLOSED = 7 * DAY;

/** How far a student is with one period's survey. `none`: they have no records in it. */
export type Progress = 'none' | 'unfinished' | 'finished';

export function progressOf(records: ModuleRecord[]): Progress {
  if (records.length === 0) return 'none';
  return records.every(({ submitted }) => submitted) ? 'finished' : 'unfinished';
}

/** The first instant of today, the academic period that it is in, and that period's first instant. */
export interface Today {
  today: number;
  current: string;
  start: number;
}

/** An earlier survey may run on into the current period, and a later one may open before its own. */
export function mayBeDue(label: string, window: SurveyWindow, { today, current, start }: Today) {
  const order = byPeriod(label, current);
  if (order > 0) return window.opensAt !== null && window.opensAt <= today;
  // One that closes on its semester's last day closes at `start`.
  return order === 0 || runsPast(window, Math.min(start - 1, today - JUST_CLOSED));
}

export interface Candidate {
  label: string;
  /** Null if the period has no dates. */
  window: SurveyWindow | null;
  progress: Progress;
}

export const isOpenOn = (today: number, { window }: Candidate): boolean =>
  window !== null && surveyStateAt(window, today) === 'Open';

/**
 * The period that a student should see, of the current one and the others that may be due, oldest
 * first. An open survey that they have not finished comes first.
 */
export function duePeriod(candidates: Candidate[], current: Candidate, today: number): Candidate {
  const theirs = candidates.filter(({ progress }) => progress !== 'none');
  const open = theirs.filter((candidate) => isOpenOn(today, candidate));
  const hasJustClosed = ({ window }: Candidate) =>
    window !== null && runsPast(window, today - JUST_CLOSED) && !runsPast(window, today);
  return (
    open.find(({ progress }) => progress === 'unfinished') ??
    open.at(-1) ??
    theirs.findLast(hasJustClosed) ??
    // A closing date tells them more than the loader of a period that has no dates yet.
    (current.window ? undefined : theirs.findLast(({ window }) => window)) ??
    current
  );
}
