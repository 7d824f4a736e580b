import { moveEntries, uidsWithEntries, type Owner } from './outbox/earlierUid';
import { openOutbox } from './outbox/outboxStore';
import { createSessionStore } from './sessionStore';
import { createSnapshotStore } from './snapshotStore';
import type { Browser } from './types';

/** The browser as the sagas see it: three stores in place of its storage. */
export function createDevice(browser: Browser) {
  const { clock, newId, cipher, watchActivity, probe, log } = browser;
  const sessions = createSessionStore(browser);
  return {
    clock,
    newId,
    watchActivity,
    probe,
    log,
    newKey: () => cipher.newKey(),
    sessions,
    snapshots: createSnapshotStore(browser, sessions),
    openOutbox: () => openOutbox(browser, sessions),
    uidsWithEntries: () => uidsWithEntries(browser),
    moveEntries: (from: Owner, to: Owner) => moveEntries(browser, from, to),
  };
}

export type Device = ReturnType<typeof createDevice>;
