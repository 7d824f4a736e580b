import type { Snapshot } from '../../domain/snapshot';
import { createSelector } from '../createSelector';
import { selectConfirmedRecords } from '../modules/selectors';
import { selectInfo, selectLabel, selectToday, selectWindow } from '../period/selectors';
import { selectQuestions, selectSections } from '../questionnaire/selectors';
import type { RootState } from '../reducer';
import { SUBMIT_STEP } from '../stepper/slice';

/** Null while any part of the survey is missing, or the key with which to seal it. */
export const selectSnapshot = createSelector(
  [
    selectLabel,
    (state: RootState) => state.calendar.clockOffset,
    selectWindow,
    selectQuestions,
    selectSections,
    selectConfirmedRecords,
    (state: RootState) => state.outbox.storage,
    (state: RootState) => state.stepper.step === SUBMIT_STEP,
    selectInfo,
    selectToday,
  ],
  (
    label,
    clockOffset,
    window,
    questions,
    sections,
    records,
    storage,
    isOnSubmitStep,
    info,
    day,
  ): Snapshot | null =>
    storage !== 'locked' && label && window && questions && sections && records
      ? { label, clockOffset, window, info, questions, sections, records, isOnSubmitStep, day }
      : null,
);
