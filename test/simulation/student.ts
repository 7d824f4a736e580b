import { canRequeue, type Entry } from '../../src/domain/entry';
import { isAnswerTo } from '../../src/domain/questionTypes';
import { MINUTE, SECOND } from '../../src/domain/time';
import {
  discardClicked,
  keepTicked,
  keepUnsentClicked,
  signInClicked,
  signOutClicked,
  stayClicked,
} from '../../src/store/auth/slice';
import { selectIsEditable, selectModules } from '../../src/store/modules/selectors';
import { selectEntries, selectRefused } from '../../src/store/outbox/selectors';
import {
  commentTyped,
  putBackClicked,
  ratingChosen,
  refusalsDismissed,
  resendClicked,
  submitClicked,
} from '../../src/store/outbox/slice';
import { selectNextOpenLabel } from '../../src/store/period/due';
import { selectLabel } from '../../src/store/period/selectors';
import { periodChanged } from '../../src/store/period/slice';
import { selectScreen } from '../../src/store/screen';
import { type SubmitAct } from './checks/ledger';
import type { Referee } from './checks/referee';
import { actsOnScreen } from './checks/screen';
import { commentOpening } from './checks/traces';
import { COMMENT, NEXT_LABEL, NEXT_MODULE, SETTINGS } from './world/college';
import type { Tab } from './world/device';
import type { Page } from './world/page';

const PATIENCE = 15 * SECOND;
const REACTION = 300;

/** What a student does when signing out finds work unsent. */
export type SignOutChoice = 'stay' | 'keep' | 'discard';

const seenOn = (page: Page, modules: string[]) =>
  Object.fromEntries(modules.map((module) => [module, [...page.questionsOf(module).keys()]]));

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

  /** Gives the first of the values that the form offers and that they have not yet given there. */
  async answer(wanted: string, field: string, values: (number | string)[]) {
    const page = await this.arrive();
    const module = page && selectLabel(page.state) === NEXT_LABEL ? NEXT_MODULE : wanted;
    if (!page?.student || !selectIsEditable(page.state, module)) return;
    const [question, asked] =
      [...page.questionsOf(module)].find(([, q]) => q.field === field) ?? [];
    if (!question || !asked) return;
    const { ledger } = this.referee;
    const given = ledger
      .answersIn(page.student, module)
      .filter((act) => act.question === question)
      .map(({ value }) => value);
    const value = values.find((value) => isAnswerTo(asked, value) && !given.includes(value));
    if (value === undefined) return;
    const replaced = this.#rewrite(page, module, question);
    if (value === '' && !replaced) return;
    const answer = { module, field, question, value, replaced };
    ledger.acts.push({ ...ledger.stamp(this.tab), kind: 'answer', ...answer });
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

  /** Puts an overtaken comment back in its box, which is to give that answer anew. */
  async putBack() {
    const page = await this.arrive();
    const entry = page && selectRefused(page.state).find(({ refusal }) => refusal === 'overtaken');
    const { ledger } = this.referee;
    const act = entry && ledger.actBehind(page.student!, entry);
    if (!page || !entry || act?.kind !== 'answer' || !selectIsEditable(page.state, act.module))
      return;
    const field = page.questionsOf(act.module).get(act.question)?.field;
    if (!field) return;
    const replaced = this.#rewrite(page, act.module, act.question);
    const anew = { fate: undefined, storedAt: undefined, isRewritten: false, isGivenUp: false };
    Object.assign(act, ledger.stamp(this.tab), anew, { field, replaced });
    page.gesture(putBackClicked(entry.id));
  }

  async submit() {
    const page = await this.arrive();
    if (!page) return;
    const open = (selectModules(page.state) ?? []).filter(({ submitted }) => !submitted);
    if (open.every(({ submitting }) => submitting)) return;
    const { ledger } = this.referee;
    const act: SubmitAct = {
      ...ledger.stamp(this.tab),
      kind: 'submission',
      seen: seenOn(
        page,
        open.map(({ key }) => key),
      ),
    };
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
    if (choice === 'dismiss') {
      this.#giveUp(page, refused, 'dismissed');
      return page.gesture(refusalsDismissed());
    }
    const { ledger } = this.referee;
    for (const entry of refused) {
      const act = ledger.actBehind(page.student, entry);
      if (act?.fate !== 'reported' || !canRequeue(entry)) continue;
      const { visit, queuedAt } = ledger.stamp(this.tab);
      Object.assign(act, { visit, queuedAt, fate: undefined, storedAt: undefined });
      if (act.kind === 'submission') act.isToldOfUnseen ||= entry.refusal === 'unseenQuestions';
    }
    page.gesture(resendClicked());
  }

  /** Clicks Sign out, and does not wait: the history may go on while the page tries to send. */
  signOut(choice: SignOutChoice) {
    const { page } = this.tab;
    if (!page?.student || page.state.auth.prompt !== 'none') return;
    page.gesture(signOutClicked());
    const watch = () => {
      const { prompt } = page.state.auth;
      if (prompt === 'sendingBeforeSignOut') page.after(REACTION, watch);
      if (prompt !== 'unsentAtSignOut') return;
      if (choice === 'discard') this.#discard(page);
      else page.gesture(choice === 'keep' ? keepUnsentClicked() : stayClicked());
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
    this.#giveUp(page, selectEntries(page.state), 'discarded');
    page.gesture(discardClicked());
  }

  #giveUp(page: Page, entries: Entry[], fate: 'dismissed' | 'discarded') {
    const { ledger } = this.referee;
    for (const entry of entries) {
      // The drafts that this one was written over go with it.
      for (let act = ledger.actBehind(page.student!, entry); act;) {
        ledger.settle(act, fate);
        const draft = act.kind === 'answer' ? act.replaced : undefined;
        act = draft && draft.order < act.order && draft.fate !== 'arrived' ? draft : undefined;
      }
    }
  }

  /** The answer that is on screen under a question, which the student is about to change. */
  #rewrite(page: Page, module: string, question: string) {
    const { ledger } = this.referee;
    const shown = actsOnScreen(ledger, page, ledger.visits.get(this.tab)!).find(
      (act) => act.module === module && act.question === question,
    );
    if (shown) shown.isRewritten = true;
    return shown;
  }

  async #waitUntil(done: () => boolean, limit = PATIENCE) {
    if (!done()) await this.tab.device.world.scheduler.pass(limit, done);
  }
}
