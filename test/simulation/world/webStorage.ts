import type { WebStorage } from '../../../src/device/types';
import type { Page } from './page';

const STORAGE_EVENT_DELAY = 5;

/** Web Storage. Values pass through JSON, so nothing is shared by reference. */
export class FakeStorage {
  /** Too full for an outbox entry. The few bytes of a session or a sign-out still fit. */
  isFull = false;
  /** When it last had room again. Infinity while it is full. */
  worksSince = -Infinity;
  readonly #items = new Map<string, string>();
  readonly #listeners = new Set<{ page: Page; hear: (key: string, value: unknown) => void }>();

  constructor(private readonly onChange: (key: string, text: string | null) => void = () => {}) {}

  get(key: string): unknown {
    return JSON.parse(this.#items.get(key) ?? 'null');
  }

  set(key: string, value: unknown, from?: Page) {
    if (this.isFull && /^probe$|\/entry\//.test(key)) return false;
    const text = JSON.stringify(value);
    this.#items.set(key, text);
    this.onChange(key, text);
    for (const listener of this.#listeners) {
      if (listener.page === from) continue;
      const hear = () => this.#listeners.has(listener) && listener.hear(key, JSON.parse(text));
      if (listener.page.alive) listener.page.after(STORAGE_EVENT_DELAY, hear);
      else this.#listeners.delete(listener);
    }
    return true;
  }

  remove(key: string) {
    if (this.#items.delete(key)) this.onChange(key, null);
  }

  keys() {
    return [...this.#items.keys()];
  }

  /** As one page sees it: it hears of every write but its own. */
  viewFor(page: Page): WebStorage {
    return {
      keys: () => this.keys(),
      get: (key) => this.get(key),
      set: (key, value) => this.set(key, value, page),
      remove: (key) => this.remove(key),
      subscribe: (hear) => {
        const listener = { page, hear };
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
    };
  }

  /** All that someone at this browser could read. */
  get contents() {
    return [...this.#items].join('\n');
  }
}
