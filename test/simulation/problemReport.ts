import { isDeepStrictEqual } from 'node:util';
import { rootReducer } from '../../src/store/reducer';

/** As in the file, where JSON has dropped whatever was undefined. */
const asStored = (state: unknown) => JSON.parse(JSON.stringify(state));

/** Runs the file that "Report a problem" saves through the reducers. */
export function replayReport(text: string) {
  const { payload, preloadedState, finalState } = JSON.parse(text);
  if (!payload || !preloadedState || !finalState) throw new Error('It is not a problem report.');
  let state = JSON.parse(preloadedState);
  const steps = JSON.parse(payload).map((action) => {
    const before = state;
    state = rootReducer(state, action);
    const changed = Object.keys(state).filter((slice) => state[slice] !== before[slice]);
    return { action, changed, state: asStored(state) };
  });
  return { steps, isSame: isDeepStrictEqual(asStored(state), finalState) };
}
