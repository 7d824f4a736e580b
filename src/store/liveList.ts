import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Child, OnSkipped } from '../domain/values';
import type { Connection } from '../firebase/types';
import { follow } from './follow';
import { failed, loaded, LOADING, orRemembered, type Load } from './load';
import { snapshotRestored, type Snapshot } from './snapshot/actions';

/** The slice and saga of a list that is read whole. An empty list counts as missing. */
export function liveList<Name extends 'questions' | 'sections'>(
  name: Name,
  path: string,
  read: (children: Child[], onSkipped: OnSkipped) => Snapshot[Name],
) {
  type State = Load<Snapshot[Name]>;
  const slice = createSlice({
    name,
    initialState: (): State => LOADING,
    reducers: {
      reported: (_, { payload }: PayloadAction<Snapshot[Name]>): State =>
        loaded(payload.length > 0 ? payload : null),
      failed: (_, { payload }: PayloadAction<string>): State => failed(payload),
    },
    extraReducers: (builder) =>
      builder.addCase(snapshotRestored, (state, { payload }) =>
        orRemembered(state as State, payload[name]),
      ),
  });

  function* saga(connection: Connection) {
    yield* follow(connection, slice.actions.failed, ({ emit, cancelled, onSkipped }) =>
      connection.watchList(
        path,
        (children) => emit(slice.actions.reported(read(children, onSkipped))),
        cancelled,
      ),
    );
  }

  return { reducer: slice.reducer, saga };
}
