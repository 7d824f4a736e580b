import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { ModuleRecord } from '../../domain/record';
import { periodBegan } from '../period/slice';
import { snapshotRestored } from '../snapshot/actions';

/** A malformed child has no record, but keeps its place: the next child is positioned by it. */
interface Slot {
  key: string;
  record: ModuleRecord | null;
}

type Placed = PayloadAction<Slot & { after: string | null }>;

/** What the database reports, and nothing of what the outbox is holding. */
interface ModulesState {
  status: 'LOADING' | 'LOADED' | 'ERROR';
  message?: string;
  children: Slot[];
  /** Shown while LOADING. */
  remembered: ModuleRecord[] | null;
}

const initialState: ModulesState = { status: 'LOADING', children: [], remembered: null };

function place(state: ModulesState, { payload: { after, ...slot } }: Placed) {
  const others = state.children.filter(({ key }) => key !== slot.key);
  state.children = others.toSpliced(others.findIndex(({ key }) => key === after) + 1, 0, slot);
}

export const modulesSlice = createSlice({
  name: 'modules',
  initialState,
  reducers: {
    /** After a denial, the server owes an answer again. */
    modulesRequested: (state) => (state.status === 'ERROR' ? initialState : state),
    moduleAdded: place,
    moduleMoved: place,
    moduleChanged(state, { payload }: Placed) {
      const slot = state.children.find(({ key }) => key === payload.key);
      if (slot) slot.record = payload.record;
    },
    moduleRemoved(state, { payload: removed }: PayloadAction<string>) {
      state.children = state.children.filter(({ key }) => key !== removed);
    },
    modulesLoaded: ({ children }): ModulesState => ({
      ...initialState,
      status: 'LOADED',
      children,
    }),
    modulesFailed: (_, { payload: message }: PayloadAction<string>): ModulesState => ({
      ...initialState,
      status: 'ERROR',
      message,
    }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(periodBegan, () => initialState)
      .addCase(snapshotRestored, (state, { payload }) => {
        if (state.status === 'LOADING') state.remembered = payload.records;
      }),
});

export const {
  modulesRequested,
  moduleAdded,
  moduleMoved,
  moduleChanged,
  moduleRemoved,
  modulesLoaded,
  modulesFailed,
} = modulesSlice.actions;
