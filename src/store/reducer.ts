import { combineReducers, type UnknownAction } from '@reduxjs/toolkit';
import { authSlice, signOutBegan } from './auth/slice';
import { calendarSlice } from './calendar/slice';
import { connectionSlice } from './connection/slice';
import { modulesSlice } from './modules/slice';
import { outboxSlice } from './outbox/slice';
import { periodSlice } from './period/slice';
import { questionnaireSlice } from './questionnaire/slice';
import { questionsSlice } from './questions/slice';
import { sectionsSlice } from './sections/slice';
import { settingsSlice } from './settings/slice';
import { stepperSlice } from './stepper/slice';
import { watchedSlice } from './watched/slice';

const slices = combineReducers({
  settings: settingsSlice.reducer,
  auth: authSlice.reducer,
  connection: connectionSlice.reducer,
  calendar: calendarSlice.reducer,
  period: periodSlice.reducer,
  questionnaire: questionnaireSlice.reducer,
  questions: questionsSlice.reducer,
  sections: sectionsSlice.reducer,
  modules: modulesSlice.reducer,
  outbox: outboxSlice.reducer,
  stepper: stepperSlice.reducer,
  watched: watchedSlice.reducer,
});

export type RootState = ReturnType<typeof slices>;

/** A sign-out keeps only what is named here, so a new slice is forgotten by default. */
export function rootReducer(state: RootState | undefined, action: UnknownAction): RootState {
  const forget = state && signOutBegan.match(action);
  return slices(forget ? { settings: state.settings, calendar: state.calendar } : state, action);
}
