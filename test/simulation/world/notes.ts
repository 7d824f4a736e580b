import type { Notes } from '../../../src/device/types';

/** Web Storage. Values pass through JSON, so nothing is shared by reference. */
export class Notebook implements Notes {
  readonly #notes = new Map<string, string>();

  constructor(private readonly onWrite: (text: string) => void = () => undefined) {}

  get(name: string): unknown {
    return JSON.parse(this.#notes.get(name) ?? 'null');
  }

  set(name: string, value: unknown) {
    const text = JSON.stringify(value);
    this.#notes.set(name, text);
    this.onWrite(text);
    return true;
  }

  remove(name: string) {
    this.#notes.delete(name);
  }

  /** All that someone at this browser could read. */
  get contents() {
    return [...this.#notes].join('\n');
  }
}
