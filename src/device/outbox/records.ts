import { inTime } from '../indexedDb';
import type { Browser } from '../types';

/** Sealed entries by their ids. */
export type Records = [id: string, record: unknown][];

/**
 * The two places that hold a student's sealed entries. Both have one record for each entry, under
 * `{uid}/entry/{id}`, so that tabs never overwrite each other.
 */
export function recordsOf({ localStorage, indexedDb, clock }: Browser, uid: string) {
  const prefix = `${uid}/entry/`;
  const keyOf = (id: string) => prefix + id;
  const idsOf = (keys: string[]) =>
    keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

  /** Local storage. A write is done at once, but a browser that crashes can lose the last ones. */
  const local = {
    read(): Records {
      // Format 1 kept the records that IndexedDB had refused together, under one key.
      const spare = Object.entries(localStorage.get(`spare.${uid}`) ?? {});
      if (local.write(spare)) localStorage.remove(`spare.${uid}`);
      const ids = idsOf(localStorage.keys());
      return [...spare, ...ids.map((id): Records[number] => [id, localStorage.get(keyOf(id))])];
    },
    write: (records: Records) => records.every(([id, value]) => localStorage.set(keyOf(id), value)),
    delete: (ids: string[]) => ids.forEach((id) => localStorage.remove(keyOf(id))),
    /** Tries a write of the size of a rating, so that a student can be warned before answering. */
    hasRoom(): boolean {
      const written = localStorage.set('probe', 'x'.repeat(400));
      localStorage.remove('probe');
      return written;
    },
    subscribe: (listener: (records: Records) => void) =>
      localStorage.subscribe((key, value) => {
        for (const id of idsOf([key])) listener([[id, value]]);
      }),
  };

  /** IndexedDB. A write takes a few milliseconds, and then survives a crash. */
  const database = {
    async read(): Promise<Records> {
      const ids = idsOf(await inTime(clock, indexedDb.keys()));
      const values = ids.length > 0 ? await inTime(clock, indexedDb.getMany(ids.map(keyOf))) : [];
      return ids.map((id, index) => [id, values[index]]);
    },
    write: (records: Records) =>
      inTime(clock, indexedDb.setMany(records.map(([id, value]) => [keyOf(id), value]))),
    delete: (ids: string[]) => inTime(clock, indexedDb.deleteMany(ids.map(keyOf))),
  };

  return { local, database };
}
