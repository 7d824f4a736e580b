import { call, fork, put, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import {
  answerWrite,
  holdsValue,
  judge,
  submissionWrite,
  type Entry,
  type Refusal,
} from '../../domain/entry';
import { paths } from '../../domain/paths';
import { readRecords } from '../../domain/record';
import { readSurveyWindow, surveyStateAt } from '../../domain/surveyWindow';
import { SECOND } from '../../domain/time';
import type { Connection } from '../../firebase/types';
import { asksForNewSocket, serverHeard } from '../connection/slice';
import { sleep, until } from '../effects';
import { selectIsOvertaken } from '../modules/selectors';
import { serverNow } from '../period/saga';
import { services } from '../services';
import { selectSendable, selectWaiting, selectWaitingAnswerCount } from './selectors';
import { entryDelivered, entryPostponed, entryRefused, sendingBegan, submitFailed } from './slice';
import { adoptStored } from './storageSaga';
import type { Vault } from './vault';

/** Lets the browser paint a tap before the SDK gets to work on it. */
const PAINT_FIRST = 60;
const NEW_TOKEN_TAKES_EFFECT = 250;
const RETRY_DELAY = 3 * SECOND;

export interface Line {
  connection: Connection;
  userKey: string;
  vault: Vault;
}

type Outcome = 'delivered' | 'postponed' | { refusal: Refusal; error: Error };

const quietly = () => undefined;

function* serverRecords({ connection, userKey }: Line, { label }: Entry) {
  return readRecords(yield* call(() => connection.read(paths.records(label, userKey))), quietly);
}

function* isOpen({ connection }: Line, { label }: Entry) {
  const window = readSurveyWindow(yield* call(() => connection.read(paths.period(label))), quietly);
  return surveyStateAt(window, yield* serverNow()) === 'Open';
}

/** Null when the entry should not go out now. */
function* writeFor(line: Line, entry: Entry) {
  if (entry.kind === 'answer') return answerWrite(entry, line.userKey);
  const records = yield* serverRecords(line, entry);
  if ((yield* select(selectWaitingAnswerCount)) > 0) return null;
  return submissionWrite(entry, line.userKey, records);
}

/** Writes once, and judges a refusal by the server's state. `denied` is one that it leaves open. */
function* attempt(line: Line, entry: Entry): SagaGenerator<Outcome> {
  // The rules would refuse it, but not before the SDK's echo had put the older answer on screen.
  if (yield* select(selectIsOvertaken, entry)) return 'delivered';
  const write = yield* writeFor(line, entry);
  const wanted = (yield* select(selectWaiting)).some(({ id }) => id === entry.id);
  if (!write || !wanted) return 'postponed';

  let error = new Error('There is no module left to submit.');
  if (Object.keys(write.changes).length > 0) {
    try {
      yield* call(() => line.connection.update(write.path, write.changes));
      return 'delivered';
    } catch (refused) {
      error = refused as Error;
    }
  }
  const verdict = judge(entry, yield* serverRecords(line, entry));
  return verdict === 'done' ? 'delivered' : { refusal: verdict ?? 'denied', error };
}

/** An expired token is refused like anything else, so nothing is given up before a fresh one is. */
function* attemptInEarnest(line: Line, entry: Entry): SagaGenerator<Outcome> {
  let outcome = yield* attempt(line, entry);
  if (typeof outcome === 'object' && outcome.refusal === 'denied') {
    // The request may have gone into the same void as the socket that is being replaced.
    const first = yield* race({
      token: call(() => line.connection.refreshToken()),
      abandoned: take(asksForNewSocket),
    });
    if ('abandoned' in first) return 'postponed';
    yield* sleep(NEW_TOKEN_TAKES_EFFECT);
    outcome = yield* attempt(line, entry);
  }
  if (typeof outcome !== 'object') return outcome;
  if (entry.kind === 'answer' && holdsValue(entry, yield* serverRecords(line, entry))) {
    return 'delivered';
  }
  const closed = outcome.refusal === 'denied' && !(yield* isOpen(line, entry));
  return closed ? { ...outcome, refusal: 'closed' } : outcome;
}

function* deliver(line: Line, entry: Entry) {
  const { log } = yield* services();
  let outcome: Outcome = 'postponed';
  try {
    outcome = yield* attemptInEarnest(line, entry);
    yield* put(serverHeard());
  } catch (error) {
    // Without a token or the server's state there is no verdict, so the entry stays.
    log.warn(error);
    yield* sleep(RETRY_DELAY);
  }
  if (outcome === 'delivered') return yield* put(entryDelivered(entry.id));
  if (outcome === 'postponed') return yield* put(entryPostponed(entry.id));
  const { refusal, error } = outcome;
  log.error(error);
  if (entry.kind === 'submission') {
    yield* put(submitFailed({ name: error.name, message: error.message }));
  }
  return yield* put(entryRefused({ id: entry.id, refusal }));
}

/** The only sender. An entry leaves the outbox on the server's word, and no other way. */
export function* sendSaga(line: Line) {
  for (;;) {
    yield* until((state) => selectSendable(state).length > 0);
    yield* sleep(PAINT_FIRST);
    // Another tab may have stored an answer that this one has not heard of yet. Looking comes
    // before `sendingBegan`, so that the watchdog does not blame the server for a slow disk.
    const [next] = yield* select(selectSendable);
    if (next?.kind === 'submission') yield* adoptStored(line.vault);
    for (const entry of yield* select(selectSendable)) {
      yield* put(sendingBegan(entry));
      yield* fork(deliver, line, entry);
    }
  }
}
