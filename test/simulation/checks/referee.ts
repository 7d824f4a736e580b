import type { UnknownAction } from '@reduxjs/toolkit';
import type { Entry } from '../../../src/domain/entry';
import { SECOND } from '../../../src/domain/time';
import { signedIn, signedOut, signOutBegan } from '../../../src/store/auth/slice';
import { selectNeedsOpenTab } from '../../../src/store/outbox/selectors';
import { settingsRead } from '../../../src/store/settings/slice';
import { EVERYONE, STUDENTS, type Student } from '../world/college';
import type { Device, Tab } from '../world/device';
import type { Observer, World, Write } from '../world/world';
import { Ledger, type Act, type Visit } from './ledger';
import { checkScreen } from './screen';
import { checkDevice, checkTab } from './traces';
import { Violation } from './violation';
import { WriteChecks } from './writes';

/** How long an answer may be in its tab alone before the student must be told so. */
const TIME_TO_WARN = 10 * SECOND;
const SIGN_OUT_REACHES_TABS = SECOND;
const MOST_ACTIONS_AT_ONCE = 1000;

/** Watches a world, keeps its ledger, and throws the first Violation when the world next rests. */
export class Referee implements Observer {
  readonly ledger: Ledger;
  readonly #writes: WriteChecks;
  readonly #changed = new Set<Tab>();
  /** Tabs in which someone has come or gone. */
  readonly #handedOver = new Set<Tab>();
  /** The kept sign-ins that no sign-out has yet ended. */
  #kept: { device: Device; student: Student; at: number }[] = [];
  readonly #leavingSince = new Map<Tab, number>();
  #violation: unknown;
  #actionsAtOnce = 0;

  constructor(private readonly world: World) {
    this.ledger = new Ledger(world);
    this.#writes = new WriteChecks(this.ledger);
  }

  onKeptSignIn(device: Device, student: Student) {
    this.#kept.push({ device, student, at: this.world.scheduler.now });
  }

  onAction(tab: Tab, action: UnknownAction) {
    this.#changed.add(tab);
    if ((this.#actionsAtOnce += 1) > MOST_ACTIONS_AT_ONCE) {
      throw (this.#violation ??= new Violation('running', `${tab.name} dispatches without end`));
    }
    const visit = this.ledger.visits.get(tab);
    if (signedIn.match(action) && !visit) this.#beginVisit(tab, action.payload.user.uid);
    if (signOutBegan.match(action)) this.#leavingSince.set(tab, this.world.scheduler.now);
    if (signedOut.match(action)) this.#onSignedOut(tab, action.payload);
    if (visit && settingsRead.match(action)) visit.loadedAt = this.world.scheduler.now;
    if (visit && action.type === 'outbox/keyReceived') visit.hasKey = true;
  }

  onLog(tab: Tab, parts: unknown[]) {
    const bug = parts.find((part) => part instanceof Error && part.name !== 'Error');
    if (bug) this.#violation ??= new Violation('running', `${tab.name} logged ${bug}`);
    this.#changed.add(tab);
  }

  onWrite(write: Write) {
    const changes = write.changes.map(([path, value]) => {
      return `${path.replace(/^Survey\/.*?\/.*?\//, '')}=${JSON.stringify(value)}`;
    });
    this.world.note('server', `${write.accepted ? 'accepts' : 'refuses'} ${changes.join(' ')}`);
    try {
      this.#writes.check(write);
    } catch (error) {
      this.#violation ??= error;
    }
  }

  onStored(stored: string) {
    const { cloakroom, college, scheduler } = this.world;
    for (const { key, text } of cloakroom.itemsIn(stored)) {
      const owner = EVERYONE.find((student) => college.outboxKeyOf(student) === key);
      const entry = JSON.parse(text) as Entry;
      const act = owner && entry.kind && !entry.refusal && this.ledger.actBehind(owner, entry);
      if (act) act.storedAt ??= scheduler.now;
    }
  }

  onClosing(tab: Tab) {
    const { now } = this.world.scheduler;
    this.#endVisit(
      tab,
      ({ queuedAt }, { warned, loadedAt }) =>
        warned || now - Math.max(queuedAt, loadedAt) < TIME_TO_WARN,
    );
  }

  onRest() {
    if (this.#violation) throw this.#violation;
    this.#actionsAtOnce = 0;
    for (const tab of this.#changed) this.#look(tab);
    this.#changed.clear();
  }

  checkDevices({ allSignedOut = false } = {}) {
    for (const device of this.world.devices) {
      const kept = allSignedOut ? [] : this.#kept.filter((signIn) => signIn.device === device);
      checkDevice(
        device,
        kept.map(({ student }) => student),
      );
    }
  }

  #look(tab: Tab) {
    const { page } = tab;
    if (!page) return;
    if (!page.app.task.isRunning()) {
      throw new Violation('running', `${tab.name}'s sagas died of ${page.app.task.error()}`);
    }
    if (page.state.auth.status === 'unknown') return;
    if (this.#handedOver.delete(tab)) checkTab(page);
    const visit = this.ledger.visits.get(tab);
    if (!visit) return;
    if (page.student !== visit.student) {
      throw new Violation('owner', `${tab.name} changed student with no sign-out`);
    }
    visit.warned = selectNeedsOpenTab(page.state);
    checkScreen(this.ledger, page, visit);
  }

  #beginVisit(tab: Tab, uid: string) {
    const student = EVERYONE.find((student) => STUDENTS[student].uid === uid)!;
    const key = this.world.college.outboxKeyOf(student);
    const hasKey = key !== null && (tab.notes.contents + tab.device.notes.contents).includes(key);
    const { now } = this.world.scheduler;
    const visit = { tab, student, hasKey, warned: false, beganAt: now, loadedAt: now };
    this.ledger.visits.set(tab, visit);
    this.#handedOver.add(tab);
  }

  #onSignedOut(tab: Tab, cause: string) {
    this.#endVisit(tab, (_, { hasKey }) => !hasKey);
    this.#handedOver.add(tab);
    if (cause !== 'button') return;
    const since = this.#leavingSince.get(tab)!;
    this.#kept = this.#kept.filter(({ device, at }) => device !== tab.device || at >= since);
    const visits = [...this.ledger.visits.values()].filter(
      (visit) => visit.tab.device === tab.device && visit.beganAt < since,
    );
    this.world.scheduler.after(SIGN_OUT_REACHES_TABS, () => {
      const stayed = visits.find((v) => v === this.ledger.visits.get(v.tab) && v.tab.page?.student);
      if (stayed) throw new Violation('traces', `the sign-out did not reach ${stayed.tab.name}`);
    });
  }

  #endVisit(tab: Tab, mayBeLost: (act: Act, visit: Visit) => boolean) {
    const visit = this.ledger.visits.get(tab);
    this.ledger.visits.delete(tab);
    for (const act of this.ledger.acts) {
      const inTabAlone = act.visit === visit && !act.fate && act.storedAt === undefined;
      if (inTabAlone && mayBeLost(act, act.visit)) this.ledger.settle(act, 'unstored');
    }
  }
}
