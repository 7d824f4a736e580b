import type { IndexedDb } from '../../../src/device/types';
import type { Page } from './page';
import type { World } from './world';

export type DiskHealth = 'working' | 'failing' | 'full' | 'hanging';

/**
 * A device's IndexedDB. Transactions take time, run in the order they began and are atomic. One
 * whose page has gone may or may not commit. A hanging disk resumes where it stopped.
 */
export class Disk {
  /** When it last recovered. Infinity while it does not work. */
  worksSince = -Infinity;
  #health: DiskHealth = 'working';
  #busy = false;
  readonly #records = new Map<string, string>();
  readonly #transactions: (() => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly onChange: (key: string, text: string | null) => void,
  ) {}

  setHealth(health: DiskHealth) {
    this.#health = health;
    const { now } = this.world.scheduler;
    this.worksSince = health === 'working' ? Math.min(this.worksSince, now) : Infinity;
    this.#runNext();
  }

  get hasFailed() {
    return this.worksSince > -Infinity;
  }

  /** All that someone at this browser could read. */
  get contents() {
    return [...this.#records].join('\n');
  }

  keys() {
    return [...this.#records.keys()].sort();
  }

  set(key: string, value: unknown) {
    this.#records.set(key, JSON.stringify(value));
    this.onChange(key, this.#records.get(key)!);
  }

  viewFor(page: Page): IndexedDb {
    const records = this.#records;
    return {
      keys: () => this.#transact(page, () => this.keys()),
      getMany: (keys) =>
        this.#transact(page, () =>
          keys.map((key) => (records.has(key) ? JSON.parse(records.get(key)!) : undefined)),
        ),
      setMany: (items) =>
        this.#transact(page, () => {
          if (this.#health === 'full') throw new Error('The disk is full.');
          for (const [key, value] of items) this.set(key, value);
        }),
      deleteMany: (keys) =>
        this.#transact(page, () => {
          for (const key of keys) if (records.delete(key)) this.onChange(key, null);
        }),
    };
  }

  #transact<T>(page: Page, operation: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#transactions.push(() => {
        if (!page.alive && this.world.chance(0, 1) === 0) return;
        try {
          if (this.#health === 'failing') throw new Error('The connection to IndexedDB is lost.');
          const result = operation();
          page.after(0, () => resolve(result));
        } catch (error) {
          page.after(0, () => reject(error));
        }
      });
      this.#runNext();
    });
  }

  #runNext() {
    if (this.#busy || this.#health === 'hanging' || this.#transactions.length === 0) return;
    this.#busy = true;
    const { scheduler, chance } = this.world;
    scheduler.after(chance(0, 9) === 0 ? chance(20, 150) : chance(1, 12), () => {
      this.#busy = false;
      if (this.#health !== 'hanging') this.#transactions.shift()?.();
      this.#runNext();
    });
  }
}
