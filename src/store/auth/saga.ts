import { call, put, race, select, type SagaGenerator } from 'typed-redux-saga';
import type { Entry } from '../../domain/entry';
import { leaveSealed, readJournal } from '../outbox/storageSaga';
import { Vault } from '../outbox/vault';
import type { RootState } from '../reducer';
import { services } from '../services';
import { timeUntilIdle, untilIdle } from './idle';
import {
  clearTab,
  forgetSession,
  recallSession,
  signedOutSince,
  withoutDiscarded,
} from './session';
import type { Session } from './session';
import { signInElsewhere, signInHere } from './signIn';
import { untilSignedOutElsewhere, untilSignedOutHere } from './signOut';
import { signedIn, signedOut, signOutBegan, type Cause } from './slice';

/** Everything that runs for a signed-in student. It returns only if their sign-in expires. */
export type Work = (session: Session, vault: Vault) => SagaGenerator<unknown>;

/** The order is such that a crash at any step leaves the student signed in, with nothing lost. */
function* erase(session: Session, vault: Vault, unsent: Entry[]) {
  const device = yield* services();
  yield* leaveSealed(vault, withoutDiscarded(device, unsent));
  device.firebase.signOut(session);
  forgetSession(device, session);
}

function* clearAway(session: Session, vault: Vault, unsent: Entry[], cause: Cause) {
  const device = yield* services();
  yield* put(signOutBegan());
  yield* erase(session, vault, unsent);
  // A sign-out also ends the device's kept session, which may have no tab open to clear it away.
  const kept = recallSession(device);
  if (kept && signedOutSince(device, kept)) yield* erase(kept, new Vault(device, kept), []);
  yield* put(signedOut(cause));
}

function* attend(work: Work, session: Session, startedBy: Cause) {
  const device = yield* services();
  const vault = new Vault(device, session);
  yield* put(signedIn({ user: session.user, cause: startedBy }));
  const ending = yield* race({
    button: call(untilSignedOutHere, vault),
    anotherTab: call(untilSignedOutElsewhere, session),
    expired: call(work, session, vault),
    ...(!session.kept && { idle: call(untilIdle, session) }),
  });
  const cause = Object.keys(ending)[0] as keyof typeof ending; // A race reports its winner alone.
  const { entries } = yield* select((state: RootState) => state.outbox);
  yield* clearAway(session, vault, cause === 'button' ? [] : entries, cause);
}

/** Browsers restore session storage with a reopened tab, so its session may have ended since. */
function* resume(work: Work, session: Session) {
  const device = yield* services();
  const endBy = (cause: Cause) =>
    clearAway(session, new Vault(device, session), readJournal(device, session), cause);
  if (signedOutSince(device, session)) yield* endBy('anotherTab');
  else if ((yield* timeUntilIdle(session)) <= 0) yield* endBy('idle');
  else yield* attend(work, session, 'start');
}

export function* authSaga(work: Work) {
  const device = yield* services();
  const remembered = recallSession(device);
  if (remembered) {
    yield* resume(work, remembered);
  } else {
    clearTab(device);
    yield* put(signedOut('start'));
  }
  for (;;) {
    const { here, elsewhere } = yield* race({
      here: call(signInHere),
      elsewhere: call(signInElsewhere),
    });
    if (here) yield* attend(work, here, 'button');
    if (elsewhere) yield* attend(work, elsewhere, 'anotherTab');
  }
}
