import type { UnknownAction } from '@reduxjs/toolkit';
import { buffers, eventChannel } from 'redux-saga';
import type { CpsCallback } from 'redux-saga/effects';
import { call, cps, put, select, take, type SagaGenerator } from 'typed-redux-saga';
import type { TabMessage } from '../device/types';
import type { RootState } from './reducer';
import { services } from './services';

export function* sleep(delay: number) {
  const { clock } = yield* services();
  yield* cps((done: CpsCallback<undefined>) => {
    done.cancel = clock.setTimer(delay, () => done(null, undefined));
  });
}

/** Returns once the selector gives something truthy, which may be at once. */
export function* until<T>(selector: (state: RootState) => T | null | undefined | false) {
  for (;;) {
    const value = yield* select(selector);
    if (value) return value;
    yield* take();
  }
}

/** Runs the task with the selected value, and again whenever that has changed. Runs never overlap. */
export function* track<T>(
  selector: (state: RootState) => T,
  task: (value: T) => SagaGenerator<void> | undefined,
) {
  for (;;) {
    const value = yield* select(selector);
    yield* call(task, value);
    yield* until((state) => selector(state) !== value);
  }
}

type Emit = (action: UnknownAction) => void;

/** Dispatches what a listener emits until the listener fails, and returns that failure. */
export function* bridge(
  subscribe: (emit: Emit, fail: (error: Error) => void) => () => void,
): SagaGenerator<Error> {
  // A failure is wrapped, since `take` would throw a bare Error.
  const events = eventChannel<{ action: UnknownAction } | { error: Error }>(
    (push) =>
      subscribe(
        (action) => push({ action }),
        (error) => push({ error }),
      ),
    buffers.expanding(), // Events come in bursts, and any other buffer would drop some.
  );
  try {
    for (;;) {
      const event = yield* take(events);
      if ('error' in event) return event.error;
      yield* put(event.action);
    }
  } finally {
    events.close();
  }
}

/** Returns when a listener next fires. */
export function* nextEvent(subscribe: (fire: () => void) => () => void) {
  const events = eventChannel<true>((emit) => subscribe(() => emit(true)));
  try {
    yield* take(events);
  } finally {
    events.close();
  }
}

export function* toldByAnotherTab(message: TabMessage) {
  const { tabs } = yield* services();
  yield* nextEvent((fire) => tabs.listen(message, fire));
}

/** One second, doubling with each failure up to half a minute. */
export const backoff = (failures: number): number => Math.min(1000 * 2 ** failures, 30_000);
