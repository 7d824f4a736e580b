import { buffers, eventChannel } from 'redux-saga';
import { call, fork, put, race, select, take } from 'typed-redux-saga';
import type { Device } from '../../device/types';
import type { Entry } from '../../domain/entry';
import { SECOND } from '../../domain/time';
import { readTabNote, withoutDiscarded, writeTabNote, type Session } from '../auth/session';
import { backoff, sleep, track, until } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';
import { selectEntries, selectIsStorageOpening } from './selectors';
import { entriesFound, storageChanged } from './slice';
import type { Vault } from './vault';

/** IndexedDB can hang as well as fail, and neither may hold up the answers. */
const STORAGE_TIMEOUT = 3 * SECOND;

/** A tab that is online has usually sent its entry by then, which spares us sending it too. */
const OTHER_TAB_FIRST = 400;

/** Null if the operation fails or hangs. */
function* tryStorage<T>(operation: () => Promise<T>) {
  const { log } = yield* services();
  try {
    const { result } = yield* race({
      result: call(() => operation().then((value) => ({ value }))),
      timeout: call(sleep, STORAGE_TIMEOUT),
    });
    if (result) return result;
    log.warn('The browser’s storage did not answer.');
  } catch (error) {
    log.warn(error);
  }
  return null;
}

function* report(storage: 'working' | 'failing') {
  const changed = yield* select((state: RootState) => state.outbox.storage !== storage);
  if (changed) yield* put(storageChanged(storage));
}

function* adopt(vault: Vault, read: () => Promise<Entry[]>) {
  const found = yield* tryStorage(read);
  if (found && found.value.length > 0) {
    vault.hold(found.value);
    yield* put(entriesFound(withoutDiscarded(yield* services(), found.value)));
  }
  return found !== null;
}

/** Takes in what other tabs and earlier visits have stored. False if storage cannot be read. */
export function* adoptStored(vault: Vault) {
  if (!vault.hasKey) return false;
  yield* adopt(vault, () => vault.readSpare());
  return yield* adopt(vault, () => vault.readUnheld());
}

function* listenToOtherTabs(vault: Vault) {
  const { tabs } = yield* services();
  const changes = eventChannel<true>(
    (emit) => tabs.listen('outboxChanged', () => emit(true)),
    buffers.sliding(1),
  );
  try {
    for (;;) {
      yield* take(changes);
      yield* sleep(OTHER_TAB_FIRST);
      yield* adoptStored(vault);
    }
  } finally {
    changes.close();
  }
}

/** A queue from an earlier visit must not stay hidden because the disk failed at the first look. */
function* adoptOnceReadable(vault: Vault) {
  let failures = 0;
  do yield* sleep(backoff(failures++));
  while (!(yield* adoptStored(vault)));
}

function* keepOnDisk(vault: Vault) {
  const { tabs } = yield* services();
  const readable = yield* adoptStored(vault);
  yield* report(readable ? 'working' : 'failing');
  if (!readable) yield* fork(adoptOnceReadable, vault);
  yield* fork(listenToOtherTabs, vault);
  yield* track(selectEntries, function* (entries) {
    vault.pruneSpare(entries);
    const mirrored = yield* tryStorage(() => vault.mirror(entries));
    if (!mirrored) yield* report('failing');
    // Only a write proves that storage works: a full disk still lists and deletes.
    if (mirrored?.value) {
      yield* report('working');
      tabs.tell('outboxChanged');
    }
  });
}

/** Until the key has come, an answer is in this tab alone. */
function* untilUnlocked(vault: Vault) {
  yield* race([call(until, () => vault.hasKey), call(sleep, STORAGE_TIMEOUT)]);
  if (!vault.hasKey && (yield* select(selectIsStorageOpening))) {
    yield* put(storageChanged('overdue'));
  }
  yield* until(() => vault.hasKey);
}

export const readJournal = (device: Device, session: Session): Entry[] =>
  (readTabNote(device, session, 'journal') as Entry[] | null) ?? [];

/**
 * Keeps the outbox in two places. The tab's journal is written before the tap's handler returns,
 * so it survives an immediate reload. The sealed copy in IndexedDB follows, and survives the tab.
 */
export function* storageSaga(session: Session, vault: Vault) {
  const device = yield* services();
  const journal = readJournal(device, session);
  if (journal.length > 0) yield* put(entriesFound(journal));
  yield* fork(function* () {
    yield* track(selectEntries, (entries) => {
      vault.hold(entries);
      writeTabNote(device, session, 'journal', entries);
    });
  });
  yield* untilUnlocked(vault);
  yield* keepOnDisk(vault);
}

/** Leaves only these entries behind, sealed, for their owner's next sign-in. */
export function* leaveSealed(vault: Vault, entries: Entry[]) {
  vault.pruneSpare(entries);
  const mirrored = yield* tryStorage(() =>
    Promise.all([vault.deleteSnapshot(), vault.mirror(entries)]),
  );
  if (!mirrored && entries.length > 0) yield* tryStorage(() => vault.addSpare(entries));
}
