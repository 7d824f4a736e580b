import type { Middleware, UnknownAction } from '@reduxjs/toolkit';
import { createDevice } from '../../../src/device/device';
import { askedOf } from '../../../src/domain/lecturer';
import { selectIsEditable, selectModules } from '../../../src/store/modules/selectors';
import { selectLabel } from '../../../src/store/period/selectors';
import { selectQuestions } from '../../../src/store/questionnaire/selectors';
import type { Services } from '../../../src/store/services';
import { startStore } from '../../../src/store/store';
import { EVERYONE, SETTINGS, STUDENTS } from './college';
import type { Device, Tab } from './device';
import { SdkFirebase } from './firebase';
import { keyOf, labelOf, moduleIn } from './modules';
import { inForms, wordsAt } from './questions';
import type { After } from './scheduler';
import type { World } from './world';

/** One load of the app in a tab: the real store, on simulated services. */
export class Page {
  alive = true;
  readonly world: World;
  readonly device: Device;
  readonly firebase = new SdkFirebase(this);
  readonly actions: UnknownAction[] = [];
  readonly app: ReturnType<typeof startStore>;
  readonly #activityListeners = new Set<() => void>();

  constructor(readonly tab: Tab) {
    this.device = tab.device;
    this.world = tab.device.world;
    const record: Middleware = () => (next) => (action) => {
      this.actions.push(action as UnknownAction);
      this.world.note(tab.name, action as UnknownAction);
      this.world.observer.onAction(tab, action as UnknownAction);
      return next(action);
    };
    this.app = startStore(this.#services(), SETTINGS, [record]);
  }

  get state() {
    return this.app.store.getState();
  }

  /** Whose name is in the header. */
  get student() {
    return EVERYONE.find((student) => STUDENTS[student].uid === this.state.auth.user?.uid);
  }

  /** The modules of the survey on screen, by the simulation's names for them. */
  get modules() {
    const { state } = this;
    const label = selectLabel(state);
    return new Map(selectModules(state)?.map((module) => [moduleIn(label, module.key), module]));
  }

  isEditable(module: string) {
    const { state } = this;
    return labelOf(module) === selectLabel(state) && selectIsEditable(state, keyOf(module));
  }

  /** The questions that the form asks about a module, by the words that stand at each. */
  questionsOf(module: string) {
    const { forms, taughtBy } = this.modules.get(module) ?? {};
    const asked = askedOf(inForms(selectQuestions(this.state) ?? [], forms), taughtBy);
    return new Map(asked.map((one) => [wordsAt(one.field, one), one]));
  }

  /** A module's record as the server last sent it to this page. Undefined if it has not. */
  recordHeard(module: string) {
    const path = this.world.college.recordPath(this.student!, module);
    return [...this.firebase.connections.values()]
      .map((connection) => connection.cachedAt(path))
      .findLast((record) => record !== undefined);
  }

  /** Whether it has a socket that works, whatever it believes. */
  get isInTouch() {
    return [...this.device.link.sockets].some(({ page }) => page === this);
  }

  get neighbours(): Page[] {
    return this.device.tabs.flatMap((tab) => (tab !== this.tab && tab.page) || []);
  }

  readonly after: After = (delay, run) =>
    this.world.scheduler.after(delay, () => this.alive && run());

  /** Something that the student does. The browser reports the activity first. */
  gesture(action: UnknownAction) {
    for (const listener of [...this.#activityListeners]) listener();
    this.app.store.dispatch(action);
  }

  /** Stops dead: no saga is cancelled, and no `finally` runs. */
  crash() {
    this.alive = false;
    for (const socket of this.device.link.sockets) if (socket.page === this) socket.close();
  }

  #services(): Services {
    const { world, device, tab, after } = this;
    const log = (...parts: unknown[]) => {
      world.note(tab.name, `logs: ${parts.join(' ')}`);
      world.observer.onLog(tab, parts);
    };
    const stores = createDevice({
      clock: { now: () => world.scheduler.now + device.skew, setTimer: after },
      newId: () => world.newId(),
      sessionStorage: tab.sessionStorage.viewFor(this),
      localStorage: device.localStorage.viewFor(this),
      indexedDb: device.disk.viewFor(this),
      cipher: world.cipher,
      watchActivity: (listener) => {
        this.#activityListeners.add(listener);
        return () => void this.#activityListeners.delete(listener);
      },
      probe: (timeout) => new Promise((resolve) => device.link.request(after, timeout, resolve)),
      log: { info: log, warn: log, error: log },
    });
    return { ...stores, firebase: this.firebase };
  }
}
