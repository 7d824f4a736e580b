import type { UnknownAction } from '@reduxjs/toolkit';
import { chanceFrom, type Chance } from './chance';
import { FakeCipher } from './cipher';
import { College, type Student } from './college';
import { startOf, type Calendar } from './dates';
import { Device, Tab } from './device';
import type { Changes } from './echo';
import { QuestionImport } from './questionImport';
import { Scheduler } from './scheduler';

export const TABS = ['phone1', 'phone2', 'laptop1', 'lab1', 'lab2'] as const;
export type TabName = (typeof TABS)[number];
export type DeviceName = 'phone' | 'laptop' | 'lab';

/** A write, as it reaches the server. */
export interface Write {
  /** Whose sign-in it came under. */
  student: Student;
  tab: Tab;
  changes: Changes;
  /** When the store handed it to the SDK. */
  madeAt: number;
  accepted: boolean;
}

/** All that the checks are told. They never change the world. */
export interface Observer {
  onAction(tab: Tab, action: UnknownAction): void;
  onLog(tab: Tab, parts: unknown[]): void;
  onWrite(write: Write): void;
  /** Storage that outlives a tab has changed. Null is a deletion. */
  onStored(device: Device, place: string, text: string | null): void;
  onKeptSignIn(device: Device, student: Student): void;
  onClosing(tab: Tab): void;
  /** An event has been dealt with, and a browser could paint. */
  afterEvent(): void;
}

const NO_OBSERVER = new Proxy({} as Observer, { get: () => () => undefined });

export interface TimelineEvent {
  /** Milliseconds since the start. */
  time: number;
  where: string;
  what: string | UnknownAction;
}

/** Everything outside the store. What happens in it follows from `latencySeed` and the steps alone. */
export class World {
  readonly scheduler: Scheduler;
  readonly college: College;
  readonly questionImport = new QuestionImport(this);
  readonly cipher = new FakeCipher();
  readonly chance: Chance;
  readonly devices: Device[] = [];
  readonly tabs: Tab[] = [];
  readonly timeline: TimelineEvent[] = [];
  /** The ids of the sign-ins that will get no further token. */
  readonly revoked = new Set<string>();
  /** The furthest that any page's idea of the server's clock has been out. */
  worstClockError = 0;
  lastId = '';
  observer = NO_OBSERVER;
  #ids = 0;

  constructor(
    latencySeed: number,
    skews: Partial<Record<DeviceName, number>>,
    calendar: Calendar = 'midSemester',
  ) {
    this.scheduler = new Scheduler(startOf(calendar), () => this.observer.afterEvent());
    this.college = new College(() => this.scheduler.now, calendar);
    this.chance = chanceFrom(latencySeed);
    for (const name of ['phone', 'laptop', 'lab'] as const) {
      const device = new Device(this, name, skews[name] ?? 0);
      const tabs = TABS.filter((tab) => tab.startsWith(name)).map((tab) => new Tab(device, tab));
      device.tabs.push(...tabs);
      this.tabs.push(...tabs);
      this.devices.push(device);
    }
  }

  /** Like a UUID, an id says nothing of when it was made. */
  newId() {
    const scramble = this.chance(36 ** 2, 36 ** 3 - 1).toString(36);
    return (this.lastId = `${scramble}-${(this.#ids += 1)}`);
  }

  noteWrite(write: Write) {
    const short = (path: string) => path.replace(/^Survey\/.*?\/Semester\d[-/]/, '');
    const changes = write.changes.map(([path, value]) => `${short(path)}=${JSON.stringify(value)}`);
    const refuses = this.questionImport.isPaused ? 'refuses, in a pause,' : 'refuses';
    this.note('server', `${write.accepted ? 'accepts' : refuses} ${changes.join(' ')}`);
    this.observer.onWrite(write);
  }

  note(where: string, what: TimelineEvent['what']) {
    this.timeline.push({ time: this.scheduler.now - startOf(this.college.calendar), where, what });
  }
}
