import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { Dated, Schedule } from '../../domain/schedule';
import type { SurveyInfo } from '../../domain/surveyInfo';
import { snapshotRestored } from '../events';

export type Load<T> = { status: 'LOADED'; value: T } | { status: 'ERROR'; message: string };

/** By survey id. A survey that has no entry is still loading. */
export type ByPeriod<T> = Partial<Record<string, Load<T>>>;

/** What any student may read of a survey before its questions. */
export interface Listing {
  /** Null for a survey that has no dates. */
  window: Schedule | null;
  info?: SurveyInfo;
  /** For a period's main survey, the ids of its others. */
  further?: string[];
}

/** The student's records in a survey, without their answers. */
export type Progress = (Dated & { submitted: boolean })[];

interface PeriodState {
  /** The survey whose records are followed. It is the calendar's until more is known. */
  label: string | null;
  /**
   * `guessed`: not yet known to be the right one, so nothing of it is shown.
   * `chosen`: shown, until another becomes due.
   * `held`: the student picked it or its form has been on screen, so it stays until they move on.
   */
  choice: 'guessed' | 'chosen' | 'held';
  windows: ByPeriod<Listing>;
  progress: ByPeriod<Progress>;
}

const initialState: PeriodState = { label: null, choice: 'guessed', windows: {}, progress: {} };

type Reported<T> = PayloadAction<{ label: string } & Load<T>>;

export const periodSlice = createSlice({
  name: 'period',
  initialState,
  reducers: {
    periodChanged(state, { payload: label }: PayloadAction<string>) {
      state.label = label;
      state.choice = 'guessed';
    },
    surveyPicked(state, { payload: label }: PayloadAction<string>) {
      state.label = label;
      state.choice = 'held';
    },
    periodChosen(state) {
      state.choice = 'chosen';
    },
    formShown(state) {
      state.choice = 'held';
    },
    windowReported(state, { payload: { label, ...load } }: Reported<Listing>) {
      state.windows[label] = load;
    },
    progressReported(state, { payload: { label, ...load } }: Reported<Progress>) {
      state.progress[label] = load;
    },
  },
  extraReducers: (builder) =>
    builder.addCase(snapshotRestored, (state, { payload: { label, window, info } }) => {
      state.label = label;
      state.choice = 'chosen';
      state.windows[label] = { status: 'LOADED', value: { window, info } };
    }),
});

export const {
  periodChanged,
  surveyPicked,
  periodChosen,
  formShown,
  windowReported,
  progressReported,
} = periodSlice.actions;

export const bringsOtherSurvey = isAnyOf(periodChanged, surveyPicked);
