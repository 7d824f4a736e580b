import { backoff } from '../../domain/backoff';
import { draftsOf, slotsOf, type Entry, type OutboxContents } from '../../domain/entry';
import { seal, unseal } from '../seal';
import type { Browser } from '../types';
import { recordsOf, type Records } from './records';

interface Listener {
  onFound: (entries: Entry[]) => void;
  onChange: () => void;
}

/**
 * The entries that outlive a tab, sealed under their owner's key. Each is written to local storage
 * and to IndexedDB, and either copy is enough. What IndexedDB fails to do is tried again.
 */
export class SealedEntries {
  unreadable: string[] = [];
  /** Undefined until the server has answered, and null if it refused. */
  private key: string | null | undefined;
  private readonly storage;
  private readonly works = { local: true, database: true };
  /** Entries of which there is no copy yet. */
  private readonly unstored = new Map<string, Entry>();
  /** The ids that are still to be deleted, with their slots. */
  private readonly obsolete = new Map<string, string[]>();
  private readonly opened = new Set<string>();
  private readonly pending = new Set<Promise<void>>();
  private readonly stopListening;
  private cancelRetry?: () => void;
  private failures = 0;
  private isClosed = false;

  constructor(
    private readonly browser: Browser,
    uid: string,
    private readonly listener: Listener,
  ) {
    this.storage = recordsOf(browser, uid);
    this.stopListening = this.storage.local.subscribe((records) => this.open(records));
  }

  get status(): OutboxContents['storage'] {
    if (this.key === undefined) return 'locked';
    return this.key && this.works.local && this.works.database ? 'working' : 'failing';
  }

  get isAllStored(): boolean {
    return this.unstored.size === 0;
  }

  /** Whether an earlier session left entries, which this one has had no key to open. */
  get hasUnopened(): boolean {
    return !this.key && this.storage.local.read().length > 0;
  }

  unlock(key: string | null): void {
    this.key = key;
    this.works.local = this.storage.local.hasRoom();
    this.flush();
    void this.read();
    this.listener.onChange();
  }

  /** Reports what is stored through `onFound`: local storage at once, and then IndexedDB. */
  async read(): Promise<void> {
    if (!this.key) return;
    this.open(this.storage.local.read());
    await this.useDatabase(this.storage.database.read().then((records) => this.open(records)));
  }

  /** Stores these entries, along with any that an earlier write failed to store. */
  write(added: Entry[]): void {
    const { key, storage, browser } = this;
    for (const entry of added) this.unstored.set(entry.id, entry);
    const entries = [...this.unstored.values()];
    if (!key || entries.length === 0) return;
    const records: Records = entries.map((entry) => [entry.id, seal(browser.cipher, key, entry)]);
    const markStored = () => entries.forEach(({ id }) => this.unstored.delete(id));

    this.works.local = storage.local.write(records);
    if (this.works.local) markStored();
    void this.useDatabase(
      storage.database.write(records).then(() => {
        // Only a write shows that IndexedDB works: a full disk still reads and deletes.
        this.works.database = true;
        this.failures = 0;
        markStored();
        this.deleteObsolete();
      }),
    );
  }

  delete(entries: Entry[]): void {
    for (const entry of entries) {
      this.unstored.delete(entry.id);
      this.obsolete.set(entry.id, slotsOf(entry));
    }
    this.deleteObsolete();
  }

  /** An entry that was replaced is deleted only once its replacement has been stored. */
  private deleteObsolete(): void {
    const taken = [...this.unstored.values()].flatMap((entry) => [
      ...slotsOf(entry),
      ...Object.keys(draftsOf(entry)),
    ]);
    const due = [...this.obsolete].filter(([, slots]) => !slots.some((s) => taken.includes(s)));
    if (due.length === 0) return;
    const ids = due.map(([id]) => id);
    for (const id of ids) this.obsolete.delete(id);
    this.storage.local.delete(ids);
    void this.useDatabase(this.storage.database.delete(ids), () => {
      for (const [id, slots] of due) this.obsolete.set(id, slots);
    });
  }

  deleteUnreadable(ids: string[]): void {
    for (const id of ids) if (this.unreadable.includes(id)) this.obsolete.set(id, []);
    this.unreadable = this.unreadable.filter((id) => !ids.includes(id));
  }

  /** Makes a last try at what is outstanding. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.stopListening();
    this.cancelRetry?.();
    this.flush();
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  private flush(): void {
    this.write([]);
    this.deleteObsolete();
  }

  private open(records: Records): void {
    if (!this.key || this.isClosed) return;
    const entries: Entry[] = [];
    const unreadable = new Set(this.unreadable);
    // A record is missing if another tab deleted it between our listing and our reading.
    for (const [id, record] of records.filter(([, record]) => record)) {
      try {
        entries.push(unseal(this.browser.cipher, this.key, record) as Entry);
        this.opened.add(id);
      } catch (error) {
        this.browser.log.warn(error);
        if (!this.obsolete.has(id)) unreadable.add(id);
      }
    }
    this.unreadable = [...unreadable].filter((id) => !this.opened.has(id));
    if (entries.length > 0) this.listener.onFound(entries);
  }

  private useDatabase(operation: Promise<void>, onFailure?: () => void): Promise<void> {
    const settled = operation
      .catch((error: unknown) => {
        this.browser.log.warn(error);
        this.works.database = false;
        onFailure?.();
        this.retryLater();
      })
      .then(() => {
        this.pending.delete(settled);
        this.listener.onChange();
      });
    this.pending.add(settled);
    return settled;
  }

  private retryLater(): void {
    if (this.cancelRetry || this.isClosed) return;
    this.cancelRetry = this.browser.clock.setTimer(backoff(this.failures++), () => {
      this.cancelRetry = undefined;
      this.flush();
      void this.read();
    });
  }
}
