import { isLocked, selectIsEditable, selectStepModules } from '../modules/selectors';
import { selectWaiting } from '../outbox/selectors';
import { selectLabel } from '../period/selectors';
import { selectModuleProgress, selectStatements } from '../questions/selectors';
import type { RootState } from '../reducer';
import { moduleToResume } from './resume';
import { SUBMIT_STEP, type OfficeChange } from './slice';

export const selectSteps = (state: RootState): string[] => [
  ...selectStepModules(state).map(({ key }) => key),
  SUBMIT_STEP,
];

const hasStep = (state: RootState, module: string | null) =>
  selectStepModules(state).some(({ key }) => key === module);

/** Where the student is: the step that they entered, or else the one to resume at. */
export function selectStep(state: RootState): string {
  const { step } = state.stepper;
  if (step !== null && (step === SUBMIT_STEP || hasStep(state, step))) return step;
  const open = selectStepModules(state).filter((module) => !isLocked(module));
  const waiting = selectWaiting(state).filter(({ label }) => label === selectLabel(state));
  return moduleToResume(open, waiting, selectStatements(state)) ?? SUBMIT_STEP;
}

export const selectDetour = (state: RootState) => state.stepper.detour;

/** Whether the setting `requireCompleteSteps` keeps the student from going on. */
export function selectMustStay(state: RootState): boolean {
  if (!state.settings.requireCompleteSteps) return false;
  const step = selectStep(state);
  const { rated, total } = selectModuleProgress(state, step);
  return rated < total && selectIsEditable(state, step);
}

export type StepNotice = OfficeChange | 'restored' | 'partlySubmitted';

/** What the page saw the office change, or else what the records show of an earlier change. */
export function selectStepNotice(state: RootState): StepNotice | null {
  const { change, removed } = state.stepper;
  if (hasStep(state, removed)) return 'restored';
  if (change) return change;
  const modules = selectStepModules(state);
  if (modules.some((module) => module.reopenedAt && !isLocked(module))) return 'reopened';
  const hasSubmitted = modules.some(({ submitted }) => submitted);
  return hasSubmitted && selectIsEditable(state, selectStep(state)) ? 'partlySubmitted' : null;
}
