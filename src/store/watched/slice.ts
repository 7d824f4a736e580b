import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** Values that a component watches while it is shown. The survey waits for none, and none is stored. */
interface Watched {
  /** By the watcher's id. */
  paths: Record<string, string[]>;
  /** By path. As text, so that a problem report hides all of it. Empty if the read was refused. */
  json: Record<string, string>;
}

const initialState: Watched = { paths: {}, json: {} };

const kept = <T>(all: Record<string, T>, isKept: (key: string, value: T) => boolean) =>
  Object.fromEntries(Object.entries(all).filter((entry) => isKept(...entry)));

export const watchedSlice = createSlice({
  name: 'watched',
  initialState,
  reducers: {
    pathsWanted(state, { payload }: PayloadAction<{ id: string; paths: string[] }>) {
      state.paths[payload.id] = payload.paths;
      state.paths = kept(state.paths, (_, paths) => paths.length > 0);
      const wanted = Object.values(state.paths).flat();
      state.json = kept(state.json, (path) => wanted.includes(path));
    },
    valueReported(state, { payload }: PayloadAction<{ path: string; json: string }>) {
      state.json[payload.path] = payload.json;
    },
  },
});

export const { pathsWanted, valueReported } = watchedSlice.actions;
