import { fold, originOf, supersede, type Entry, type OutboxContents } from '../../domain/entry';
import type { Unsent } from '../../domain/session';
import type { SessionStore } from '../sessionStore';
import type { Browser, Unsubscribe } from '../types';
import { discardList } from './discardList';
import { SealedEntries } from './sealedEntries';

/** One student's unsent entries. It knows nothing of sending or retries. */
export interface OutboxStore {
  /** Replaces the older entry of the same slot. It is stored by the time that this returns. */
  add(entry: Entry): void;
  /** Adds what the student has just done, as the successor of what this tab holds in its slots. */
  addNew(entry: Entry): void;
  /** Reads storage again first, as it may hold entries that this tab has not heard of. */
  list(): Promise<Entry[]>;
  /** With `discard`, the copies in other tabs go too, as do the drafts that these replaced. */
  remove(ids: string[], options?: { discard: boolean }): void;
  /** Reports the contents at once, and again after each change by this tab or another. */
  subscribe(listener: (contents: OutboxContents) => void): Unsubscribe;
  /** Gives it the student's `OutboxKey`, or null if the server refuses to. */
  unlock(key: string | null): void;
  /** Leaves the entries sealed for their owner's next sign-in. */
  close(): Promise<Unsent>;
}

/**
 * Opens the outbox of the current session. Each tab holds an entry until it has itself heard from
 * the server, even if another tab has delivered it: its own copy of the records may be older. So
 * besides the sealed entries that tabs share, each keeps its own list in session storage.
 */
export function openOutbox(browser: Browser, sessions: SessionStore): OutboxStore {
  const { user, outboxKey } = sessions.current();
  const listeners = new Set<(contents: OutboxContents) => void>();
  const discarded = discardList(browser.localStorage);
  /** Ids that this tab is done with. A read of storage that began earlier must not restore them. */
  const removed = new Set<string>();
  /** The lines of drafts that this page has begun. */
  const ownLines = new Set<string>();
  let entries: Entry[] = [];

  const sealed = new SealedEntries(browser, user.uid, { onFound: update, onChange: notify });
  let contents: OutboxContents = { entries, storage: 'locked', unreadable: [] };

  /** Its earlier forms go too. One that came back could not be refused again under the same id. */
  function forget(id: string) {
    removed.add(id);
    if (id.endsWith('+')) forget(id.slice(0, -1));
  }

  function unsent(): Unsent {
    if (entries.length === 0 && !sealed.hasUnopened) return 'none';
    return sealed.isAllStored ? 'kept' : 'lost';
  }

  function notify() {
    // Noted at each change, because the page can be reloaded before it has closed the outbox.
    sessions.noteUnsent(unsent());
    const { status: storage, unreadable } = sealed;
    const isSame = entries === contents.entries && storage === contents.storage;
    if (isSame && unreadable.length === contents.unreadable.length) return;
    contents = { entries, storage, unreadable };
    for (const listener of listeners) listener(contents);
  }

  function update(added: Entry[], { isStored } = { isStored: true }) {
    const candidates = [...new Map([...added, ...entries].map((e) => [e.id, e])).values()];
    const next = fold(discarded.filter(candidates).filter(({ id }) => !removed.has(id)));
    const obsolete = candidates.filter((entry) => !next.includes(entry));
    const fresh = next.filter((entry) => !entries.includes(entry));
    if (fresh.length > 0 || next.length !== entries.length) entries = next;
    for (const { id } of obsolete) forget(id);

    sessions.writeTabValue('journal', entries);
    if (!isStored) sealed.write(fresh);
    sealed.delete(obsolete);
    notify();
  }

  update((sessions.readTabValue('journal') ?? []) as Entry[], { isStored: false });
  if (outboxKey) sealed.unlock(outboxKey);
  const stopListening = discarded.subscribe(() => update([]));

  return {
    add: (entry) => update([entry], { isStored: false }),
    addNew(entry) {
      const successor = supersede(entry, entries, ownLines);
      ownLines.add(originOf(successor));
      update([successor], { isStored: false });
    },
    list: () => sealed.read().then(() => entries),
    remove(ids, options) {
      if (options?.discard) discarded.add(entries.filter(({ id }) => ids.includes(id)));
      ids.forEach(forget);
      sealed.deleteUnreadable(ids);
      update([]);
    },
    subscribe(listener) {
      listeners.add(listener);
      listener(contents);
      return () => void listeners.delete(listener);
    },
    unlock: (key) => sealed.unlock(key),
    async close() {
      update([]); // A sign-out in another tab may have discarded some.
      stopListening();
      await sealed.close();
      return unsent();
    },
  };
}
