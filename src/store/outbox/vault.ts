import type { Device } from '../../device/types';
import type { Entry } from '../../domain/entry';
import { isObject } from '../../domain/values';
import type { Session } from '../auth/session';

/** The version of the sealed records, and of the entries inside them. */
export const OUTBOX_FORMAT = 1;

interface SealedRecord {
  version: number;
  sealed: string;
}

/**
 * One student's things on a disk that others use too, sealed under their `OutboxKey`:
 *
 *   IndexedDB      {uid}/entry/{id}   one record per entry, so tabs never overwrite each other
 *   IndexedDB      {uid}/snapshot     the survey, for a student who is kept signed in
 *   local storage  spare.{uid}        records that IndexedDB would not take when a session ended
 *
 * It knows nothing of sending or retries. It never deletes an entry that this tab has not held,
 * so a record of another tab, another key or a newer format is left as it is.
 */
export class Vault {
  readonly #device: Device;
  readonly #session: Session;
  readonly #entryPrefix: string;
  readonly #snapshotKey: string;
  readonly #spareNote: string;
  readonly #held = new Set<string>();
  #lastOperation: Promise<unknown> = Promise.resolve();

  constructor(device: Device, session: Session) {
    this.#device = device;
    this.#session = session;
    this.#entryPrefix = `${session.user.uid}/entry/`;
    this.#snapshotKey = `${session.user.uid}/snapshot`;
    this.#spareNote = `spare.${session.user.uid}`;
  }

  get hasKey(): boolean {
    return this.#session.outboxKey !== undefined;
  }

  /** Marks entries as this tab's business: when they are no longer mirrored, they are deleted. */
  hold(entries: Entry[]): void {
    for (const { id } of entries) this.#held.add(id);
  }

  /** The stored entries that this tab has not held. */
  readUnheld(): Promise<Entry[]> {
    return this.#inTurn(async () => {
      const ids = (await this.#storedIds()).filter((id) => !this.#held.has(id));
      return this.#openEntries(await this.#device.shelf.getMany(ids.map(this.#keyOf)));
    });
  }

  /** Stores these entries, and only then deletes those that are done. True if any was new. */
  mirror(entries: Entry[]): Promise<boolean> {
    this.hold(entries);
    const done = new Set(this.#held);
    for (const { id } of entries) done.delete(id);
    return this.#inTurn(async () => {
      const { shelf } = this.#device;
      const stored = await this.#storedIds();
      const records = await Promise.all(
        entries
          .filter(({ id }) => !stored.includes(id))
          .map(async (entry): Promise<[string, unknown]> => [
            this.#keyOf(entry.id),
            await this.#seal(entry),
          ]),
      );
      if (records.length > 0) await shelf.setMany(records);
      const obsolete = stored.filter((id) => done.has(id));
      if (obsolete.length > 0) await shelf.deleteMany(obsolete.map(this.#keyOf));
      return records.length > 0;
    });
  }

  readSpare(): Promise<Entry[]> {
    return this.#openEntries(Object.values(this.#spare()));
  }

  async addSpare(entries: Entry[]): Promise<void> {
    const added = await Promise.all(
      entries.map(async (entry) => [entry.id, await this.#seal(entry)] as const),
    );
    const spare = { ...this.#spare(), ...Object.fromEntries(added) };
    if (!this.#device.deviceNotes.set(this.#spareNote, spare)) {
      throw new Error('This browser has nowhere to keep the unsent answers.');
    }
  }

  /** Drops the spare records that this tab has held and no longer needs. */
  pruneSpare(needed: Entry[]): void {
    const records = Object.entries(this.#spare());
    const kept = records.filter(([id]) => !this.#held.has(id) || needed.some((e) => e.id === id));
    if (kept.length === records.length) return;
    if (kept.length === 0) this.#device.deviceNotes.remove(this.#spareNote);
    else this.#device.deviceNotes.set(this.#spareNote, Object.fromEntries(kept));
  }

  readSnapshot(): Promise<unknown> {
    return this.#inTurn(async () => {
      const [record] = await this.#device.shelf.getMany([this.#snapshotKey]);
      return record === undefined ? null : this.#open(record);
    });
  }

  writeSnapshot(snapshot: unknown): Promise<void> {
    return this.#inTurn(async () =>
      this.#device.shelf.setMany([[this.#snapshotKey, await this.#seal(snapshot)]]),
    );
  }

  deleteSnapshot(): Promise<void> {
    return this.#inTurn(() => this.#device.shelf.deleteMany([this.#snapshotKey]));
  }

  /** Operations run one at a time, so that a slow write cannot land after its own deletion. */
  #inTurn<T>(operation: () => Promise<T>): Promise<T> {
    const result = this.#lastOperation.then(operation, operation);
    this.#lastOperation = result;
    return result;
  }

  readonly #keyOf = (id: string) => this.#entryPrefix + id;

  async #storedIds(): Promise<string[]> {
    return (await this.#device.shelf.keys())
      .filter((key) => key.startsWith(this.#entryPrefix))
      .map((key) => key.slice(this.#entryPrefix.length));
  }

  #spare(): Record<string, unknown> {
    const note = this.#device.deviceNotes.get(this.#spareNote);
    return isObject(note) ? note : {};
  }

  #key(): string {
    const key = this.#session.outboxKey;
    if (key === undefined) throw new Error('The server has not given the outbox key.');
    return key;
  }

  async #seal(value: unknown): Promise<SealedRecord> {
    const sealed = await this.#device.cipher.seal(this.#key(), JSON.stringify(value));
    return { version: OUTBOX_FORMAT, sealed };
  }

  async #open(record: unknown): Promise<unknown> {
    const { version, sealed } = record as SealedRecord;
    if (version !== OUTBOX_FORMAT) throw new Error(`Outbox format ${version} is not known.`);
    return JSON.parse(await this.#device.cipher.open(this.#key(), sealed));
  }

  async #openEntries(records: unknown[]): Promise<Entry[]> {
    const entries: Entry[] = [];
    // A record is undefined if another tab deleted it between our listing and our reading.
    for (const record of records.filter((record) => record !== undefined)) {
      try {
        entries.push((await this.#open(record)) as Entry);
      } catch (error) {
        this.#device.log.warn('Left a stored entry that could not be opened.', error);
      }
    }
    return entries;
  }
}
