import { createSlice, type PayloadAction, type UnknownAction } from '@reduxjs/toolkit';
import type { Snapshot } from '../domain/snapshot';
import { bringsSnapshot, serverShutDown } from './events';
import { bringsOtherSurvey } from './period/slice';

/** A malformed child has no item, but keeps its place, as the next child is positioned by it. */
interface ListChild<T> {
  key: string;
  item: T | null;
}

/** A list as the database reports it. */
export interface List<T> {
  status: 'LOADING' | 'LOADED' | 'ERROR';
  message?: string;
  children: ListChild<T>[];
  /** From the snapshot. It is shown while LOADING. */
  remembered: T[] | null;
}

type Placed<T> = PayloadAction<ListChild<T> & { after: string | null }>;

/** A slice that follows the four child events of a list. `isReplaced` actions start it afresh. */
export function listSlice<T>(
  name: string,
  inSnapshot: (snapshot: Snapshot) => T[],
  isReplaced: (action: UnknownAction) => boolean = () => false,
) {
  const empty: List<T> = { status: 'LOADING', children: [], remembered: null };

  function place(state: Pick<List<unknown>, 'children'>, action: Placed<T>) {
    const { after, ...child } = action.payload;
    const others = state.children.filter(({ key }) => key !== child.key);
    state.children = others.toSpliced(others.findIndex(({ key }) => key === after) + 1, 0, child);
  }

  return createSlice({
    name,
    initialState: empty,
    reducers: {
      requested: (state) => (state.status === 'ERROR' ? empty : state),
      /** Another list is about to be read in this one's place. */
      replaced: () => empty,
      added: place,
      moved: place,
      changed({ children }: Pick<List<unknown>, 'children'>, { payload }: Placed<T>) {
        const child = children.find(({ key }) => key === payload.key);
        if (child) child.item = payload.item;
      },
      removed(state, { payload: removed }: PayloadAction<string>) {
        state.children = state.children.filter(({ key }) => key !== removed);
      },
      loaded(state) {
        state.status = 'LOADED';
      },
      failed: (_, { payload: message }: PayloadAction<string>): List<T> => ({
        ...empty,
        status: 'ERROR',
        message,
      }),
    },
    extraReducers: (builder) =>
      builder
        .addCase(serverShutDown, () => empty)
        .addMatcher(bringsOtherSurvey, (state) => {
          state.remembered = null;
        })
        .addMatcher(isReplaced, () => empty)
        .addMatcher(bringsSnapshot, (state: List<unknown>, { payload }) => {
          if (state.status === 'LOADING') state.remembered = payload && inSnapshot(payload);
        }),
  });
}

export type ListActions<T> = ReturnType<typeof listSlice<T>>['actions'];

/** Null while there is nothing to show. */
export const itemsOf = <T>({ status, children, remembered }: List<T>): T[] | null =>
  status === 'LOADED' ? children.flatMap(({ item }) => item ?? []) : remembered;
