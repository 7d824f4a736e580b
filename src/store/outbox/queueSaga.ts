import { call, fork, put, race, select, takeEvery, takeLatest } from 'typed-redux-saga';
import type { OutboxStore } from '../../device/outbox/outboxStore';
import { canRequeue, partsOf, requeue, shareSlot } from '../../domain/entry';
import { SECOND } from '../../domain/time';
import { serverNow } from '../calendar/saga';
import { bridge, sleep, track, until } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';
import { answerEntry, selectToPutBack, submissionEntry, type Given } from './newEntries';
import { selectRefused } from './selectors';
import * as actions from './slice';

const TYPING_PAUSE = 2 * SECOND;
const SNACKBAR_DURATION = 2 * SECOND;

const selectState = (state: RootState) => state;
const selectTyping = (state: RootState) => state.outbox.typing;

/** False if the module cannot be edited. */
function* queueAnswer(outbox: OutboxStore, given: Given) {
  const { newId } = yield* services();
  const state = yield* select(selectState);
  const answer = answerEntry(state, given, { id: newId(), at: yield* serverNow() });
  if (answer) outbox.addNew(answer);
  return answer !== null;
}

function* queueSubmission(outbox: OutboxStore) {
  const { newId } = yield* services();
  const state = yield* select(selectState);
  const submission = submissionEntry(state, { id: newId(), at: yield* serverNow() });
  if (!submission) return;
  outbox.addNew(submission);
  // Of a refused submission, only the modules that this one leaves out stay refused.
  for (const earlier of selectRefused(state)) {
    if (earlier.kind !== 'submission' || !shareSlot(earlier, submission)) continue;
    for (const part of partsOf(earlier)) outbox.add(part);
  }
}

function* putBack(outbox: OutboxStore, id: string) {
  const comment = yield* select(selectToPutBack, id);
  if (!comment || !(yield* queueAnswer(outbox, comment))) return;
  outbox.remove([id], { discard: true });
  yield* put(actions.typingEnded());
}

function* resendRefused(outbox: OutboxStore) {
  for (const entry of (yield* select(selectRefused)).filter(canRequeue)) outbox.add(requeue(entry));
}

function* dismissRefused(outbox: OutboxStore) {
  const refused = (yield* select(selectRefused)).map(({ id }) => id);
  const { unreadable } = (yield* select(selectState)).outbox;
  outbox.remove([...refused, ...unreadable], { discard: true });
}

/** Each keystroke is stored, but a comment is sent only once typing has paused. */
function* endTypingAfterPause(typing: string | null) {
  if (!typing) return;
  const { typed } = yield* race({
    paused: call(sleep, TYPING_PAUSE),
    typed: call(until, (state: RootState) => selectTyping(state) !== typing),
  });
  if (!typed) yield* put(actions.typingEnded());
}

function* closeSnackbarLater() {
  yield* sleep(SNACKBAR_DURATION);
  yield* put(actions.snackbarClosed());
}

/** Turns what the student does into entries in the outbox store, and mirrors it in the slice. */
export function* queueSaga(outbox: OutboxStore) {
  yield* takeEvery(actions.ratingChosen, ({ payload }) => queueAnswer(outbox, payload));
  yield* takeEvery(actions.commentTyped, ({ payload }) => queueAnswer(outbox, payload));
  yield* takeEvery(actions.submitClicked, queueSubmission, outbox);
  yield* takeEvery(actions.putBackClicked, ({ payload }) => putBack(outbox, payload));
  yield* takeEvery(actions.resendClicked, resendRefused, outbox);
  yield* takeEvery(actions.refusalsDismissed, dismissRefused, outbox);
  yield* fork(track<string | null>, selectTyping, endTypingAfterPause);
  yield* takeLatest(actions.submitFailed, closeSnackbarLater);
  yield* bridge((emit) => outbox.subscribe((contents) => emit(actions.outboxChanged(contents))));
}
