import type { UnknownAction } from '@reduxjs/toolkit';
import { call, put, race, take } from 'typed-redux-saga';
import type { OnSkipped } from '../domain/values';
import type { Connection, OnCancelled, Unsubscribe } from '../firebase/types';
import { retryClicked } from './connection/slice';
import { backoff, bridge, sleep } from './effects';
import { services } from './services';

interface Listener {
  emit: (action: UnknownAction) => void;
  cancelled: OnCancelled;
  onSkipped: OnSkipped;
}

/**
 * Keeps a database listener attached and dispatches what it emits. A denial cancels a listener for
 * good, and an expired token is one, so each is followed by a fresh token and a new listener.
 */
export function* follow(
  connection: Connection,
  failed: (message: string) => UnknownAction,
  attach: (listener: Listener) => Unsubscribe,
) {
  const { log, clock } = yield* services();
  const onSkipped = (problem: string) => log.warn(`Skipped ${problem}.`);
  for (let failures = 0; ; failures += 1) {
    const attachedAt = clock.now();
    let error: unknown;
    try {
      error = yield* bridge((emit, cancelled) => attach({ emit, cancelled, onSkipped }));
    } catch (thrown) {
      error = thrown; // The SDK throws on a path that Firebase forbids, as an odd address can make.
    }
    log.error(error);
    yield* put(failed(String(error)));
    if (clock.now() - attachedAt > backoff(failures)) failures = 0;
    connection.refreshToken().catch(log.warn);
    yield* race([call(sleep, backoff(failures)), take(retryClicked)]);
  }
}
