import { call, fork, put, select, type SagaGenerator } from 'typed-redux-saga';
import type { OutboxStore } from '../../device/outbox/outboxStore';
import {
  BY_MODULE,
  isCommentEntry,
  originOf,
  partsOf,
  refuse,
  type Answer,
  type Entry,
  type Refusal,
  type Submission,
} from '../../domain/entry';
import type { ModuleRecord } from '../../domain/record';
import { stampOf, unseenText } from '../../domain/verdict';
import { serverHeard } from '../connection/slice';
import { sleep, until } from '../effects';
import { services } from '../services';
import { deliver, RETRY_DELAY, type Outcome } from './deliver';
import { selectIsSending, selectIsWaiting, selectSendable, selectSubmissionsOf } from './selectors';
import type { Server } from './server';
import { sendingBegan, sendingEnded, sendingMoved, submitFailed } from './slice';

/** Lets the browser paint a tap before the SDK gets to work on it. */
const PAINT_FIRST = 60;

const BY_DATES: Refusal[] = ['closed', 'notStarted', ...BY_MODULE];

/** After these, the server still has the words that the write would have erased. */
const NOTHING_WRITTEN: Refusal[] = [...BY_DATES, 'denied'];

/** What an answer's refusal means for a waiting submission, which would lock the answer out. */
function submissionAfter(answer: Answer, refusal: Refusal): Refusal | null {
  if (BY_DATES.includes(refusal)) return refusal;
  const mayBePutBack = refusal === 'overtaken' || refusal === 'questionChanged';
  return mayBePutBack && isCommentEntry(answer) ? 'heldBack' : null;
}

/**
 * Marks a submission for the student. If the refusal is about one module, the others go on alone.
 * Unless that `module` is known, each is tried, as only the server knows which is within its grace.
 */
function* refuseSubmission(
  outbox: OutboxStore,
  whole: Submission,
  { refusal, error, module }: { refusal: Refusal; error: Error; module?: string },
) {
  const parts = BY_MODULE.includes(refusal) ? partsOf(whole) : [whole];
  const isRefused = (part: Submission) => part === whole || part.modules[0] === module;
  for (const part of parts) outbox.add(isRefused(part) ? refuse(part, refusal) : part);
  // This tab may be done with a part that another tab made, and then the rest do not replace it.
  outbox.remove([whole.id]);
  if (parts.some(isRefused) && refusal !== 'heldBack') {
    yield* put(submitFailed({ name: error.name, message: error.message, refusal }));
  }
}

/** Marks an entry for the student. */
function* keepRefused(outbox: OutboxStore, entry: Entry, refusal: Refusal, error: Error) {
  if (entry.kind === 'submission') {
    yield* refuseSubmission(outbox, entry, { refusal, error });
    return;
  }
  const consequence = submissionAfter(entry, refusal);
  if (consequence) {
    const cause = { refusal: consequence, error, module: entry.module };
    for (const submission of yield* select(selectSubmissionsOf, entry)) {
      yield* refuseSubmission(outbox, submission, cause);
    }
  }
  outbox.add(refuse(entry, refusal));
}

/** The words that this answer would erase though its writer never saw them, as an entry. */
function unseenComment(answer: Answer, record: ModuleRecord): Answer | null {
  const value = unseenText(answer, record);
  const at = stampOf(record, answer.field);
  // Each tab that sends the answer makes the same entry.
  const [id, origin] = [`${answer.id}-${at}`, `${originOf(answer)}-${at}`];
  return value ? { ...answer, id, origin, at, value, seen: undefined, replaces: undefined } : null;
}

function* tryToDeliver(server: Server, outbox: OutboxStore, entry: Entry): SagaGenerator<Outcome> {
  const { log } = yield* services();
  const copies: Entry[] = [];
  function* beforeWriting(answer: Answer, record: ModuleRecord) {
    if (!(yield* select(selectIsSending, answer))) yield* put(sendingMoved(answer));
    const older = unseenComment(answer, record);
    if (!older) return;
    copies.push(refuse(older, 'overtaken'));
    yield* keepRefused(outbox, older, 'overtaken', new Error('overtaken'));
  }
  try {
    const outcome = yield* deliver(server, outbox, entry, beforeWriting);
    // An entry that is refused as before is sent again under its id, and would not copy them twice.
    const refusal =
      typeof outcome !== 'string' && outcome.refusal !== entry.refusal && outcome.refusal;
    if (refusal && NOTHING_WRITTEN.includes(refusal))
      outbox.remove(copies.slice(-1).map(({ id }) => id));
    yield* put(serverHeard());
    return outcome;
  } catch (error) {
    // Without a token or the server's records there is no verdict, so the entry stays.
    log.warn(error);
    yield* sleep(RETRY_DELAY);
    return 'postponed';
  }
}

/** An entry leaves the outbox on the server's word. A refused one stays, marked, for the student. */
function* send(server: Server, outbox: OutboxStore, entry: Entry) {
  const { log } = yield* services();
  const outcome = yield* tryToDeliver(server, outbox, entry);
  if (outcome === 'delivered') outbox.remove([entry.id]);
  if (typeof outcome === 'string') return yield* put(sendingEnded({ id: entry.id, outcome }));

  const { refusal, error } = outcome;
  log.error(error);
  // The page took the cause to have gone. Its clock or its copy of the survey will soon agree.
  if (refusal === entry.refusal) yield* sleep(RETRY_DELAY);
  else if (yield* select(selectIsWaiting, entry)) yield* keepRefused(outbox, entry, refusal, error);
  return yield* put(sendingEnded({ id: entry.id, outcome: refusal }));
}

/** The only sender. */
export function* sendSaga(server: Server, outbox: OutboxStore) {
  for (;;) {
    yield* until((state) => selectSendable(state).length > 0);
    yield* sleep(PAINT_FIRST);
    // A submission must not overtake an answer that is in storage but not yet in this tab. Looking
    // comes before `sendingBegan`, so that the watchdog does not blame the server for a slow disk.
    const [next] = yield* select(selectSendable);
    if (next?.kind === 'submission') yield* call(() => outbox.list());
    for (const entry of yield* select(selectSendable)) {
      yield* put(sendingBegan(entry));
      yield* fork(send, server, outbox, entry);
    }
  }
}
