import { recordsPath, STUDENTS } from '../world/college';
import { labelOf, moduleIn } from '../world/modules';
import { questionIn } from '../world/questions';
import { answerIn } from '../world/standing';
import type { World, Write } from '../world/world';
import {
  describe,
  fieldFor,
  ROUND_TRIP,
  SUBMISSION_VALID_FOR,
  type Act,
  type AnswerAct,
  type Ledger,
  type SubmitAct,
} from './ledger';
import { checkWithinDates } from './dates';
import { unseenBy } from './refusals';
import { Violation } from './violation';

/** Other tabs take a moment to hear of a sign-out. */
const NEWS_TRAVELS = 100;

const BOOKKEEPING = /^(editedAt|commentFor|updateddate|_basis)/;

const isSentAfterDiscard = ({ fate, fateAt = 0 }: Act, { madeAt }: Write) =>
  fate === 'discarded' && madeAt > fateAt + NEWS_TRAVELS;

/** Checks each write as it reaches the server, and enters those that it accepts in the ledger. */
export class WriteChecks {
  /** The answer that the server last took in each field, by path. */
  readonly #held = new Map<string, { act: AnswerAct; field: string; order: number }>();
  readonly #lastLogin = new Map<string, string>();

  constructor(
    private readonly world: World,
    private readonly ledger: Ledger,
  ) {}

  check(write: Write) {
    const { student, changes } = write;
    const { uid } = STUDENTS[student];
    for (const [path, value] of changes) {
      if (path === `users/${uid}` && write.accepted) this.#checkLogin(path, value);
      if (['users', 'LastLoginAt', 'OutboxKey'].some((root) => path === `${root}/${uid}`)) continue;
      const [, year, survey, , key = '', ...below] = path.split('/');
      const module = moduleIn(`${year}/${survey}`, key);
      // Only a refusal tells a page that a namesake has the student's user key.
      const isTried = !write.accepted && path.startsWith(recordsPath(student, labelOf(module)));
      if (!isTried && !path.startsWith(this.world.college.recordPath(student, module))) {
        throw new Violation('owner', `${student} wrote to ${path}`);
      }
      if (write.accepted) checkWithinDates(this.world, student, module);
      const field = below.join('/');
      if (field === 'submitted') this.#checkSubmission(write, module);
      else if (!BOOKKEEPING.test(field)) this.#checkAnswer(write, module, field, value);
    }
  }

  /** Whether the server has the answer, or had it when the office removed its module. */
  holds(act: AnswerAct) {
    return [...this.#held.values()].some((held) => held.act === act);
  }

  /** An import must leave every stored answer under the question that it was given to. */
  checkStored() {
    const { records, questions } = this.world.college.standing;
    for (const { act, field } of this.#held.values()) {
      const question = questionIn(questions[labelOf(act.module)]!, field);
      if (answerIn(records[act.visit.student][act.module], field) && question !== act.question) {
        throw new Violation('statement', `${describe(act)} is left under "${question}"`);
      }
    }
  }

  #checkLogin(path: string, record: unknown) {
    const { lastlogin } = record as { lastlogin: string };
    const sortable = lastlogin.replace(/(\d+)\/(\d+)\/(\d+)/, '$3-$2-$1');
    if (sortable < (this.#lastLogin.get(path) ?? '')) {
      throw new Violation('login', `${path} went back to ${lastlogin}`);
    }
    this.#lastLogin.set(path, sortable);
  }

  #checkAnswer(write: Write, module: string, field: string, value: unknown) {
    const { ledger } = this;
    const given = ledger.answersIn(write.student, module).filter((act) => act.value === value);
    if (given.length === 0) {
      throw new Violation('owner', `${write.student} never gave the value sent to ${field}`);
    }
    const question = questionIn(this.world.college.standing.questions[labelOf(module)]!, field);
    const act = given.find((act) => act.question === question);
    const meant = write.accepted && act ? [act] : given;
    if (meant.every((act) => isSentAfterDiscard(act, write))) {
      throw new Violation('discard', `${describe(meant[0]!)} was sent`);
    }
    if (!write.accepted) return;
    if (!act) throw new Violation('statement', `${describe(given[0]!)} went under "${question}"`);
    const path = `${write.student}/${module}/${field}`;
    const stored = this.#held.get(path);
    // To put a comment back gives its act anew, but the server still has it from the first time.
    const held = stored?.order === stored?.act.order ? stored?.act : undefined;
    if (held?.question === act.question && ledger.isNewer(held, act)) {
      throw new Violation('order', `${describe(act)} replaced ${describe(held)}`);
    }
    this.#held.set(path, { act, field, order: act.order });
    ledger.settle(act, 'arrived');
  }

  /** A write does not say which click it is for, so it passes if any click would justify it. */
  #checkSubmission(write: Write, module: string) {
    const clicks = this.ledger
      .submissionsBy(write.student)
      .filter((click) => click.visit.tab.device === write.tab.device && click.module === module);
    if (clicks.length === 0) {
      throw new Violation('owner', `${write.student} never submitted ${module} on this device`);
    }
    if (clicks.every((click) => isSentAfterDiscard(click, write))) {
      throw new Violation('discard', `${describe(clicks[0]!)} was sent`);
    }
    if (!write.accepted) return;
    const objections = clicks.map((click) => this.#objectionTo(click, write));
    if (objections.every(Boolean)) throw objections.at(-1);
    this.ledger.settle(clicks[objections.lastIndexOf(undefined)]!, 'arrived');
  }

  #objectionTo(click: SubmitAct, { madeAt }: Write) {
    const { module } = click;
    const { college, scheduler } = this.world;
    const record = college.recordsOf(click.visit.student)[module];
    if (Number(record?.reopenedAt) > click.queuedAt + this.ledger.clockSlack) {
      return new Violation('reopened', `${describe(click)} locked ${module} again`);
    }
    const overtaken = this.#unsentBefore(click);
    if (overtaken) {
      return new Violation('overtaking', `${module} was submitted before ${describe(overtaken)}`);
    }
    // An answer that the student has cleared shows that they saw its question too.
    const isBlank = ({ field }: { field: string }) => answerIn(record, field) === undefined;
    const unseen = college
      .standingsSince(Math.max(madeAt, scheduler.now - SUBMISSION_VALID_FOR) - ROUND_TRIP)
      .map((standing) => unseenBy(click, standing).find(isBlank));
    if (unseen.every(Boolean) && !click.isToldOfUnseen) {
      return new Violation('unseen', `${module} was submitted with ${unseen[0]!.field} unseen`);
    }
  }

  /** An answer from the click's own tab, or one that lay on the device's sound disk by then. */
  #unsentBefore(click: SubmitAct) {
    const { ledger } = this;
    const { student, tab } = click.visit;
    const isKnown = ({ visit, storedAt = Infinity }: Act) =>
      visit === click.visit ||
      (visit.tab.device === tab.device && storedAt < click.at && !tab.device.disk.hasFailed);
    // A student who has been told that a question is gone may submit without its answer.
    const standings = this.world.college.standingsSince(click.at - ROUND_TRIP);
    const isLeftOut = (act: AnswerAct) =>
      ledger.isSettled(act) && standings.some((standing) => !fieldFor(act, standing));
    return ledger
      .answersIn(student, click.module)
      .find(
        (act) =>
          act.order < click.order &&
          act.queuedAt <= click.at &&
          isKnown(act) &&
          !ledger.isDoneWith(act) &&
          !isLeftOut(act),
      );
  }
}
