import type { Cipher } from '../../../src/device/types';

/** A perfect cipher: sealed text is a ticket, and only the key that got the ticket redeems it. */
export class Cloakroom {
  readonly #items: { key: string; text: string }[] = [];
  #keys = 0;

  cipher(later: <T>(result: () => T) => Promise<T>): Cipher {
    return {
      newKey: () => `${`Key${(this.#keys += 1)}`.padEnd(43, 'x')}=`,
      seal: (key, text) => later(() => `sealed#${this.#items.push({ key, text }) - 1}`),
      open: (key, sealed) =>
        later(() => {
          const [item] = this.itemsIn(sealed);
          if (item?.key !== key) throw new Error('The key does not fit.');
          return item.text;
        }),
    };
  }

  /** For the checks, which may look inside everything. */
  itemsIn(stored: string) {
    return Array.from(stored.matchAll(/sealed#(\d+)/g), ([, n]) => this.#items[Number(n)]!);
  }
}
