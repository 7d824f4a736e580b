import { put, select } from 'typed-redux-saga';
import { until } from '../effects';
import { selectConfirmedRecords, selectStepModules } from '../modules/selectors';
import { selectLabel, selectTimingOf, selectWindow } from '../period/selectors';
import type { RootState } from '../reducer';
import { selectScreen } from '../screen';
import { selectStep } from './selectors';
import {
  currentModuleClosed,
  currentModuleRemoved,
  otherModuleOpened,
  sentToModule,
  stepResumed,
  SUBMIT_STEP,
} from './slice';

const selectPlace = (state: RootState) => ({
  label: selectLabel(state),
  // Without the dates, it is not known which modules have steps.
  records: selectWindow(state) ? selectConfirmedRecords(state) : null,
  timingOf: selectTimingOf(state),
  withSteps: selectStepModules(state),
  step: selectStep(state),
});

type Place = ReturnType<typeof selectPlace>;

const isSame = (a: Place, b: Place) =>
  a.records === b.records && a.timingOf === b.timingOf && a.step === b.step;

const find = <T extends { key: string }>(modules: T[] | null, wanted: string) =>
  modules?.find(({ key }) => key === wanted);

/** The action for a change of the modules, given the step that the student was at. */
function actionFor(before: Place, after: Place) {
  const { step } = before;
  if (step !== SUBMIT_STEP && !find(after.withSteps, step)) {
    return find(after.records, step) ? currentModuleClosed(step) : currentModuleRemoved(step);
  }

  const opened = after.withSteps.find(
    ({ key, submitted }) => !submitted && find(before.withSteps, key)?.submitted !== false,
  );
  if (!opened) return null;
  const earlier = find(before.records, opened.key);
  const change = earlier ? (earlier.submitted ? 'reopened' : 'opened') : 'added';
  // Left on the Submit step, the student would submit a module that they have never seen.
  return step === SUBMIT_STEP || before.withSteps.every(({ submitted }) => submitted)
    ? sentToModule({ step: opened.key, change })
    : otherModuleOpened({ change: change === 'reopened' ? change : `${change}Elsewhere` });
}

/** Once the server's records are on screen, the step is stored, so that no answer can move it. */
const selectNeedsStoring = (state: RootState) =>
  state.modules.status === 'LOADED' &&
  selectScreen(state) === 'survey' &&
  selectStep(state) !== state.stepper.step;

/** Compares records, not child events, as those also report every module on each first load. */
export function* stepperSaga() {
  let before = yield* select(selectPlace);
  for (;;) {
    yield* until((state) => selectNeedsStoring(state) || !isSame(before, selectPlace(state)));
    const after = yield* select(selectPlace);
    if (before.records && after.records && before.label === after.label) {
      const action = actionFor(before, after);
      if (action) yield* put(action);
    }
    const step = yield* select(selectStep);
    if (yield* select(selectNeedsStoring)) yield* put(stepResumed(step));
    before = { ...after, step };
  }
}
