import type { Student } from './college';
import { Disk } from './disk';
import { Link } from './link';
import { Page } from './page';
import { FakeStorage } from './webStorage';
import type { World } from './world';

/** One browser: its tabs share a network, a clock, local storage and IndexedDB. */
export class Device {
  readonly link: Link;
  readonly disk: Disk;
  readonly localStorage: FakeStorage;
  readonly tabs: Tab[] = [];

  constructor(
    readonly world: World,
    readonly name: string,
    /** Its clock minus the server's. */
    readonly skew: number,
  ) {
    const report = (area: string) => (key: string, text: string | null) =>
      world.observer.onStored(this, `${area}:${key}`, text);
    this.link = new Link(world);
    this.disk = new Disk(world, report('disk'));
    this.localStorage = new FakeStorage(report('local'));
  }

  setLocalStorageFull(isFull: boolean) {
    const { localStorage, world } = this;
    localStorage.isFull = isFull;
    localStorage.worksSince = isFull
      ? Infinity
      : Math.min(localStorage.worksSince, world.scheduler.now);
  }

  /** Garbles every copy of the entries on this device, as a failing disk might. */
  damageEntries() {
    const garbled = { version: 1, sealed: 'garbled' };
    const isEntry = (key: string) => key.includes('/entry/');
    for (const key of this.localStorage.keys().filter(isEntry)) this.localStorage.set(key, garbled);
    for (const key of this.disk.keys().filter(isEntry)) this.disk.set(key, garbled);
  }

  /** All that outlives its tabs. */
  get contents() {
    return `${this.localStorage.contents}\n${this.disk.contents}`;
  }
}

export class Tab {
  sessionStorage = new FakeStorage();
  /** Null while the tab is closed. */
  page: Page | null = null;
  readonly loads: Page[] = [];
  /** Who is sitting at it, and would sign in if asked to. */
  nextStudent: Student = 'ann';

  constructor(
    readonly device: Device,
    readonly name: string,
  ) {}

  /** Opens or reloads. A closed tab's session storage comes back only if it is `restored`. */
  load({ restored = false } = {}): Page {
    if (!this.page && !restored) this.sessionStorage = new FakeStorage();
    this.page?.crash();
    this.page = new Page(this);
    this.loads.push(this.page);
    return this.page;
  }

  close() {
    if (!this.page) return;
    this.device.world.observer.onClosing(this);
    this.page.crash();
    this.page = null;
  }
}
