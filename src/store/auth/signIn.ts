import { call, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import { toldByAnotherTab } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';
import { lastSignOut, recallSession, rememberSession, type Session } from './session';
import { signInClicked } from './slice';

/** Null on failure, which is only logged. */
function* signInByPopup() {
  const device = yield* services();
  const { firebase, clock, log } = device;
  const signIn = { id: device.newId(), kept: yield* select((state: RootState) => state.auth.keep) };
  let session: Session | null = null;
  try {
    const user = yield* call(() => firebase.signIn(signIn));
    const now = clock.now();
    session = {
      ...signIn,
      user,
      signedInAt: now,
      activeAt: now,
      signOuts: lastSignOut(device).count,
    };
    // A device keeps one sign-in, and nothing could find an earlier one's credentials later.
    const replaced = session.kept && recallSession(device);
    if (replaced) firebase.signOut(replaced);
    rememberSession(device, session);
    log.info('Login successfully.');
    if (session.kept) device.tabs.tell('signedIn');
  } catch (error) {
    log.error(error);
  } finally {
    if (!session) firebase.signOut(signIn);
  }
  return session;
}

/** A further click raises the popup. Only one after the popup has been closed starts afresh. */
function* untilAskedAfresh() {
  const { firebase } = yield* services();
  do yield* take(signInClicked);
  while (firebase.raisePopup());
}

export function* signInHere(): SagaGenerator<Session> {
  yield* take(signInClicked);
  for (;;) {
    const ended = yield* race({ session: call(signInByPopup), afresh: call(untilAskedAfresh) });
    if (ended.session) return ended.session;
    if (!('afresh' in ended)) yield* take(signInClicked);
  }
}

/** A student who is kept signed in on this device is signed in in all of its tabs. */
export function* signInElsewhere() {
  for (;;) {
    yield* toldByAnotherTab('signedIn');
    const session = recallSession(yield* services());
    if (session) return session;
  }
}
