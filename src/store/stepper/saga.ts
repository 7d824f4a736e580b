import { put, select } from 'typed-redux-saga';
import type { ModuleRecord } from '../../domain/record';
import { until } from '../effects';
import { selectConfirmedRecords } from '../modules/selectors';
import { selectLabel } from '../period/selectors';
import type { RootState } from '../reducer';
import { selectScreen } from '../screen';
import { selectStep } from './selectors';
import {
  currentModuleRemoved,
  otherModuleOpened,
  sentToModule,
  stepResumed,
  SUBMIT_STEP,
} from './slice';

/** The action for a change of the records, given the step that the student was at. */
function actionFor(before: ModuleRecord[], after: ModuleRecord[], step: string) {
  if (step !== SUBMIT_STEP && !after.some(({ key }) => key === step))
    return currentModuleRemoved(step);

  const earlier = (key: string) => before.find((record) => record.key === key);
  const opened = after.find(
    ({ key, submitted }) => !submitted && earlier(key)?.submitted !== false,
  );
  if (!opened) return null;
  const isReopened = earlier(opened.key) !== undefined;
  // Left on the Submit step, the student would submit a module that they have never seen.
  return step === SUBMIT_STEP || before.every(({ submitted }) => submitted)
    ? sentToModule({ step: opened.key, change: isReopened ? 'reopened' : 'added' })
    : otherModuleOpened({ change: isReopened ? 'reopened' : 'addedElsewhere' });
}

const selectPlace = (state: RootState) => ({
  label: selectLabel(state),
  records: selectConfirmedRecords(state),
  step: selectStep(state),
});

type Place = ReturnType<typeof selectPlace>;

const isSame = (a: Place, b: Place) => a.records === b.records && a.step === b.step;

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
      const action = actionFor(before.records, after.records, before.step);
      if (action) yield* put(action);
    }
    const step = yield* select(selectStep);
    if (yield* select(selectNeedsStoring)) yield* put(stepResumed(step));
    before = { ...after, step };
  }
}
