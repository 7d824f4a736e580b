import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** Values that a component watches while it is shown. The survey waits for none, and none is stored. */
interface Watched {
  /** By the watcher's id. */
  paths: Record<string, string[]>;
  /** By path. As text, so that a problem report hides all of it. Empty if the read was refused. */
  json: Record<string, string>;
}

const initialState: Watched = { paths: {}, json: {} };

export const watchedSlice = createSlice({
  name: 'watched',
  initialState,
  reducers: {
    pathsWanted(state, { payload }: PayloadAction<{ id: string; paths: string[] }>) {
      state.paths[payload.id] = payload.paths;
      if (payload.paths.length === 0) delete state.paths[payload.id];
      const wanted = Object.values(state.paths).flat();
      for (const path in state.json) if (!wanted.includes(path)) delete state.json[path];
    },
    valueReported(state, { payload }: PayloadAction<{ path: string; json: string }>) {
      state.json[payload.path] = payload.json;
    },
  },
});

export const { pathsWanted, valueReported } = watchedSlice.actions;
