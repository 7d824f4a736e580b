import { call, fork, put, race, select, take } from 'typed-redux-saga';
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
 * round trips cover TCP, TLS, the upgrade, the sign-in and a write. A socket that connects but
 * never gets an answer through suggests a thin link, so each of those doubles the allowance.
 */
export const patience = (roundTrip: number, silentSockets: number): number =>
  (6 * SECOND + 6 * roundTrip) * 2 ** Math.min(silentSockets, 4);

const isConnected = (state: RootState) => state.connection.connected;

/** Storage cannot open until the server has given the outbox's key. */
const isOwedAnswer = (state: RootState) =>
  !isConnected(state) ||
  state.outbox.sending.length > 0 ||
  selectIsStorageOpening(state) ||
  state.modules.status === 'LOADING';

/** Probes until one comes back within the timeout, and returns its round trip. */
function* probeUntilAnswered(timeout: number, delay: number) {
  const { clock, probe } = yield* services();
  for (let wait = delay; ;) {
    yield* sleep(wait);
    const sentAt = clock.now();
    const answered = yield* call(probe, timeout);
    const elapsed = clock.now() - sentAt;
    if (answered) return elapsed;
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

/** Returns when the network has been seen to work and the socket has had its time. */
function* outOfPatience(silentSockets: number) {
  const { clock } = yield* services();
  const since = clock.now();
  for (let delay = FIRST_PROBE; ;) {
    // Brisk probes notice the network's return; a patient one gets through a slow link.
    const { brisk, patient } = yield* race({
      brisk: call(probeUntilAnswered, PROBE_INTERVAL, delay),
      patient: call(probeUntilAnswered, SLOWEST_PROBE, delay + PROBE_INTERVAL),
    });
    const left = since + patience(brisk ?? patient ?? 0, silentSockets) - clock.now();
    if (left <= 0) return;
    delay = Math.min(left, PROBE_INTERVAL);
  }
}

function* nudge(silentSockets: number) {
  yield* fork(markOffline, OFFLINE_AFTER);
  yield* outOfPatience(silentSockets);
  return true;
}

export function* watchdog() {
  let silentSockets = 0;
  for (;;) {
    yield* until(isOwedAnswer);
    const connected = yield* select(isConnected);
    const { dead, heard } = yield* race({
      dead: call(nudge, connected ? silentSockets : 0),
      heard: take(isServersAnswer),
      changed: call(
        until,
        (state: RootState) => isConnected(state) !== connected || !isOwedAnswer(state),
      ),
    });
    if (heard) silentSockets = 0;
    if (dead) {
      if (connected) silentSockets += 1;
      yield* put(reconnectDue());
    }
  }
}
