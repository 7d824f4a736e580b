import { askedOf } from '../../src/domain/lecturer';
import { NOT_APPLICABLE } from '../../src/domain/questionnaire';
import { MINUTE, SECOND } from '../../src/domain/time';
import {
  discardClicked,
  keepTicked,
  signInClicked,
  signOutClicked,
  stayClicked,
} from '../../src/store/auth/slice';
import { selectIsEditable, selectModule, selectModules } from '../../src/store/modules/selectors';
import { selectEntries, selectRefused } from '../../src/store/outbox/selectors';
import {
  commentTyped,
  ratingChosen,
  refusalsDismissed,
  resendClicked,
  submitClicked,
} from '../../src/store/outbox/slice';
import { selectLabel, selectNextOpenLabel } from '../../src/store/period/selectors';
import { periodChanged } from '../../src/store/period/slice';
import { selectQuestions } from '../../src/store/questionnaire/selectors';
import { selectScreen } from '../../src/store/screen';
import type { SubmitAct } from './checks/ledger';
import type { Referee } from './checks/referee';
import { commentOpening } from './checks/traces';
import { COMMENT, NEXT_LABEL, NEXT_MODULE, SETTINGS } from './world/college';
import type { Tab } from './world/device';
import type { Page } from './world/page';

const PATIENCE = 15 * SECOND;
const REACTION = 300;

/** Whether the form has this field, and "Not applicable" in it if that is the value. */
function isOffered({ state }: Page, module: string, field: string, value: unknown) {
  return askedOf(selectQuestions(state) ?? [], selectModule(state, module)?.taughtBy).some(
    (asked) => asked.field === field && (value !== NOT_APPLICABLE || asked.notApplicable),
  );
}

/** A student at a tab. They do only what the page lets them, and each act goes into the ledger. */
export class Seat {
  constructor(
    readonly tab: Tab,
    private readonly referee: Referee,
    /** Whether they tick "keep me signed in". */
    public keeps: boolean,
  ) {}

  /** Opens the tab, signs in and clears any dialog, as needed. Null if no survey comes up. */
  async arrive(): Promise<Page | null> {
    const page = this.tab.page ?? this.#open();
    const screen = () => selectScreen(page.state);
    await this.#waitUntil(() => page.state.auth.status !== 'unknown');
    if (page.state.auth.prompt !== 'none') page.gesture(stayClicked());
    if (screen() === 'signedOut') this.#signIn(page);
    await this.#waitUntil(() => screen() !== 'signedOut' && screen() !== 'loading');
    const next = screen() !== 'survey' && page.student && selectNextOpenLabel(page.state);
    if (next) {
      page.gesture(periodChanged(next));
      await this.#waitUntil(() => screen() !== 'loading');
    }
    return screen() === 'survey' && page.state.auth.prompt === 'none' ? page : null;
  }

  /** Gives the first of the values that this student has not yet given to the field. */
  async answer(wanted: string, field: string, values: (number | string)[]) {
    const page = await this.arrive();
    const module = page && selectLabel(page.state) === NEXT_LABEL ? NEXT_MODULE : wanted;
    if (!page?.student || !selectIsEditable(page.state, module)) return;
    const { ledger } = this.referee;
    const actWith = (value: unknown) => ledger.answerWith(page.student!, module, field, value);
    const value = values.find((value) => isOffered(page, module, field, value) && !actWith(value));
    if (value === undefined) return;
    const replaced = actWith(selectModule(page.state, module)?.answers[field]);
    ledger.acts.push({ ...ledger.stamp(this.tab), kind: 'answer', module, field, value, replaced });
    page.gesture(
      typeof value === 'string'
        ? commentTyped({ module, field, value })
        : ratingChosen({ module, field, value }),
    );
  }

  async type(module: string, field = COMMENT) {
    const student = (await this.arrive())?.student;
    const text = student && `${commentOpening(student)} ${this.referee.ledger.acts.length}.`;
    if (text) await this.answer(module, field, [text]);
  }

  async submit() {
    const page = await this.arrive();
    if (!page) return;
    const open = (selectModules(page.state) ?? []).filter(({ submitted }) => !submitted);
    if (open.every(({ submitting }) => submitting)) return;
    const { ledger } = this.referee;
    const modules = open.map(({ key }) => key);
    const act: SubmitAct = { ...ledger.stamp(this.tab), kind: 'submission', modules };
    ledger.acts.push(act);
    page.gesture(submitClicked());
    act.id ??= page.world.lastId;
  }

  /** Answers the notice of what was not accepted, if there is one. */
  answerRefusals(choice: 'resend' | 'dismiss') {
    const { page } = this.tab;
    if (!page?.student || page.state.auth.prompt !== 'none') return;
    const refused = selectRefused(page.state);
    if (refused.length + page.state.outbox.unreadable.length === 0) return;
    if (choice === 'dismiss') return page.gesture(refusalsDismissed());
    const { ledger } = this.referee;
    for (const entry of refused) {
      const act = ledger.actBehind(page.student, entry);
      if (act?.fate !== 'reported' || entry.refusal === 'overtaken') continue;
      const { visit, queuedAt } = ledger.stamp(this.tab);
      Object.assign(act, { visit, queuedAt, fate: undefined, storedAt: undefined });
    }
    page.gesture(resendClicked());
  }

  /** Clicks Sign out, and does not wait: the history may go on while the page tries to send. */
  signOut(choice: 'stay' | 'discard') {
    const { page } = this.tab;
    if (!page?.student || page.state.auth.prompt !== 'none') return;
    page.gesture(signOutClicked());
    const watch = () => {
      const { prompt } = page.state.auth;
      if (prompt === 'sendingBeforeSignOut') page.after(REACTION, watch);
      if (prompt !== 'unsentAtSignOut') return;
      if (choice === 'discard') this.#discard(page);
      else page.gesture(stayClicked());
    };
    page.after(REACTION, watch);
  }

  /** Leaves the device, and lets the tab be signed out or closed. */
  async leave(how: 'signOut' | 'idle' | 'closeTab') {
    if (how === 'closeTab') return this.tab.close();
    if (how === 'signOut') this.signOut('discard');
    const limit = how === 'idle' ? (SETTINGS.idleMinutes + 1) * MINUTE + PATIENCE : PATIENCE;
    await this.#waitUntil(
      () => (this.tab.page?.state.auth.status ?? 'signedOut') === 'signedOut',
      limit,
    );
  }

  #open() {
    this.tab.device.world.note(this.tab.name, 'opens');
    return this.tab.load();
  }

  #signIn(page: Page) {
    page.firebase.account = this.tab.nextStudent;
    // Half of them set the tick only once the popup is open.
    if (page.world.chance(0, 1)) page.gesture(keepTicked(!this.keeps));
    else page.gesture(keepTicked(this.keeps));
    page.gesture(signInClicked());
    page.gesture(keepTicked(this.keeps));
    this.referee.onAskedToKeep(this.tab, this.keeps);
  }

  #discard(page: Page) {
    const { ledger } = this.referee;
    for (const entry of selectEntries(page.state)) {
      // The drafts that this one was written over go with it.
      let act = ledger.actBehind(page.student!, entry);
      do if (act) ledger.settle(act, 'discarded');
      while (act?.kind === 'answer' && (act = act.replaced) && act.fate !== 'arrived');
    }
    page.gesture(discardClicked());
  }

  async #waitUntil(done: () => boolean, limit = PATIENCE) {
    if (!done()) await this.tab.device.world.scheduler.pass(limit, done);
  }
}
