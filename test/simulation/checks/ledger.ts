import type { Entry, Refusal } from '../../../src/domain/entry';
import { SECOND } from '../../../src/domain/time';
import type { Student } from '../world/college';
import type { Tab } from '../world/device';
import { labelOf, moduleIn } from '../world/modules';
import { wordsAt } from '../world/questions';
import { answerIn, askedIn, type Standing } from '../world/standing';
import type { World } from '../world/world';

/** One student's stay in one tab. It lasts through reloads, until sign-out or the tab's closing. */
export interface Visit {
  tab: Tab;
  student: Student;
  /** Whether the page has been given the key without which it can seal nothing. */
  hasKey: boolean;
  /** Whether the page last said to keep the tab open. */
  warned: boolean;
  beganAt: number;
  /** What its page holds. */
  entries: Entry[];
  /** When its present page let go of each entry that it has held, by id. */
  letGo: Map<string, number>;
}

/**
 * `reported`: the student was shown that it was refused. It must stay until it has another fate.
 * `unstored`: the visit ended while no storage would take the act, and the page was saying so.
 */
export type Fate = 'arrived' | 'reported' | 'dismissed' | 'discarded' | 'unstored';

interface Common {
  visit: Visit;
  module: string;
  /** By the true clock. */
  at: number;
  /** When it was last put in a queue: `at`, or when the student asked to send it again. */
  queuedAt: number;
  order: number;
  storedAt?: number;
  fate?: Fate;
  fateAt?: number;
  /** Whether it was dismissed, discarded or left unstored. It may have arrived too, before or after. */
  isGivenUp?: boolean;
}

export interface AnswerAct extends Common {
  kind: 'answer';
  /** The words and options that the student read at the field. */
  question: string;
  /** Where that question was on their screen. The office may move it. */
  field: string;
  value: number | string;
  /** The answer that was on screen when the student gave this one. */
  replaced?: AnswerAct;
  /** Whether the student changed it while they could see it. */
  isRewritten?: boolean;
}

/** A click on Submit is one act for each module that it covers, as each can have its own fate. */
export interface SubmitAct extends Common {
  kind: 'submission';
  /** The questions that were on the student's screen. */
  seen: string[];
  /** Whether they sent it again after being told that more is asked than they saw. */
  isToldOfUnseen?: boolean;
  /** The id that the store drew during the click. */
  id?: string;
}

export type Act = AnswerAct | SubmitAct;

/** Stamps are made to rise by a millisecond at a time, which can put one slightly ahead. */
const STAMP_SLACK = 50;

/** On the slowest network, from a change on the server to a write that takes account of it. */
export const ROUND_TRIP = 4 * SECOND;

/** How long the rules let the SDK hold a submission before the page must look at the survey again. */
export const SUBMISSION_VALID_FOR = 10 * SECOND;

export const describe = (act: Act) =>
  act.kind === 'answer'
    ? `${act.visit.student}'s ${JSON.stringify(act.value)} for ${act.module} "${act.question}" from ${act.visit.tab.name}`
    : `${act.visit.student}'s submission of ${act.module} from ${act.visit.tab.name}`;

export const surveyOf = (act: Act) => labelOf(act.module);

/** The field that an answer belongs in. Undefined if its student is not asked that question. */
export const fieldFor = ({ visit, module, question }: AnswerAct, standing: Standing) =>
  askedIn(standing, visit.student, module).find((asked) => wordsAt(asked.field, asked) === question)
    ?.field;

/**
 * What the students did, and what became of it. No student gives one question the same value twice,
 * so a value, wherever it turns up, names its act without any help from the store's ids or stamps.
 */
export class Ledger {
  readonly acts: Act[] = [];
  readonly visits = new Map<Tab, Visit>();
  /** Every act that a page has listed as refused. */
  readonly refused = new Set<Act>();
  /** The refusals whose cause has been checked, by their entries' ids. */
  readonly justified = new Map<string, Refusal>();
  /** The students who have picked a survey for themselves. */
  readonly picked = new Set<Student>();
  #order = 0;

  constructor(private readonly world: World) {}

  /** The fields that every act of this moment has. */
  stamp(tab: Tab): Omit<Common, 'module'> {
    const { now } = this.world.scheduler;
    return { visit: this.visits.get(tab)!, at: now, queuedAt: now, order: (this.#order += 1) };
  }

  answersIn(student: Student, module: string) {
    return this.acts.filter(
      (act): act is AnswerAct =>
        act.kind === 'answer' && act.visit.student === student && act.module === module,
    );
  }

  answerWith(student: Student, module: string, question: string | undefined, value: unknown) {
    return this.answersIn(student, module).find(
      (act) => act.question === question && act.value === value,
    );
  }

  /** The student's other answers to the same question. */
  rivalsOf(act: AnswerAct) {
    return this.answersIn(act.visit.student, act.module).filter(
      (other) => other !== act && other.question === act.question,
    );
  }

  submissionsBy(student: Student) {
    return this.acts.filter(
      (act): act is SubmitAct => act.kind === 'submission' && act.visit.student === student,
    );
  }

  /** The acts of one click, this one included. */
  clickOf(act: SubmitAct) {
    return this.submissionsBy(act.visit.student).filter(({ order }) => order === act.order);
  }

  /** One act for an answer, and one for each module of a submission. */
  actsBehind(student: Student, entry: Entry): Act[] {
    if (entry.kind === 'submission') {
      const [id] = /^\w+-\d+/.exec(entry.id) ?? [];
      const modules = entry.modules.map((key) => moduleIn(entry.label, key));
      return this.submissionsBy(student).filter(
        (act) => id === (act.id ??= this.world.lastId) && modules.includes(act.module),
      );
    }
    const question = entry.question && wordsAt(entry.field, entry.question);
    const module = moduleIn(entry.label, entry.module);
    const act = this.answerWith(student, module, question, entry.value);
    return act ? [act] : [];
  }

  /** Once the server has an act, its fate cannot change. Nor does a late report undo a choice. */
  settle(act: Act, fate: Fate) {
    if (fate !== 'arrived' && fate !== 'reported') act.isGivenUp = true;
    if (act.fate === 'arrived' || act.fate === fate) return;
    if (fate === 'reported' && act.isGivenUp) return;
    act.fate = fate;
    act.fateAt = this.world.scheduler.now;
  }

  /** How close two moments must be for different pages' clocks to mistake their order. */
  get clockSlack() {
    return this.world.worstClockError + STAMP_SLACK;
  }

  /** Two answers in different tabs, closer together than the clocks can tell, are in no order. */
  isNewer(a: AnswerAct, b: AnswerAct) {
    if (a.order <= b.order) return false;
    return a.visit === b.visit || a.replaced === b || a.at - b.at > this.clockSlack;
  }

  /** Whether nothing is left to send. */
  isSettled(act: Act) {
    return this.#isOver(act, ({ fate }) => fate !== undefined);
  }

  /** Whether its device may forget it. It is not enough that a refusal has been shown. */
  isDoneWith(act: Act) {
    return this.#isOver(act, ({ fate }) => fate !== undefined && fate !== 'reported');
  }

  /** Whether it has ended, or the server's state or a later act that has ended has replaced it. */
  #isOver(act: Act, hasEnded: (act: Act) => boolean): boolean {
    if (hasEnded(act)) return true;
    const { student, tab } = act.visit;
    const standings = this.world.college.standingsSince(act.at - this.clockSlack);
    // Within a device, a queue keeps only the last act, but never replaces a stored one with an unstored one.
    const takesOver = (other: Act) =>
      hasEnded(other) &&
      other.visit.tab.device === tab.device &&
      (other.fate !== 'unstored' || act.storedAt === undefined);

    if (act.kind === 'submission') {
      // A module that the office has removed is left out of a click that has others.
      const isMet = ({ records: { [student]: records } }: Standing) =>
        records[act.module]
          ? records[act.module]!.submitted
          : this.clickOf(act).some(({ module }) => records[module]?.submitted);
      // It may have been restored while the others were on their way.
      const wentWithout = ({ fate, fateAt = 0 }: SubmitAct) =>
        fate === 'arrived' &&
        this.world.college
          .standingsSince(Math.max(act.at, fateAt - SUBMISSION_VALID_FOR - ROUND_TRIP))
          .some(({ records }) => !records[student][act.module]);
      const isLater = (other: SubmitAct) =>
        other.order > act.order ||
        (other !== act && other.visit !== act.visit && act.at - other.at <= this.clockSlack);
      return (
        standings.some(isMet) ||
        this.clickOf(act).some(wentWithout) ||
        this.submissionsBy(student).some(
          (other) => isLater(other) && other.module === act.module && takesOver(other),
        )
      );
    }
    // To clear a field that the server has nothing in, no write is needed.
    // Nor is one to put back the words with which the module has been submitted.
    const isMet = ({ value }: AnswerAct) =>
      standings.some((standing) => {
        const record = standing.records[student][act.module];
        const isClearedForGood = !value && record?.submitted;
        const field = fieldFor(act, standing) ?? (isClearedForGood ? act.field : undefined);
        if (field === undefined) return false;
        const stored = answerIn(record, field);
        return value ? stored === value && record?.submitted : !stored;
      });
    return (
      isMet(act) ||
      this.rivalsOf(act).some(
        (other) =>
          !this.isNewer(act, other) &&
          (other.fate === 'arrived' || isMet(other) || takesOver(other)),
      )
    );
  }
}
