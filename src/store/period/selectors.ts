import {
  academicPeriodAt,
  earlierLabels,
  laterLabels,
  periodOfLabel,
  periodStartAt,
} from '../../domain/academicPeriod';
import { duePeriod, isOpenOn, mayBeDue, type Candidate } from '../../domain/duePeriod';
import { surveyStateAt, type SurveyState } from '../../domain/surveyWindow';
import { createSelector } from '../createSelector';
import type { RootState } from '../reducer';
import { selectSettings } from '../settings/slice';
import type { ByPeriod } from './slice';

const selectToday = (state: RootState) => state.calendar.today;
const selectWindows = (state: RootState) => state.period.windows;

function valueOf<T>(loads: ByPeriod<T>, label: string | null): T | undefined {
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

/** The period on screen. */
export const selectLabel = (state: RootState): string | null =>
  state.period.label ?? selectCalendar(state)?.current ?? null;

export const selectPeriod = createSelector([selectLabel, selectSettings], (label, settings) =>
  label === null ? null : periodOfLabel(label, settings),
);

/** The dates of the period on screen. Null if it has none, and undefined until that is known. */
export const selectWindow = ({ period }: RootState) =>
  period.choice === 'guessed' ? undefined : valueOf(period.windows, period.label);

export function selectSurveyState(state: RootState): SurveyState | null {
  const window = selectWindow(state);
  return window ? surveyStateAt(window, selectToday(state) ?? 0) : null;
}

/** The periods whose dates are needed. */
export const selectDatedLabels = createSelector([selectCalendar, selectLabel], (calendar, label) =>
  calendar && label ? [...new Set([label, ...calendar.around])] : [],
);

/** The periods that may be due, oldest first. Empty if that is only the current one. */
export const selectOverlappingLabels = createSelector(
  [selectCalendar, selectWindows],
  (calendar, windows) => {
    const labels = calendar?.around.filter((label) => {
      const window = valueOf(windows, label);
      return window ? mayBeDue(label, window, calendar) : label === calendar.current;
    });
    return labels && labels.length > 1 ? labels : [];
  },
);

/** The state of each read that `selectDuePeriod` rests on. Undefined is still loading. */
export const selectPeriodReads = createSelector(
  [
    selectDatedLabels,
    selectWindows,
    selectOverlappingLabels,
    (state: RootState) => state.period.progress,
  ],
  (dated, windows, overlapping, progress) => [
    ...dated.map((label) => windows[label]),
    ...overlapping.map((label) => progress[label]),
  ],
);

/** The period that the student should see now. Null until the server has said enough. */
export const selectDuePeriod = createSelector(
  [selectPeriodReads, selectOverlappingLabels, selectCalendar, (s: RootState) => s.period],
  (reads, overlapping, calendar, { windows, progress }): Candidate | null => {
    if (!calendar || reads.some((read) => read?.status !== 'LOADED')) return null;
    const candidate = (label: string): Candidate => ({
      label,
      window: valueOf(windows, label) ?? null,
      progress: valueOf(progress, label) ?? 'none',
    });
    return duePeriod(overlapping.map(candidate), candidate(calendar.current), calendar.today);
  },
);

/** Another period whose survey is open, while the one on screen is held. */
export function selectNextOpenLabel(state: RootState): string | null {
  const due = selectDuePeriod(state);
  const isOffered = due && isOpenOn(selectToday(state) ?? 0, due) && due.progress !== 'finished';
  return isOffered && due.label !== selectLabel(state) ? due.label : null;
}
