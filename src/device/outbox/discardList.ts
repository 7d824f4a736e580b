import { draftsOf, originOf, type Entry } from '../../domain/entry';
import type { WebStorage } from '../types';

const KEY = 'discarded';
const LONGEST = 1000;

/**
 * The entries that students chose to discard or dismiss. Copies can outlive that choice: in a tab
 * that is closed or frozen, or in an IndexedDB that would not delete. The list names nobody. It has
 * origins and times, and so also covers the drafts that each entry replaced.
 */
export function discardList(localStorage: WebStorage) {
  const read = () => (localStorage.get(KEY) ?? []) as [origin: string, at: number][];

  /** Format 1 listed them, without times, beside the count of sign-outs. */
  function readFormat1(): [string, number][] {
    const signOut = localStorage.get('signOut') as { discarded?: string[] } | null;
    return (signOut?.discarded ?? []).map((id) => [id, Infinity]);
  }

  return {
    add(entries: Entry[]): void {
      const added = entries.flatMap((entry) => Object.entries(draftsOf(entry)));
      if (added.length > 0) localStorage.set(KEY, [...read(), ...added].slice(-LONGEST));
    },

    /** Those of the entries that have not been discarded. */
    filter(entries: Entry[]): Entry[] {
      const list = [...readFormat1(), ...read()];
      const covers = (entry: Entry, origin = originOf(entry)) =>
        list.some(([listed, at]) => listed === origin && at >= entry.at);
      return entries.filter((entry) => !covers(entry));
    },

    subscribe: (listener: () => void) =>
      localStorage.subscribe((key) => {
        if (key === KEY) listener();
      }),
  };
}
