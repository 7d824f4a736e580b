import { labelOf, recordsPath, STUDENTS } from '../world/college';
import type { Write } from '../world/world';
import { describe, type Act, type AnswerAct, type Ledger, type SubmitAct } from './ledger';
import { Violation } from './violation';

/** Checks each write as it reaches the server, and enters those that it accepts in the ledger. */
export class WriteChecks {
  /** The answer that the server holds, by path. */
  readonly #held = new Map<string, AnswerAct>();
  readonly #lastLogin = new Map<string, string>();

  constructor(private readonly ledger: Ledger) {}

  check(write: Write) {
    const { student, changes } = write;
    const { uid } = STUDENTS[student];
    for (const [path, value] of changes) {
      if (path === `users/${uid}` && write.accepted) this.#checkLogin(path, value);
      if (['users', 'LastLoginAt', 'OutboxKey'].some((root) => path === `${root}/${uid}`)) continue;
      const records = `${recordsPath(student, labelOf(path.split('/')[4] ?? ''))}/`;
      if (!path.startsWith(records)) throw new Violation('owner', `${student} wrote to ${path}`);
      const [module = '', ...below] = path.slice(records.length).split('/');
      const field = below.join('/');
      if (/^(editedAt|commentFor|updateddate|_basis)/.test(field)) continue;
      if (field === 'submitted') this.#checkSubmission(write, module);
      else this.#checkAnswer(write, path, this.ledger.answerWith(student, module, field, value));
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

  #checkAnswer(write: Write, path: string, act: AnswerAct | undefined) {
    if (!act) throw new Violation('owner', `${write.student} never gave the value sent to ${path}`);
    if (isSentAfterDiscard(act, write)) throw new Violation('discard', `${describe(act)} was sent`);
    if (!write.accepted) return;
    const held = this.#held.get(path);
    if (held && this.ledger.isNewer(held, act)) {
      throw new Violation('order', `${describe(act)} replaced ${describe(held)}`);
    }
    this.#held.set(path, act);
    this.ledger.settle(act, 'arrived');
  }

  /** A write does not say which click it is for, so it passes if any click would justify it. */
  #checkSubmission(write: Write, module: string) {
    const clicks = this.ledger
      .submissionsBy(write.student)
      .filter(
        ({ visit, modules }) => visit.tab.device === write.tab.device && modules.includes(module),
      );
    if (clicks.length === 0) {
      throw new Violation('owner', `${write.student} never submitted ${module} on this device`);
    }
    if (clicks.every((click) => isSentAfterDiscard(click, write))) {
      throw new Violation('discard', `${describe(clicks[0]!)} was sent`);
    }
    if (!write.accepted) return;
    const overtaken = clicks.map((click) => this.#unsettledBefore(click, module));
    if (overtaken.every(Boolean)) {
      throw new Violation(
        'overtaking',
        `${module} was submitted before ${describe(overtaken[0]!)}`,
      );
    }
    this.ledger.settle(clicks[overtaken.lastIndexOf(undefined)]!, 'arrived');
  }

  /** An answer from the click's own tab, or one that lay on the device's sound disk by then. */
  #unsettledBefore(click: SubmitAct, module: string) {
    const { student, tab } = click.visit;
    const isKnown = ({ visit, storedAt = Infinity }: Act) =>
      visit === click.visit ||
      (visit.tab.device === tab.device && storedAt < click.at && !tab.device.disk.hasFailed);
    return this.ledger.acts.find(
      (act) =>
        act.kind === 'answer' &&
        act.visit.student === student &&
        act.module === module &&
        act.order < click.order &&
        act.queuedAt <= click.at &&
        isKnown(act) &&
        !this.ledger.isSettled(act),
    );
  }
}

/** Other tabs take a moment to hear of a sign-out. */
const NEWS_TRAVELS = 100;

const isSentAfterDiscard = ({ fate, fateAt = 0 }: Act, { madeAt }: Write) =>
  fate === 'discarded' && madeAt > fateAt + NEWS_TRAVELS;
