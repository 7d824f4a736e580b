import { call, put, race, select, take } from 'typed-redux-saga';
import type { OutboxStore } from '../../device/outbox/outboxStore';
import { SECOND } from '../../domain/time';
import { nextEvent, sleep, until } from '../effects';
import { selectEntries, selectWaiting } from '../outbox/selectors';
import { typingEnded } from '../outbox/slice';
import type { RootState } from '../reducer';
import { services } from '../services';
import {
  discardClicked,
  keepUnsentClicked,
  signOutClicked,
  stayClicked,
  unsentRemained,
} from './slice';

const LAST_TRY = 5 * SECOND;

function* sendEverything(outbox: OutboxStore) {
  yield* put(typingEnded());
  yield* call(() => outbox.list());
  yield* until((state) => selectWaiting(state).length === 0);
}

const isEmpty = (state: RootState) => selectEntries(state).length === 0;

/** Returns once the server has everything, or the student has chosen to keep or discard the rest. */
function* sendOrAsk(outbox: OutboxStore) {
  yield* race([call(sendEverything, outbox), call(sleep, LAST_TRY)]);
  if (yield* select(isEmpty)) return;
  yield* put(unsentRemained());
  const { discard } = yield* race({
    discard: take(discardClicked),
    keep: take(keepUnsentClicked),
    sent: call(until, isEmpty),
  });
  const left = (yield* select(selectEntries)).map(({ id }) => id);
  if (discard) outbox.remove(left, { discard: true });
}

export function* untilSignedOutHere(outbox: OutboxStore) {
  const { sessions, clock } = yield* services();
  for (;;) {
    yield* take(signOutClicked);
    const choice = yield* race({ leave: call(sendOrAsk, outbox), stay: take(stayClicked) });
    if (!choice.stay) break;
  }
  sessions.signOutEverywhere(clock.now());
}

export function* untilSignedOutElsewhere() {
  const { sessions } = yield* services();
  while (!sessions.isSignedOut(sessions.current())) yield* nextEvent(sessions.subscribe);
}
