/** What the sagas need from the browser. Tests and the simulation supply their own. */

type Stop = () => void;

export interface Clock {
  now(): number;
  setTimer(delay: number, done: () => void): Stop;
}

/** Web Storage: small, and the only kind of write that survives an immediate reload. */
export interface Notes {
  get(name: string): unknown;
  /** False when the browser would not store it. */
  set(name: string, value: unknown): boolean;
  remove(name: string): void;
}

/** IndexedDB. Any call may fail or hang. */
export interface Shelf {
  keys(): Promise<string[]>;
  getMany(keys: string[]): Promise<unknown[]>;
  setMany(items: [string, unknown][]): Promise<void>;
  deleteMany(keys: string[]): Promise<void>;
}

export interface Cipher {
  newKey(): string;
  seal(key: string, text: string): Promise<string>;
  /** Rejects under any other key. */
  open(key: string, sealed: string): Promise<string>;
}

/** A message only says where to look, so a tab learns nothing about another tab's student. */
export type TabMessage = 'signedIn' | 'signedOut' | 'outboxChanged';

export interface Tabs {
  tell(message: TabMessage): void;
  listen(message: TabMessage, heard: () => void): Stop;
}

export interface Device {
  clock: Clock;
  newId: () => string;
  /** Session storage: this tab's alone. */
  tabNotes: Notes;
  /** Local storage: shared by every tab, and by everyone who uses this browser. */
  deviceNotes: Notes;
  shelf: Shelf;
  cipher: Cipher;
  tabs: Tabs;
  watchActivity: (next: () => void) => Stop;
  /** Whether the site itself, and not a captive portal, answers within the time. */
  probe: (timeout: number) => Promise<boolean>;
  log: Pick<Console, 'info' | 'warn' | 'error'>;
}
