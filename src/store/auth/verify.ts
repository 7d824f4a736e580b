import { call, put, race, take, type SagaGenerator } from 'typed-redux-saga';
import type { VerifyOutcome, VerifyStep } from '../../domain/signIn';
import { services } from '../services';
import { verifyClicked, verifyEnded } from './slice';

function* attempt(step: VerifyStep): SagaGenerator<VerifyOutcome> {
  const { firebase, sessions, log } = yield* services();
  try {
    return yield* call(() => firebase.verify(sessions.current(), step));
  } catch (error) {
    log.error(error);
    return 'failed';
  }
}

function* nextClick() {
  return (yield* take(verifyClicked)).payload;
}

/** Returns true once the rules accept the student's address, and false if their sign-in ends. */
export function* verifyAddress() {
  const { sessions } = yield* services();
  const { user } = sessions.current();
  if (!user.needsVerifying) return true;
  // The first check is unasked: a phone often reloads the tab on the way back from its mail app.
  const first = yield* race({ outcome: call(attempt, 'check' as const), click: call(nextClick) });
  for (let { outcome, click } = first; outcome !== 'verified'; click = undefined) {
    if (outcome === 'signedOut') return false;
    outcome = yield* attempt(click ?? (yield* nextClick()));
    if (outcome !== 'verified') yield* put(verifyEnded(outcome));
  }
  sessions.update({ user: { ...user, needsVerifying: false } });
  yield* put(verifyEnded('verified'));
  return true;
}
