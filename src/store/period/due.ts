/** Which surveys the page reads about, which one it shows, and which others it offers. */
import {
  duePeriod,
  isAnswerableOn,
  mayBeDue,
  nextToOpen,
  type Candidate,
} from '../../domain/duePeriod';
import { windowIn } from '../../domain/schedule';
import { nameOf, periodOf } from '../../domain/surveyId';
import { surveyStateAt, surveyWindow } from '../../domain/surveyWindow';
import type { Zone } from '../../domain/time';
import { createSelector } from '../createSelector';
import type { RootState } from '../reducer';
import { selectSettings } from '../settings/slice';
import { selectCalendar, selectLabel, selectToday, valueOf } from './selectors';
import type { Listing } from './slice';

const selectWindows = (state: RootState) => state.period.windows;
const selectProgress = (state: RootState) => state.period.progress;

/** The main surveys within a year, oldest first, and then those periods' further surveys. */
const selectNearLabels = createSelector([selectCalendar, selectWindows], (calendar, windows) => {
  const around = calendar?.around ?? [];
  return [...around, ...around.flatMap((label) => valueOf(windows, label)?.further ?? [])];
});

/** The surveys whose dates are needed. */
export const selectDatedLabels = createSelector([selectNearLabels, selectLabel], (near, label) =>
  label ? [...new Set([label, ...near])] : [],
);

/** Between them, these have every day on which one of the student's modules may open or close. */
function windowsIn({ window, info }: Listing, zone: Zone) {
  if (!window) return [];
  const others = [info?.moduleDates ?? [], window.moreTime ?? []].flat();
  return [
    window,
    ...others.map((dates) => surveyWindow('start' in dates ? dates.start : '', dates.closed, zone)),
  ];
}

/** A page that has stayed open may hold a survey that is long over. */
const selectIsBehind = (state: RootState) =>
  state.period.choice === 'held' && state.period.label !== selectCalendar(state)?.current;

/** The surveys that may be due. Empty if the current period's main one has no rival. */
export const selectOverlappingLabels = createSelector(
  [selectCalendar, selectNearLabels, selectWindows, selectSettings, selectIsBehind],
  (calendar, near, windows, zone, isBehind) => {
    if (!calendar) return [];
    const labels = near.filter((label) => {
      const listing = valueOf(windows, label);
      return (
        periodOf(label) === calendar.current ||
        (listing && windowsIn(listing, zone).some((window) => mayBeDue(label, window, calendar)))
      );
    });
    return labels.length > 1 || near.some(nameOf) || isBehind ? labels : [];
  },
);

const selectReads = createSelector(
  [selectDatedLabels, selectWindows, selectOverlappingLabels, selectProgress],
  (dated, windows, overlapping, progress) => [
    ...dated.map((label) => ({ label, read: windows[label] })),
    ...overlapping.map((label) => ({ label, read: progress[label] })),
  ],
);

/** The state of each read that `selectDue` rests on. Undefined is still loading. */
export const selectPeriodReads = (state: RootState) => selectReads(state).map(({ read }) => read);

const selectCandidates = createSelector(
  [selectOverlappingLabels, selectWindows, selectProgress, selectSettings],
  (labels, windows, progress, zone) =>
    labels.map((label): Candidate => {
      const schedule = valueOf(windows, label)?.window;
      if (!schedule) return { label, modules: [], hasDates: false };
      const modules = (valueOf(progress, label) ?? []).map((record) => ({
        submitted: record.submitted,
        window: windowIn(schedule, record, zone),
      }));
      return { label, modules, hasDates: true };
    }),
);

/**
 * The survey that the student should see now. Null until the server has said enough. Further surveys
 * are found a round trip after the main ones, so a main one that can be answered does not wait for
 * them. If none can, one of the current period's is the best guess meanwhile.
 */
export const selectDue = createSelector(
  [selectReads, selectCandidates, selectCalendar],
  (reads, candidates, calendar): { label: string; isGuess?: true } | null => {
    const awaited = reads.filter(({ read }) => read?.status !== 'LOADED');
    if (!calendar || awaited.some(({ label }) => !nameOf(label))) return null;
    const { current, today } = calendar;
    const main = candidates.find(({ label }) => label === current);
    if (!main) return { label: current };
    const due = duePeriod(candidates, main, today);
    if (awaited.length === 0 || (!nameOf(due.label) && isAnswerableOn(today, due))) return due;
    const guess = candidates.findLast(({ label }) => nameOf(label) && periodOf(label) === current);
    return guess ? { label: guess.label, isGuess: true } : null;
  },
);

/** The surveys in which the student has something to answer. */
export const selectOpenLabels = createSelector([selectCandidates, selectToday], (all, today) =>
  all.filter((candidate) => isAnswerableOn(today ?? 0, candidate)).map(({ label }) => label),
);

/** Another survey that is open, while the one on screen is held. */
export const selectNextOpenLabel = (state: RootState): string | null =>
  selectOpenLabels(state).find((label) => label !== selectLabel(state)) ?? null;

export interface OtherSurvey {
  label: string;
  /** The day on which the student's next module opens, if none is open. */
  opens?: string;
  /** Some of their modules have had their turn. */
  hasBegun?: true;
}

/** Besides the one on screen: the student's open surveys, and with the day, those still to open. */
export const selectOtherSurveys = createSelector(
  [selectCandidates, selectOpenLabels, selectLabel, selectCalendar],
  (candidates, open, shown, calendar) =>
    candidates.flatMap((candidate): OtherSurvey[] => {
      const { label } = candidate;
      if (!calendar || label === shown) return [];
      if (open.includes(label)) return [{ label }];
      // The current period's main survey takes an earlier one's place by itself, and says its date.
      const isNews = label !== calendar.current || nameOf(shown ?? '');
      const next = isNews && nextToOpen(calendar.today, candidate);
      const hasBegun = candidate.modules.some(
        ({ window }) => surveyStateAt(window, calendar.today) !== 'Wait',
      );
      return next ? [{ label, opens: next.start, ...(hasBegun && { hasBegun }) }] : [];
    }),
);
