import { put, select } from 'typed-redux-saga';
import { until } from '../effects';
import { selectScreen } from '../screen';
import { selectStep, stepEntered } from './slice';

/** Fixes the place to resume at once the server has spoken, so that later changes cannot shift it. */
export function* stepperSaga() {
  for (;;) {
    yield* until(
      (state) =>
        state.modules.status === 'LOADED' &&
        selectScreen(state) === 'survey' &&
        selectStep(state) !== state.stepper.step,
    );
    yield* put(stepEntered(yield* select(selectStep)));
  }
}
