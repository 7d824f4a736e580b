import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { academicPeriodAt, type AcademicPeriod } from '../../domain/academicPeriod';
import { surveyStateAt, type SurveyState, type SurveyWindow } from '../../domain/surveyWindow';
import { signOutBegan } from '../auth/slice';
import { failed, loaded, LOADING, orRemembered, valueOf, type Load } from '../load';
import type { RootState } from '../reducer';
import { snapshotRestored } from '../snapshot/actions';

interface PeriodState {
  /** The server's clock minus the device's. */
  clockOffset: number;
  /** The first instant of today in Singapore. Nothing here changes but at midnight. */
  today: number;
  current: AcademicPeriod | null;
  window: Load<SurveyWindow>;
}

const initialState: PeriodState = { clockOffset: 0, today: 0, current: null, window: LOADING };

export const periodSlice = createSlice({
  name: 'period',
  initialState,
  reducers: {
    clockOffsetReported(state, { payload }: PayloadAction<number>) {
      state.clockOffset = Math.round(payload);
    },
    dayBegan(state, { payload }: PayloadAction<number>) {
      state.today = payload;
    },
    periodBegan(state, { payload: instant }: PayloadAction<number>) {
      state.current = academicPeriodAt(instant);
      state.window = LOADING;
    },
    windowReported(state, { payload }: PayloadAction<SurveyWindow | null>) {
      state.window = loaded(payload);
    },
    windowFailed(state, { payload }: PayloadAction<string>) {
      state.window = failed(payload);
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(snapshotRestored, (state, { payload }) => {
        state.window = orRemembered(state.window, payload.window);
      })
      .addCase(signOutBegan, (state) => {
        state.window = LOADING;
      }),
});

export const { clockOffsetReported, dayBegan, periodBegan, windowReported, windowFailed } =
  periodSlice.actions;

export const selectLabel = (state: RootState) => state.period.current?.label;

export function selectSurveyState({ period }: RootState): SurveyState | null {
  const window = valueOf(period.window);
  return window && surveyStateAt(window, period.today);
}
