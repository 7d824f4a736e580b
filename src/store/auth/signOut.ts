import { call, put, race, select, take } from 'typed-redux-saga';
import { SECOND } from '../../domain/time';
import { sleep, toldByAnotherTab, until } from '../effects';
import { selectEntries, selectWaiting } from '../outbox/selectors';
import { adoptStored } from '../outbox/storageSaga';
import type { Vault } from '../outbox/vault';
import type { RootState } from '../reducer';
import { services } from '../services';
import { recordSignOut, signedOutSince, type Session } from './session';
import { discardClicked, signOutClicked, stayClicked, unsentRemained } from './slice';

const LAST_TRY = 5 * SECOND;

/** Returns once nothing would be lost unseen: all is sent, or the student has let it go. */
function* sendOrAsk(vault: Vault) {
  const seen = (yield* select(selectEntries)).filter((entry) => entry.refusal);
  const onlySeenLeft = (state: RootState) =>
    selectEntries(state).every((entry) => seen.includes(entry));
  yield* race([
    call(function* () {
      yield* adoptStored(vault);
      yield* until((state) => selectWaiting(state).length === 0);
    }),
    call(sleep, LAST_TRY),
  ]);
  if (yield* select(onlySeenLeft)) return;
  yield* put(unsentRemained());
  yield* race([take(discardClicked), call(until, onlySeenLeft)]);
}

export function* untilSignedOutHere(vault: Vault) {
  const device = yield* services();
  for (;;) {
    yield* take(signOutClicked);
    const choice = yield* race({ leave: call(sendOrAsk, vault), stay: take(stayClicked) });
    if (!choice.stay) break;
  }
  recordSignOut(device, yield* select(selectEntries));
  device.tabs.tell('signedOut');
}

export function* untilSignedOutElsewhere(session: Session) {
  const device = yield* services();
  do yield* toldByAnotherTab('signedOut');
  while (!signedOutSince(device, session));
}
