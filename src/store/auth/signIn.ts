import { call, put, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import type { Session } from '../../domain/session';
import { AddressInUse, TIME_TO_LINK } from '../../firebase/addressInUse';
import type { Choice } from '../../firebase/types';
import { nextEvent, sleep } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';
import { linkOffered, linkOfferEnded, signInClicked, type SignInClick } from './slice';

type Attempt = SignInClick & Choice;

/** Any failure but an address in use gives null, and is only logged. */
function* signInByPopup({ begunId, provider, linking }: Attempt) {
  const { firebase, sessions, newId, clock, log } = yield* services();
  const signIn = { id: begunId ?? newId(), kept: false };
  let session: Session | null = null;
  try {
    const user = yield* call(() => firebase.signIn(signIn, { provider, linking }));
    // Read only now, because the student can change the tick while the popup is open.
    const kept = yield* select((state: RootState) => state.auth.keep);
    if (kept) {
      yield* call(() => firebase.keep(signIn.id));
      // A device keeps one session. Nothing could find an earlier one's credentials afterwards.
      const replaced = sessions.stored();
      if (replaced) firebase.signOut(replaced);
    }
    session = sessions.create({ id: signIn.id, kept, user }, clock.now());
    log.info('Login successfully.');
  } catch (error) {
    if (error instanceof AddressInUse) return error;
    log.error(error);
  } finally {
    if (!session) firebase.signOut(signIn);
  }
  return session;
}

/**
 * A further click on the same button raises the popup. This returns on a click after the popup has
 * been closed, or for another sign-in than the one that it shows.
 */
function* untilClickedAgain({ provider, linking }: Attempt) {
  const { firebase } = yield* services();
  for (;;) {
    const click = yield* nextClick();
    const isSame = !linking && click.provider === provider;
    if (!isSame || !firebase.raisePopup()) return click;
  }
}

function* nextClick(): SagaGenerator<SignInClick> {
  return (yield* take(signInClicked)).payload ?? {};
}

/** The refused sign-in stays out of Redux, and is linked only by a button of this offer. */
function* offerToLink(refused: AddressInUse): SagaGenerator<Attempt> {
  yield* put(linkOffered({ email: refused.email, provider: refused.provider }));
  const { click } = yield* race({
    click: call(nextClick),
    declined: take(linkOfferEnded),
    late: call(sleep, TIME_TO_LINK),
  });
  yield* put(linkOfferEnded());
  if (!click) return yield* nextClick();
  return click.links ? { ...click, linking: refused } : click;
}

export function* signInHere(): SagaGenerator<Session> {
  let attempt: Attempt = yield* nextClick();
  for (;;) {
    const { ended, again } = yield* race({
      ended: call(signInByPopup, attempt),
      again: call(untilClickedAgain, attempt),
    });
    if (ended instanceof AddressInUse) attempt = yield* offerToLink(ended);
    else if (ended) return ended;
    else attempt = again ?? (yield* nextClick());
  }
}

/** A student who is kept signed in on this device is signed in in all of its tabs. */
export function* signInElsewhere() {
  const { sessions } = yield* services();
  for (;;) {
    yield* nextEvent(sessions.subscribe);
    const session = sessions.stored();
    if (session && !sessions.isSignedOut(session)) return session;
  }
}
