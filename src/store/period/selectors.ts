import { weakMapMemoize } from '@reduxjs/toolkit';
import {
  academicPeriodAt,
  earlierLabels,
  laterLabels,
  periodOfLabel,
  periodStartAt,
} from '../../domain/academicPeriod';
import { windowIn, type Dated, type Schedule } from '../../domain/schedule';
import { periodOf } from '../../domain/surveyId';
import { surveyStateAt, type SurveyState } from '../../domain/surveyWindow';
import type { Zone } from '../../domain/time';
import { createSelector } from '../createSelector';
import type { RootState } from '../reducer';
import { selectSettings } from '../settings/slice';
import type { ByPeriod } from './slice';

export const selectToday = (state: RootState) => state.calendar.today;

export function valueOf<T>(loads: ByPeriod<T>, label: string | null): T | undefined {
  const load = loads[label ?? ''];
  return load?.status === 'LOADED' ? load.value : undefined;
}

/** The academic period by the calendar, when it began, and those within a year of it. */
export const selectCalendar = createSelector([selectToday, selectSettings], (today, settings) => {
  if (today === null) return null;
  const current = academicPeriodAt(today, settings).label;
  const around = [...earlierLabels(today, settings), current, ...laterLabels(today, settings)];
  return { today, current, start: periodStartAt(today, settings), around };
});

/** The id of the survey on screen. */
export const selectLabel = (state: RootState): string | null =>
  state.period.label ?? selectCalendar(state)?.current ?? null;

export const selectPeriod = createSelector([selectLabel, selectSettings], (label, settings) =>
  label === null ? null : periodOfLabel(periodOf(label), settings),
);

const selectListing = ({ period }: RootState) =>
  period.choice === 'guessed' ? undefined : valueOf(period.windows, period.label);

/** The dates of the survey on screen. Null if it has none, and undefined until that is known. */
export const selectWindow = (state: RootState) => selectListing(state)?.window;

export const selectInfo = (state: RootState) => selectListing(state)?.info;

/** By the survey's own dates. A module that has others has its own state. */
export function selectSurveyState(state: RootState): SurveyState | null {
  const window = selectWindow(state);
  return window ? surveyStateAt(window, selectToday(state) ?? 0) : null;
}

/** Memoised by the dates' text, because every tap makes a new record and parsing is slow. */
const ownWindow = weakMapMemoize(
  (schedule: Schedule, zone: Zone, key: string, start: string, closed: string) =>
    windowIn(schedule, { key, dates: { start, closed } }, zone),
);

/** Gives the window of a module of the survey on screen, and its state. Null while there are no dates. */
export const selectTimingOf = createSelector(
  [selectWindow, selectSettings, selectToday],
  (schedule, zone, today) =>
    ({ key, dates }: Dated) => {
      if (!schedule) return { window: null, state: null };
      const window = dates ? ownWindow(schedule, zone, key, dates.start, dates.closed) : schedule;
      return { window, state: surveyStateAt(window, today ?? 0) };
    },
);
