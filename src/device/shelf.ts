import { createStore, delMany, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import type { Shelf } from './types';

export function indexedDbShelf(): Shelf {
  let store: UseStore | undefined;

  async function use<T>(operation: (store: UseStore) => Promise<T>): Promise<T> {
    try {
      return await operation((store ??= createStore('module-survey', 'outbox')));
    } catch (error) {
      store = undefined; // Safari can lose the connection in mid-use; the next call opens another.
      throw error;
    }
  }

  return {
    keys: () => use((store) => keys<string>(store)),
    getMany: (names) => use((store) => getMany<unknown>(names, store)),
    setMany: (items) => use((store) => setMany(items, store)),
    deleteMany: (names) => use((store) => delMany(names, store)),
  };
}
