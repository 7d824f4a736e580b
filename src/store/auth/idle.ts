import { call, put, race, select, take } from 'typed-redux-saga';
import { MINUTE, SECOND } from '../../domain/time';
import { nextEvent, sleep } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';
import { rememberSession, type Session } from './session';
import { idleWarned, stayClicked } from './slice';

/** How long the warning shows before the sign-out. */
const WARNING = MINUTE;

/** Timers stand still while a device sleeps, so none is trusted for longer than this. */
const LONGEST_TIMER = 15 * SECOND;

/** Milliseconds until the warning is due; negative once it is overdue. */
export function* timeUntilIdle({ kept, activeAt }: Session) {
  const { clock } = yield* services();
  const { idleMinutes } = yield* select((state: RootState) => state.settings);
  return kept ? Infinity : activeAt + idleMinutes * MINUTE - clock.now();
}

/** Returns when the student has been idle for too long and has ignored the warning. */
export function* untilIdle(session: Session) {
  const device = yield* services();
  for (;;) {
    const left = yield* timeUntilIdle(session);
    const warning = left <= 0;
    const deadline = warning ? -WARNING : 0;
    if (left <= -WARNING) return;
    if (warning) yield* put(idleWarned());
    const woken = yield* race({
      timer: call(sleep, Math.min(left - deadline, LONGEST_TIMER)),
      student: warning ? take(stayClicked) : call(nextEvent, device.watchActivity),
    });
    // The touch that wakes a sleeping PC may be the next person's, so it extends nothing overdue.
    if ('student' in woken && (yield* timeUntilIdle(session)) > deadline) {
      session.activeAt = device.clock.now();
      rememberSession(device, session);
      yield* sleep(SECOND);
    }
  }
}
