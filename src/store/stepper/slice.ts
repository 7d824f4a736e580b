import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { unrated } from '../../domain/record';
import { valueOf } from '../load';
import { isLocked, selectModules } from '../modules/selectors';
import { selectWaiting } from '../outbox/selectors';
import { commentTyped, ratingChosen } from '../outbox/slice';
import { periodBegan } from '../period/slice';
import type { RootState } from '../reducer';

/** No module can have this key, as Firebase forbids the dot. */
export const SUBMIT_STEP = '.submit';

/** A step is known by its module's key, so adding or moving modules never moves the student. */
const initialState: { step: string | null } = { step: null };

export const stepperSlice = createSlice({
  name: 'stepper',
  initialState,
  reducers: {
    stepEntered: (_, { payload: step }: PayloadAction<string>) => ({ step }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(periodBegan, () => initialState)
      .addMatcher(isAnyOf(ratingChosen, commentTyped), (state, { payload }) => {
        state.step = payload.module;
      }),
});

export const { stepEntered } = stepperSlice.actions;

/** Where the student is. They resume at an unsent comment, or else the first unfinished module. */
export function selectStep(state: RootState): string {
  const { step } = state.stepper;
  const modules = selectModules(state) ?? [];
  if (step !== null && (step === SUBMIT_STEP || modules.some(({ key }) => key === step))) {
    return step;
  }
  const open = modules.filter((module) => !isLocked(module));
  const last = selectWaiting(state).at(-1);
  const typingIn = last?.kind === 'answer' && typeof last.value === 'string' && last.module;
  const questions = valueOf(state.questions) ?? [];
  const resumeAt =
    open.find(({ key }) => key === typingIn) ??
    open.find(({ answers }) => unrated(questions, answers).length > 0);
  return resumeAt?.key ?? SUBMIT_STEP;
}
