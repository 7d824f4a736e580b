import { put, select, takeEvery, takeLatest } from 'typed-redux-saga';
import { slotOf, type Entry } from '../../domain/entry';
import { formatTimestamp, SECOND } from '../../domain/time';
import { sleep } from '../effects';
import { valueOf } from '../load';
import { selectIsEditable, selectModule, selectModules } from '../modules/selectors';
import { serverNow } from '../period/saga';
import { selectLabel } from '../period/slice';
import type { RootState } from '../reducer';
import { services } from '../services';
import { selectEntries } from './selectors';
import {
  commentTyped,
  entryMade,
  ratingChosen,
  snackbarClosed,
  submitClicked,
  submitFailed,
  typingEnded,
} from './slice';

const TYPING_PAUSE = 2 * SECOND;
const SNACKBAR_DURATION = 2 * SECOND;

const selectState = (state: RootState) => state;

/** Queues an entry that is later than all it replaces, even if the clock has been put back. */
function* queue(entry: Entry, storedStamp = 0) {
  const replaced = (yield* select(selectEntries)).find((other) => slotOf(other) === slotOf(entry));
  const at = Math.max(entry.at, storedStamp + 1, (replaced?.at ?? 0) + 1);
  yield* put(entryMade({ ...entry, at }));
}

function* queueAnswer({ payload }: ReturnType<typeof ratingChosen | typeof commentTyped>) {
  const { newId } = yield* services();
  const state = yield* select(selectState);
  const label = selectLabel(state);
  const { module, field, value } = payload;
  if (!label || !selectIsEditable(state, module)) return;

  const unusualComment = typeof value === 'string' && field !== state.settings.commentField;
  const commentFor = unusualComment
    ? valueOf(state.questions)?.find(({ fieldname }) => fieldname === field)?.key
    : undefined;
  yield* queue(
    { kind: 'answer', id: newId(), at: yield* serverNow(), label, ...payload, commentFor },
    selectModule(state, module)?.editedAt[field],
  );
}

function* queueSubmission() {
  const { newId } = yield* services();
  const state = yield* select(selectState);
  const label = selectLabel(state);
  const unsubmitted = (selectModules(state) ?? []).filter(({ submitted }) => !submitted);
  const modules = unsubmitted.map(({ key }) => key);
  if (!label || !modules.some((key) => selectIsEditable(state, key))) return;

  const at = yield* serverNow();
  const updateddate = formatTimestamp(at);
  yield* queue({ kind: 'submission', id: newId(), at, label, modules, updateddate });
}

/** Turns what the student does into entries. */
export function* entrySaga() {
  yield* takeEvery(ratingChosen, queueAnswer);
  yield* takeEvery(commentTyped, queueAnswer);
  yield* takeEvery(submitClicked, queueSubmission);
  yield* takeLatest(commentTyped, function* () {
    yield* sleep(TYPING_PAUSE);
    yield* put(typingEnded());
  });
  yield* takeLatest(submitFailed, function* () {
    yield* sleep(SNACKBAR_DURATION);
    yield* put(snackbarClosed());
  });
}
