import { createAction, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { fold, revise, type Entry, type Refusal } from '../../domain/entry';
import { signOutClicked } from '../auth/slice';

export interface Failure {
  name: string;
  message: string;
}

interface OutboxState {
  /** Everything that the server has not acknowledged: one entry per slot, oldest first. */
  entries: Entry[];
  /** What the SDK is holding. An entry stays here even if a newer one replaces it above. */
  sending: Entry[];
  /** The id of a comment that is stored but held back, because it is still being typed. */
  typing: string | null;
  /** `overdue`: still opening, because the server is slow to give the key. */
  storage: 'opening' | 'overdue' | 'working' | 'failing';
  /** Shown in the snackbar. */
  submitFailure: Failure | null;
}

const initialState: OutboxState = {
  entries: [],
  sending: [],
  typing: null,
  storage: 'opening',
  submitFailure: null,
};

const without = (entries: Entry[], id: string) => entries.filter((entry) => entry.id !== id);

// What the student does. A saga gives each of these its id and time, and makes it an entry.
export const ratingChosen = createAction<{ module: string; field: string; value: number }>(
  'outbox/ratingChosen',
);
export const commentTyped = createAction<{ module: string; field: string; value: string }>(
  'outbox/commentTyped',
);
export const submitClicked = createAction('outbox/submitClicked');

/** The student has left the field, or paused in it. */
export const typingEnded = createAction('outbox/typingEnded');

export const outboxSlice = createSlice({
  name: 'outbox',
  initialState,
  reducers: {
    entryMade(state, { payload: entry }: PayloadAction<Entry>) {
      state.entries = fold([...state.entries, entry]);
      state.typing = entry.kind === 'answer' && typeof entry.value === 'string' ? entry.id : null;
    },
    /** From before a reload, or from another tab. */
    entriesFound(state, { payload }: PayloadAction<Entry[]>) {
      state.entries = fold([...state.entries, ...payload]);
    },
    sendingBegan(state, { payload }: PayloadAction<Entry>) {
      state.sending.push(payload);
    },
    /** The server has it, or has something newer. */
    entryDelivered(state, { payload: id }: PayloadAction<string>) {
      state.sending = without(state.sending, id);
      state.entries = without(state.entries, id);
    },
    entryPostponed(state, { payload: id }: PayloadAction<string>) {
      state.sending = without(state.sending, id);
    },
    entryRefused(state, { payload }: PayloadAction<{ id: string; refusal: Refusal }>) {
      state.sending = without(state.sending, payload.id);
      state.entries = state.entries.map((entry) =>
        entry.id === payload.id ? revise(entry, payload.refusal) : entry,
      );
    },
    resendClicked(state) {
      state.entries = state.entries.map((entry) => (entry.refusal ? revise(entry) : entry));
    },
    refusalsDismissed(state) {
      state.entries = state.entries.filter((entry) => !entry.refusal);
    },
    storageChanged(state, { payload }: PayloadAction<OutboxState['storage']>) {
      state.storage = payload;
    },
    submitFailed(state, { payload }: PayloadAction<Failure>) {
      state.submitFailure = payload;
    },
    snackbarClosed(state) {
      state.submitFailure = null;
    },
  },
  extraReducers: (builder) =>
    builder.addMatcher(isAnyOf(typingEnded, signOutClicked), (state) => {
      state.typing = null;
    }),
});

export const {
  entryMade,
  entriesFound,
  sendingBegan,
  entryDelivered,
  entryPostponed,
  entryRefused,
  resendClicked,
  refusalsDismissed,
  storageChanged,
  submitFailed,
  snackbarClosed,
} = outboxSlice.actions;
