import { call, fork, put, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import { SECOND } from '../../domain/time';
import { sleep, until } from '../effects';
import { selectIsStorageOpening } from '../outbox/selectors';
import type { RootState } from '../reducer';
import { services } from '../services';
import { isServersAnswer, reconnectDue, serverFellSilent } from './slice';

/*
 * The SDK never notices a half-open socket, and after an outage it may wait five minutes to try
 * again. Replacing the socket on a timer would fix both, but would also cut off a link that is
 * merely slow. So while the server owes us an answer, we probe the site over HTTP:
 *
 *   no probe returns     the network is down; a new socket would not help
 *   a probe returns      the network works, and its round trip says how patient to be
 *   patience runs out    the socket is dead; replace it
 */

const FIRST_PROBE = SECOND;
const PROBE_INTERVAL = 2 * SECOND;
const SLOWEST_PROBE = 30 * SECOND;
const OFFLINE_AFTER = 4 * SECOND;

/**
 * Six seconds covers Chromium's delay of up to five before a WebSocket that has failed often. Six
 * round trips cover TCP, TLS, the upgrade, the sign-in and a write. Each socket that has failed
 * on a working network suggests a thin link or a busy server, and doubles the allowance.
 */
export const patience = (roundTrip: number, failures: number): number =>
  (6 * SECOND + 6 * roundTrip) * 2 ** Math.min(failures, 4);

const isConnected = (state: RootState) => state.connection.connected;

/** Storage cannot open until the server has given the outbox's key. */
const isOwedAnswer = (state: RootState) =>
  !isConnected(state) ||
  state.outbox.sending.length > 0 ||
  selectIsStorageOpening(state) ||
  state.modules.status === 'LOADING';

/** Probes until one comes back within the timeout. */
function* probeUntilAnswered(timeout: number, delay: number) {
  const { clock, probe } = yield* services();
  for (let wait = delay, wasDown = false; ; wasDown = true) {
    yield* sleep(wait);
    const sentAt = clock.now();
    const answered = yield* call(probe, timeout);
    const elapsed = clock.now() - sentAt;
    if (answered) return { roundTrip: elapsed, wasDown };
    if (!(yield* select(isConnected))) yield* markOffline(0);
    wait = Math.max(PROBE_INTERVAL - elapsed, 0);
  }
}

function* markOffline(delay: number) {
  yield* sleep(delay);
  if (!(yield* select((state: RootState) => state.connection.offline))) {
    yield* put(serverFellSilent());
  }
}

/**
 * Returns when the network has been seen to work and the socket has had its time. The result is
 * the new count of failures, in which those before an outage are forgiven.
 */
function* outOfPatience(failures: number) {
  const { clock } = yield* services();
  const since = clock.now();
  for (let delay = FIRST_PROBE; ;) {
    // Brisk probes notice the network's return; a patient one gets through a slow link.
    const { brisk, patient } = yield* race({
      brisk: call(probeUntilAnswered, PROBE_INTERVAL, delay),
      patient: call(probeUntilAnswered, SLOWEST_PROBE, delay + PROBE_INTERVAL),
    });
    const { roundTrip = 0, wasDown } = brisk ?? patient ?? {};
    if (wasDown) failures = 0;
    const left = since + patience(roundTrip, failures) - clock.now();
    if (left <= 0) return wasDown ? 0 : failures + 1;
    delay = Math.min(left, PROBE_INTERVAL);
  }
}

function* nudge(failures: number): SagaGenerator<{ failures: number }> {
  yield* fork(markOffline, OFFLINE_AFTER);
  return { failures: yield* outOfPatience(failures) };
}

export function* watchdog() {
  let failures = 0;
  for (;;) {
    yield* until(isOwedAnswer);
    const connected = yield* select(isConnected);
    const { dead, heard } = yield* race({
      dead: call(nudge, failures),
      heard: take(isServersAnswer),
      changed: call(
        until,
        (state: RootState) => isConnected(state) !== connected || !isOwedAnswer(state),
      ),
    });
    if (heard || !(yield* select(isOwedAnswer))) failures = 0;
    if (dead) {
      failures = dead.failures;
      yield* put(reconnectDue());
    }
  }
}
