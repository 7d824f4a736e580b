import type { Student } from './college';
import { Disk } from './disk';
import { Link } from './link';
import { Notebook } from './notes';
import { Page } from './page';
import type { World } from './world';

/** One browser: its tabs share a network, a clock, local storage and IndexedDB. */
export class Device {
  readonly link: Link;
  readonly disk: Disk;
  readonly notes: Notebook;
  readonly tabs: Tab[] = [];

  constructor(
    readonly world: World,
    readonly name: string,
    /** Its clock minus the server's. */
    readonly skew: number,
  ) {
    const onWrite = (text: string) => world.observer.onStored(text);
    this.link = new Link(world);
    this.disk = new Disk(world, onWrite);
    this.notes = new Notebook(onWrite);
  }

  /** All that outlives its tabs. */
  get contents() {
    return `${this.notes.contents}\n${this.disk.contents}`;
  }
}

export class Tab {
  notes = new Notebook();
  /** Null while the tab is closed. */
  page: Page | null = null;
  readonly loads: Page[] = [];
  /** Who is sitting at it, and would sign in if asked to. */
  sitter: Student = 'ann';

  constructor(
    readonly device: Device,
    readonly name: string,
  ) {}

  /** Opens or reloads. A closed tab's session storage comes back only if it is `restored`. */
  load({ restored = false } = {}): Page {
    if (!this.page && !restored) this.notes = new Notebook();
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
