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
import { selectEntries, selectRefused } from '../../src/store/outbox/selectors';
import {
  commentTyped,
  putBackClicked,
  ratingChosen,
  refusalsDismissed,
  resendClicked,
  submitClicked,
} from '../../src/store/outbox/slice';
import { selectNextOpenLabel, selectOtherSurveys } from '../../src/store/period/due';
import { selectLabel } from '../../src/store/period/selectors';
import { surveyPicked } from '../../src/store/period/slice';
import { selectScreen } from '../../src/store/screen';
import type { Act, SubmitAct } from './checks/ledger';
import type { Referee } from './checks/referee';
import { actsOnScreen } from './checks/screen';
import { commentOpening } from './checks/traces';
import { COMMENT, SETTINGS } from './world/college';
import type { Tab } from './world/device';
import { keyOf, moduleIn, NEXT_LABEL, NEXT_MODULE } from './world/modules';
import type { Page } from './world/page';

const PATIENCE = 15 * SECOND;
const REACTION = 300;

/** What a student does when signing out finds work unsent. */
export type SignOutChoice = 'stay' | 'keep' | 'discard';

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
    const hasEnded = screen() !== 'survey' && screen() !== 'loading';
    const next = hasEnded && page.student && selectNextOpenLabel(page.state);
    if (next) {
      page.gesture(surveyPicked(next));
      await this.#waitUntil(() => screen() !== 'loading');
    }
    return screen() === 'survey' && page.state.auth.prompt === 'none' ? page : null;
  }

  /** Moves to another survey, if the page offers one. */
  async changeSurvey() {
    await this.arrive();
    const { page } = this.tab;
    const other = page && selectOtherSurveys(page.state).find(({ opens }) => !opens);
    if (!page?.student || page.state.auth.prompt !== 'none' || !other) return;
    this.referee.ledger.picked.add(page.student);
    page.gesture(surveyPicked(other.label));
  }

  /** Gives the first of the values that the form offers and that they have not yet given there. */
  async answer(wanted: string, field: string, values: (number | string)[]) {
    const page = await this.arrive();
    const label = page && selectLabel(page.state);
    const module = label === NEXT_LABEL ? NEXT_MODULE : moduleIn(label, wanted);
    if (!page?.student || !page.isEditable(module)) return;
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
    const place = { module: keyOf(module), field };
    page.gesture(
      typeof value === 'string'
        ? commentTyped({ ...place, value })
        : ratingChosen({ ...place, value }),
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
    const act = entry && ledger.actsBehind(page.student!, entry)[0];
    if (!page || !entry || act?.kind !== 'answer' || !page.isEditable(act.module)) return;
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
    if (![...page.modules.keys()].some((module) => page.isEditable(module))) return;
    const { ledger } = this.referee;
    const click = ledger.stamp(this.tab);
    const acts = [...page.modules]
      .filter(([module]) => page.isEditable(module))
      .map(([module]): SubmitAct => {
        const seen = [...page.questionsOf(module).keys()];
        return { ...click, kind: 'submission', module, seen };
      });
    ledger.acts.push(...acts);
    page.gesture(submitClicked());
    for (const act of acts) act.id ??= page.world.lastId;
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
    const { visit, queuedAt } = ledger.stamp(this.tab);
    for (const entry of refused.filter(canRequeue)) {
      for (const act of ledger.actsBehind(page.student, entry)) {
        if (act.fate !== 'reported') continue;
        Object.assign(act, { visit, queuedAt, fate: undefined, storedAt: undefined });
        if (act.kind === 'submission') act.isToldOfUnseen ||= entry.refusal === 'unseenQuestions';
      }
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
    for (const last of entries.flatMap((entry) => ledger.actsBehind(page.student!, entry))) {
      // The drafts that this one was written over go with it.
      for (let act: Act | undefined = last; act;) {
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
