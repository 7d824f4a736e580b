import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { snapshotRestored } from '../events';
import { commentTyped, ratingChosen, submitClicked } from '../outbox/slice';
import { bringsOtherSurvey } from '../period/slice';

/** No module can have this key, as Firebase forbids the dot. */
export const SUBMIT_STEP = '.submit';

/** What the office, or a date that it set, did to the student's modules while the page was open. */
export type OfficeChange =
  'reopened' | 'added' | 'addedElsewhere' | 'removed' | 'opened' | 'openedElsewhere' | 'closed';

interface StepperState {
  /** A module's key, not a position, so that adding or moving modules never moves the student. */
  step: string | null;
  /** Set when the student came here from the Submit step. `gap` is the statement that they chose. */
  detour: { gap: string | null } | null;
  /** Shown until the student leaves the step. */
  change: OfficeChange | null;
  /** The module that the change `removed` or `closed` is about. */
  removed: string | null;
  /** The student came to this step themselves, and has not yet answered in it. */
  hasJustArrived: boolean;
}

const initialState: StepperState = {
  step: null,
  detour: null,
  change: null,
  removed: null,
  hasJustArrived: true,
};

const MOVED_BY_OFFICE = { ...initialState, hasJustArrived: false };

export const stepperSlice = createSlice({
  name: 'stepper',
  initialState,
  reducers: {
    stepEntered: (_, { payload: step }: PayloadAction<string>) => ({ ...initialState, step }),
    stepResumed(state, { payload: step }: PayloadAction<string>) {
      state.step = step;
    },
    gapFollowed: (_, { payload }: PayloadAction<{ module: string; field: string }>) => ({
      ...initialState,
      step: payload.module,
      detour: { gap: payload.field },
    }),
    currentModuleRemoved: (_, { payload: removed }: PayloadAction<string>): StepperState => ({
      ...MOVED_BY_OFFICE,
      change: 'removed',
      removed,
    }),
    currentModuleClosed: (_, { payload: removed }: PayloadAction<string>): StepperState => ({
      ...MOVED_BY_OFFICE,
      change: 'closed',
      removed,
    }),
    /** A student who had finished, or was about to, has a module to answer. */
    sentToModule: (_, { payload }: PayloadAction<{ step: string; change: OfficeChange }>) => ({
      ...MOVED_BY_OFFICE,
      ...payload,
      detour: { gap: null },
    }),
    /** The student stays where they are. A sentence that explains a move is not replaced. */
    otherModuleOpened(state, { payload }: PayloadAction<{ change: OfficeChange }>) {
      state.change ??= payload.change;
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(snapshotRestored, (state, { payload }) => {
        if (payload.isOnSubmitStep) state.step ??= SUBMIT_STEP;
      })
      .addCase(submitClicked, (state) => {
        state.change = null;
      })
      .addMatcher(bringsOtherSurvey, () => initialState)
      .addMatcher(isAnyOf(ratingChosen, commentTyped), (state, { payload }) => {
        state.step = payload.module;
        state.hasJustArrived = false;
      }),
});

export const {
  stepEntered,
  stepResumed,
  gapFollowed,
  currentModuleRemoved,
  currentModuleClosed,
  sentToModule,
  otherModuleOpened,
} = stepperSlice.actions;
