import { createSelector } from '@reduxjs/toolkit';
import { call, fork, put, select, take } from 'typed-redux-saga';
import { academicPeriodAt } from '../../domain/academicPeriod';
import { readTabNote, writeTabNote, type Session } from '../auth/session';
import { track, until } from '../effects';
import { valueOf } from '../load';
import { selectConfirmedRecords } from '../modules/selectors';
import { selectIsStorageOpening } from '../outbox/selectors';
import { entryDelivered, entryRefused } from '../outbox/slice';
import type { Vault } from '../outbox/vault';
import { clockOffsetReported } from '../period/slice';
import type { RootState } from '../reducer';
import { services } from '../services';
import { snapshotRestored, type Snapshot } from './actions';

const selectSnapshot = createSelector(
  [
    (state: RootState) => state.period,
    (state: RootState) => valueOf(state.questions),
    (state: RootState) => valueOf(state.sections),
    selectConfirmedRecords,
  ],
  ({ current, clockOffset, window: load }, questions, sections, records): Snapshot | null => {
    const window = valueOf(load);
    if (!current || !window || !questions || !sections || !records) return null;
    return { label: current.label, clockOffset, window, questions, sections, records };
  },
);

function* restore(snapshot: Snapshot | null) {
  if (!snapshot || (yield* select((state: RootState) => state.connection.connected))) return;
  const { clock } = yield* services();
  yield* put(clockOffsetReported(snapshot.clockOffset));
  const { label } = academicPeriodAt(clock.now() + snapshot.clockOffset);
  if (snapshot.label === label) yield* put(snapshotRestored(snapshot));
}

/** A student who is kept signed in can open the survey offline in a new tab too. */
function* keepSealedCopy(vault: Vault, needed: boolean) {
  const { log } = yield* services();
  yield* until((state) => !selectIsStorageOpening(state));
  if (needed) {
    const stored = yield* call(() => vault.readSnapshot().catch(() => null));
    yield* restore(stored as Snapshot | null);
  }
  yield* track(selectSnapshot, function* (snapshot) {
    if (snapshot) yield* call(() => vault.writeSnapshot(snapshot).catch(log.warn));
  });
}

/** While a listener is cancelled the snapshot stands still, and would misreport what is settled. */
function* forgetWhenOutdated(session: Session, vault: Vault) {
  const device = yield* services();
  for (;;) {
    yield* take([entryDelivered, entryRefused]);
    if (yield* select(selectSnapshot)) continue;
    writeTabNote(device, session, 'snapshot', null);
    if (session.kept) yield* fork(() => vault.deleteSnapshot().catch(device.log.warn));
  }
}

export function* snapshotSaga(session: Session, vault: Vault) {
  const device = yield* services();
  const inTab = readTabNote(device, session, 'snapshot') as Snapshot | null;
  yield* restore(inTab);
  if (session.kept) yield* fork(keepSealedCopy, vault, !inTab);
  yield* fork(forgetWhenOutdated, session, vault);
  yield* track(selectSnapshot, (snapshot) => {
    if (snapshot) writeTabNote(device, session, 'snapshot', snapshot);
  });
}
