import { put } from 'typed-redux-saga';
import type { Connection } from '../../firebase/types';
import { createSelector } from '../createSelector';
import { bridge, forEachKey } from '../effects';
import type { RootState } from '../reducer';
import { valueReported } from './slice';

const selectPaths = createSelector([(state: RootState) => state.watched.paths], (paths) =>
  Object.values(paths).flat(),
);

/** A refusal is an answer, as for a summary that has been taken back, so it is not tried again. */
export function* watchedSaga(connection: Connection) {
  yield* forEachKey(selectPaths, function* (path) {
    const report = (value: unknown) => valueReported({ path, json: JSON.stringify(value) });
    try {
      yield* bridge((emit, fail) => connection.watchValue(path, (v) => emit(report(v)), fail));
    } catch {
      // The SDK throws on a path that Firebase forbids, which must not stop the survey.
    }
    yield* put(valueReported({ path, json: '' }));
  });
}
