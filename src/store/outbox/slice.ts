import { createAction, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import {
  isCommentEntry,
  type Answer,
  type Entry,
  type OutboxContents,
  type Refusal,
} from '../../domain/entry';
import { serverShutDown } from '../events';

export interface Failure {
  name: string;
  message: string;
  refusal: Refusal;
}

interface OutboxState extends OutboxContents {
  /** What the SDK is holding. An entry stays here even if a newer one replaces it in `entries`. */
  sending: Entry[];
  /** The id of a comment that is stored but held back, because it is still being typed. */
  typing: string | null;
  /** Shown in the snackbar. */
  submitFailure: Failure | null;
}

const initialState: OutboxState = {
  entries: [],
  storage: 'locked',
  unreadable: [],
  sending: [],
  typing: null,
  submitFailure: null,
};

type Answered<Value> = { module: string; field: string; value: Value };

// What the student does. queueSaga.ts turns each into a change to the outbox store.
export const ratingChosen = createAction<Answered<number>>('outbox/ratingChosen');
export const commentTyped = createAction<Answered<string>>('outbox/commentTyped');
export const submitClicked = createAction('outbox/submitClicked');
export const resendClicked = createAction('outbox/resendClicked');
export const refusalsDismissed = createAction('outbox/refusalsDismissed');
/** Has the id of a refused comment. */
export const putBackClicked = createAction<string>('outbox/putBackClicked');

/** The student has left the field, or paused in it. */
export const typingEnded = createAction('outbox/typingEnded');

export const outboxSlice = createSlice({
  name: 'outbox',
  initialState,
  reducers: {
    /** The slice mirrors the outbox store, and this is the only way in which its entries change. */
    outboxChanged(state, { payload }: PayloadAction<OutboxContents>) {
      const known = new Set(state.entries.map(({ id }) => id));
      const added = payload.entries.findLast(({ id, refusal }) => !known.has(id) && !refusal);
      if (added) state.typing = isCommentEntry(added) ? added.id : null;
      Object.assign(state, payload);
    },
    sendingBegan(state, { payload }: PayloadAction<Entry>) {
      state.sending.push(payload);
    },
    /** The sender writes an answer to the field that its question has in this tab. */
    sendingMoved(state, { payload }: PayloadAction<Answer>) {
      state.sending = state.sending.map((sent) => (sent.id === payload.id ? payload : sent));
    },
    sendingEnded(state, { payload }: PayloadAction<{ id: string; outcome: string }>) {
      state.sending = state.sending.filter(({ id }) => id !== payload.id);
    },
    submitFailed(state, { payload }: PayloadAction<Failure>) {
      state.submitFailure = payload;
    },
    snackbarClosed(state) {
      state.submitFailure = null;
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(serverShutDown, (state) => {
        state.sending = [];
      })
      .addMatcher(isAnyOf(typingEnded, submitClicked), (state) => {
        state.typing = null;
      }),
});

export const {
  outboxChanged,
  sendingBegan,
  sendingMoved,
  sendingEnded,
  submitFailed,
  snackbarClosed,
} = outboxSlice.actions;
