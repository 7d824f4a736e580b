import type { Entry } from '../../../src/domain/entry';
import { SECOND } from '../../../src/domain/time';
import { EVERYONE, type Student } from '../world/college';
import type { Device } from '../world/device';
import type { World } from '../world/world';
import { describe, type Act, type Ledger, type Visit } from './ledger';
import { Violation } from './violation';

/** How long a sound IndexedDB may take over a write or a delete. */
const TIME_TO_WRITE = 2 * SECOND;

/** How long a page may take to notice that a store works again: its longest wait, and a timeout. */
export const TIME_TO_RECOVER = 35 * SECOND;

interface Stored {
  student: Student;
  id: string;
  acts: Act[];
  isRefused: boolean;
  at: number;
}

/** Follows what each device's shared storage holds, write by write and delete by delete. */
export class StorageChecks {
  readonly #stored = new Map<Device, Map<string, Stored>>();

  constructor(
    private readonly world: World,
    private readonly ledger: Ledger,
  ) {
    for (const device of world.devices) this.#stored.set(device, new Map());
  }

  onChange(device: Device, place: string, text: string | null) {
    if (!place.includes('/entry/')) return;
    if (text === null) return this.#onDelete(device, place);
    const { cipher, college, scheduler } = this.world;
    const [item] = cipher.itemsIn(text);
    const student = EVERYONE.find((student) => college.outboxKeyOf(student) === item?.key);
    if (!item || !student) return void this.#stored.get(device)!.delete(place);
    const entry = JSON.parse(item.text) as Entry;
    const acts = this.ledger.actsBehind(student, entry);
    const isRefused = entry.refusal !== undefined;
    this.#stored
      .get(device)!
      .set(place, { student, id: entry.id, acts, isRefused, at: scheduler.now });
    if (!isRefused) for (const act of acts) act.storedAt ??= scheduler.now;
  }

  /** The acts that would be lost if this visit's tab closed now. */
  atRisk(visit: Visit) {
    return this.ledger.acts.filter(
      (act) => act.visit === visit && !this.#isStored(act) && !this.ledger.isSettled(act),
    );
  }

  /** What the page holds and its device does not. Only this may be lost under the warning. */
  inTabAlone({ student, entries, tab }: Visit) {
    const storedIds = [...this.#stored.get(tab.device)!.values()].map(({ id }) => id);
    // The entry that delivered a comment is due for deletion, so it does not keep a refused copy.
    const isKept = (entry: Entry, act: Act) =>
      entry.refusal && act.fate === 'arrived'
        ? storedIds.includes(entry.id)
        : this.#isStored(act, tab.device);
    return entries.flatMap((entry) =>
      this.ledger.actsBehind(student, entry).filter((act) => !isKept(entry, act)),
    );
  }

  /** An act may be in its tab alone only under the warning, and only while storage fails. */
  checkVisit(visit: Visit) {
    const { localStorage, disk } = visit.tab.device;
    const { now } = this.world.scheduler;
    for (const act of this.atRisk(visit)) {
      if (!visit.warned) {
        throw new Violation('durable', `${describe(act)} is unstored, unannounced`);
      }
      const failed = ({ worksSince }: { worksSince: number }) =>
        worksSince >= act.queuedAt && worksSince > now - TIME_TO_RECOVER;
      const isWriting = now - act.queuedAt < TIME_TO_WRITE;
      const hasCause =
        failed(localStorage) && (isWriting || disk.worksSince > now - TIME_TO_RECOVER);
      if (visit.hasKey && !hasCause) {
        const where = failed(localStorage) ? 'IndexedDB' : 'local storage';
        throw new Violation('durable', `${describe(act)} is not stored, though ${where} works`);
      }
    }
  }

  /** An entry that a page has let go must leave a sound device, unless another tab stores it anew. */
  checkTidy({ tab: { device }, student, letGo, hasKey }: Visit) {
    const { now } = this.world.scheduler;
    if (!hasKey || device.disk.worksSince > now - TIME_TO_RECOVER) return;
    for (const stored of this.#stored.get(device)!.values()) {
      const at = letGo.get(stored.id) ?? Infinity;
      const isAnothers =
        stored.at > at && device.tabs.filter(({ loads }) => loads.length).length > 1;
      if (stored.student === student && now - at > TIME_TO_WRITE && !isAnothers) {
        const what = stored.acts[0] ? describe(stored.acts[0]) : stored.id;
        throw new Violation('tidy', `${what} is still stored`);
      }
    }
  }

  #onDelete(device: Device, place: string) {
    const stored = this.#stored.get(device)!;
    const { student } = stored.get(place) ?? {};
    const covered = this.ledger.acts.filter(
      (act) =>
        act.storedAt !== undefined &&
        act.visit.student === student &&
        act.visit.tab.device === device &&
        this.#isStored(act),
    );
    stored.delete(place);
    const lost = covered.find((act) => !this.#isStored(act) && !this.ledger.isDoneWith(act));
    if (lost) throw new Violation('durable', `the last copy of ${describe(lost)} was deleted`);
  }

  /** Whether the device holds the act, or an entry that takes its place. */
  #isStored(act: Act, device = act.visit.tab.device) {
    const standsFor = (other: Act, isRefused: boolean) => {
      if (act.module !== other.module) return false;
      // A refused submission is not sent by itself, so it cannot do the work of a later click.
      if (act.kind === 'submission' || other.kind === 'submission') {
        return act.kind === other.kind && !(isRefused && other.order < act.order);
      }
      // Only its writer can replace a comment, by changing it.
      if (typeof act.value === 'string' && act.value && !act.isRewritten) return act === other;
      return act.question === other.question && !this.ledger.isNewer(act, other);
    };
    return [...this.#stored.get(device)!.values()].some(
      ({ student, acts, isRefused }) =>
        student === act.visit.student && acts.some((other) => standsFor(other, isRefused)),
    );
  }
}
