import type { UnknownAction } from '@reduxjs/toolkit';
import type { Unsent } from '../../../src/domain/session';
import { SECOND } from '../../../src/domain/time';
import { signedIn, signedOut, signOutBegan } from '../../../src/store/auth/slice';
import { selectNeedsOpenTab } from '../../../src/store/outbox/selectors';
import { outboxChanged } from '../../../src/store/outbox/slice';
import { settingsRead } from '../../../src/store/settings/slice';
import { EVERYONE, STUDENTS, type Student } from '../world/college';
import type { Device, Tab } from '../world/device';
import type { Observer, World, Write } from '../world/world';
import { checkOffered } from './dates';
import { describe, Ledger, type Visit } from './ledger';
import { checkRevived } from './refusals';
import { checkClosing, checkScreen } from './screen';
import { StorageChecks } from './storage';
import { checkDevice, checkTab } from './traces';
import { Violation } from './violation';
import { WriteChecks } from './writes';

const SIGN_OUT_REACHES_TABS = SECOND;
const MOST_ACTIONS_AT_ONCE = 1000;

/** Watches a world, keeps its ledger, and throws the first Violation after the current event. */
export class Referee implements Observer {
  readonly ledger: Ledger;
  readonly storage: StorageChecks;
  readonly #writes: WriteChecks;
  readonly #changed = new Set<Tab>();
  /** Tabs in which someone has come or gone. */
  readonly #handedOver = new Set<Tab>();
  /** The kept sign-ins that no sign-out has yet ended. */
  #kept: { device: Device; student: Student; at: number }[] = [];
  readonly #askedToKeep = new Set<Tab>();
  readonly #leavingSince = new Map<Tab, number>();
  #violation: unknown;
  #actionsAtOnce = 0;

  constructor(private readonly world: World) {
    this.ledger = new Ledger(world);
    this.storage = new StorageChecks(world, this.ledger);
    this.#writes = new WriteChecks(world, this.ledger);
  }

  onAskedToKeep(tab: Tab, keep: boolean) {
    if (keep) this.#askedToKeep.add(tab);
    else this.#askedToKeep.delete(tab);
  }

  onKeptSignIn(device: Device, student: Student) {
    if (!device.tabs.some((tab) => this.#askedToKeep.has(tab))) {
      this.#violation ??= new Violation('traces', `${student} was kept signed in, unasked`);
    }
    this.#kept.push({ device, student, at: this.world.scheduler.now });
  }

  onAction(tab: Tab, action: UnknownAction) {
    this.#changed.add(tab);
    if ((this.#actionsAtOnce += 1) > MOST_ACTIONS_AT_ONCE) {
      throw (this.#violation ??= new Violation('running', `${tab.name} dispatches without end`));
    }
    const visit = this.ledger.visits.get(tab);
    if (signedIn.match(action)) this.#onSignedIn(tab, action.payload.user.uid);
    if (signOutBegan.match(action)) this.#leavingSince.set(tab, this.world.scheduler.now);
    if (signedOut.match(action)) this.#onSignedOut(tab, action.payload);
    if (visit && settingsRead.match(action))
      Object.assign(visit, { entries: [], letGo: new Map() });
    if (visit && outboxChanged.match(action)) {
      const { entries } = action.payload;
      for (const { id } of visit.entries) visit.letGo.set(id, this.world.scheduler.now);
      for (const { id } of entries) visit.letGo.delete(id);
      visit.entries = entries;
    }
  }

  onLog(tab: Tab, parts: unknown[]) {
    const bug = parts.find((part) => part instanceof Error && part.name !== 'Error');
    if (bug) this.#violation ??= new Violation('running', `${tab.name} logged ${bug}`);
    this.#changed.add(tab);
  }

  onWrite(write: Write) {
    this.#later(() => this.#writes.check(write));
  }

  onStored(device: Device, place: string, text: string | null) {
    this.#later(() => this.storage.onChange(device, place, text));
  }

  onClosing(tab: Tab) {
    const visit = this.ledger.visits.get(tab);
    if (visit && tab.page?.student) this.#later(() => this.storage.checkVisit(visit));
    this.#endVisit(tab);
  }

  afterEvent() {
    if (this.#violation) throw this.#violation;
    this.#actionsAtOnce = 0;
    for (const tab of this.#changed) this.#look(tab);
    this.#changed.clear();
  }

  /** The checks that can fail by time alone, or by what the office does. */
  afterStep() {
    this.#writes.checkStored();
    this.#checkDevices(this.#kept);
    for (const [visit] of this.#openVisits()) {
      this.storage.checkVisit(visit);
      this.storage.checkTidy(visit);
    }
  }

  /** The device has nothing left to send. A page on a socket that died unused has heard no news. */
  whenQuiet(device: Device) {
    this.afterStep();
    for (const [visit, page] of this.#openVisits()) {
      if (page.device !== device || !page.isInTouch) continue;
      checkRevived(this.ledger, page, visit);
      checkClosing(page, visit);
      checkOffered(page, visit);
    }
  }

  /** Everyone has dealt with what they were shown, and has signed out. */
  atEnd() {
    this.#checkDevices([]);
    const { ledger } = this;
    const lost = ledger.acts.find((act) => !ledger.isDoneWith(act));
    if (lost) throw new Violation('accounted', `${describe(lost)} was lost`);
    for (const act of ledger.acts) {
      if (act.kind !== 'answer' || typeof act.value !== 'string' || !act.value) continue;
      if (this.#writes.holds(act) || act.isRewritten || act.isGivenUp) continue;
      throw new Violation('words', `${describe(act)} vanished`);
    }
  }

  #openVisits() {
    return [...this.ledger.visits.values()].flatMap((visit) =>
      visit.tab.page?.student ? [[visit, visit.tab.page] as const] : [],
    );
  }

  #checkDevices(keptSignIns: { device: Device; student: Student }[]) {
    for (const device of this.world.devices) {
      const kept = keptSignIns.filter((signIn) => signIn.device === device);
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
    visit.hasKey ||= page.state.outbox.storage === 'working' || this.#holdsKey(tab, visit.student);
    checkScreen(this.ledger, page, visit);
    this.storage.checkVisit(visit);
  }

  #holdsKey({ sessionStorage, device }: Tab, student: Student) {
    const session = sessionStorage.get('session') ?? device.localStorage.get('session');
    return JSON.stringify(session).includes(this.world.college.outboxKeyOf(student) ?? 'no key');
  }

  #onSignedIn(tab: Tab, uid: string) {
    const visit = this.ledger.visits.get(tab);
    if (!visit) return this.#beginVisit(tab, uid);
    // A reload can cut a sign-out short, and the new page may start in someone's kept session.
    const hasLeft = (this.#leavingSince.get(tab) ?? -1) > visit.beganAt;
    if (!hasLeft || STUDENTS[visit.student].uid === uid) return;
    this.#endVisit(tab);
    this.#beginVisit(tab, uid);
  }

  #beginVisit(tab: Tab, uid: string) {
    const student = EVERYONE.find((student) => STUDENTS[student].uid === uid)!;
    const { now } = this.world.scheduler;
    const visit: Visit = {
      tab,
      student,
      hasKey: false,
      warned: false,
      beganAt: now,
      entries: [],
      letGo: new Map(),
    };
    this.ledger.visits.set(tab, visit);
    this.#handedOver.add(tab);
  }

  #onSignedOut(tab: Tab, { cause, unsent }: { cause: string; unsent: Unsent }) {
    const visit = this.ledger.visits.get(tab);
    if (visit) this.#later(() => this.#checkTold(visit, unsent));
    this.#endVisit(tab);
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

  #checkTold(visit: Visit, unsent: Unsent) {
    const [lost] = this.storage.atRisk(visit);
    const left =
      lost ?? this.ledger.acts.find((a) => a.visit === visit && !this.ledger.isSettled(a));
    if (left && (unsent === 'none' || (lost && unsent === 'kept'))) {
      throw new Violation('told', `${describe(left)} is unsent, and the page says "${unsent}"`);
    }
  }

  #endVisit(tab: Tab) {
    const visit = this.ledger.visits.get(tab);
    this.ledger.visits.delete(tab);
    if (!visit?.warned) return;
    for (const act of this.storage.inTabAlone(visit)) this.ledger.settle(act, 'unstored');
  }

  /** The store would swallow a violation thrown inside its own call, so it is thrown afterwards. */
  #later(check: () => void) {
    try {
      check();
    } catch (error) {
      this.#violation ??= error;
    }
  }
}
