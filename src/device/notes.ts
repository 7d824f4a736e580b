import type { Notes } from './types';

export const keyOf = (name: string) => `module-survey.${name}`;

/** Where cookies are blocked, even naming `localStorage` throws; hence the getter. */
export function webNotes(storage: () => Storage): Notes {
  function attempt<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(storage());
    } catch {
      return null;
    }
  }
  return {
    get: (name) => attempt((s): unknown => JSON.parse(s.getItem(keyOf(name)) ?? 'null')),
    set: (name, value) => attempt((s) => s.setItem(keyOf(name), JSON.stringify(value))) !== null,
    remove: (name) => void attempt((s) => s.removeItem(keyOf(name))),
  };
}

export const tabNotes = webNotes(() => sessionStorage);
export const deviceNotes = webNotes(() => localStorage);
