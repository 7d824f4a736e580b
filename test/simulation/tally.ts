import { academicPeriodAt } from '../../src/domain/academicPeriod';
import type { Refusal } from '../../src/domain/entry';
import { NOT_APPLICABLE } from '../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { SECOND } from '../../src/domain/time';
import { outboxChanged } from '../../src/store/outbox/slice';
import { fieldFor, type Act, type AnswerAct, type Ledger } from './checks/ledger';
import type { Run } from './run';
import { labelOf } from './world/college';
import { LECTURER, SECOND_COMMENT } from './world/questions';

const text = (pattern: RegExp) => (run: Run) =>
  run.world.timeline.some(({ what }) => typeof what === 'string' && pattern.test(what));

const action =
  (type: string, matches: (payload: never) => boolean = () => true) =>
  (run: Run) =>
    run.world.timeline.some(
      ({ what }) =>
        typeof what !== 'string' && what.type === type && matches(what.payload as never),
    );

const fate = (fate: string) => (run: Run) => run.ledger.acts.some((act) => act.fate === fate);
const arrived = (matches: (act: AnswerAct) => boolean) => (run: Run) =>
  run.ledger.acts.some((act) => act.kind === 'answer' && act.fate === 'arrived' && matches(act));
const signOutBy = (cause: string) =>
  action('auth/signedOut', (ending: { cause: string }) => ending.cause === cause);
const refusalAs = (reason: Refusal) => (run: Run) =>
  [...run.ledger.justified.values()].includes(reason);
const inLedger = (matches: (act: Act, ledger: Ledger) => unknown) => (run: Run) =>
  run.ledger.acts.some((act) => matches(act, run.ledger));
const submittedAfter = (matches: (earlier: Act, ledger: Ledger) => boolean) =>
  inLedger(
    (act, ledger) =>
      act.kind === 'submission' &&
      act.fate === 'arrived' &&
      ledger
        .submissionsBy(act.visit.student)
        .some((o) => o.order < act.order && matches(o, ledger)),
  );

/** Situations that a history may reach. Passing checks say little unless histories do reach them. */
const SITUATIONS: Record<string, (run: Run) => boolean> = {
  'an answer arrived': fate('arrived'),
  '"Not applicable" arrived': arrived(({ value }) => value === NOT_APPLICABLE),
  'an answer about a lecturer arrived': arrived(({ field }) => field.includes(LECTURER)),
  'text arrived outside q17': arrived(({ field }) => field === SECOND_COMMENT),
  'a submission arrived': text(/^accepts .*submitted=true/),
  'a page loaded with a queue': ({ world }) =>
    world.tabs.some(({ loads }) =>
      loads.some(({ actions }) => actions.find(outboxChanged.match)?.payload.entries.length),
    ),
  'a student came back to a sealed queue': text(/comes back/),
  'an acknowledgement was lost': text(/acknowledgement is lost/),
  'the server refused a write': text(/^refuses/),
  'the watchdog replaced a socket': action('connection/reconnectDue'),
  'a listener was cancelled': action('modules/failed'),
  'storage was reported as failing': action(
    'outbox/outboxChanged',
    ({ storage }) => storage === 'failing',
  ),
  'a refusal was reported: closed': refusalAs('closed'),
  'a refusal was reported: locked': refusalAs('locked'),
  'a refusal was reported: removed': refusalAs('removed'),
  'a refusal was reported: not started': refusalAs('notStarted'),
  'a refusal was reported: lecturer removed': refusalAs('lecturerRemoved'),
  'a refusal was reported: question changed': refusalAs('questionChanged'),
  'a refused answer arrived after all': inLedger(
    (act, { refused }) =>
      act.kind === 'answer' &&
      act.fate === 'arrived' &&
      refused.has(act) &&
      !act.isGivenUp &&
      act.queuedAt === act.at,
  ),
  'an answer followed its question to another field': ({ ledger, world }) =>
    ledger.acts.some(
      (act) =>
        act.kind === 'answer' &&
        act.fate === 'arrived' &&
        (fieldFor(act, world.college.standing) ?? act.field) !== act.field,
    ),
  'an answer met an import’s pause': text(/^refuses, in a pause, .*editedAt/),
  'an overtaken comment was shown': refusalAs('overtaken'),
  'a comment was put back': action('outbox/putBackClicked'),
  'a submission was held back: overtaken comment': refusalAs('heldBack'),
  'a submission was held back: unseen questions': refusalAs('unseenQuestions'),
  'a student submitted after a refused submission': submittedAfter((act, { refused }) =>
    refused.has(act),
  ),
  'a student submitted after a reopening': submittedAfter(({ fate }) => fate === 'arrived'),
  'an answer arrived under a second address': text(/^accepts ann,lee@/),
  'a survey closed with its semester': ({ world }) =>
    world.college.calendar === 'closesWithSemester' && world.college.standing.period === 'lastDay',
  'an act was stored only once storage had recovered': inLedger(
    ({ storedAt = 0, queuedAt }) => storedAt - queuedAt > 2 * SECOND,
  ),
  'the server was full': action('connection/serverShutDown'),
  'a survey was answered after its semester': ({ ledger }) =>
    ledger.acts.some(
      (act) =>
        act.kind === 'answer' &&
        act.fate === 'arrived' &&
        labelOf(act.module) !== academicPeriodAt(act.at, DEFAULT_SETTINGS).label,
    ),
  'a student went on to the next survey': text(/^accepts .*CHE303/),
  'a session ended with unsent work': action('auth/signedOut', ({ unsent }) => unsent === 'kept'),
  'a student signed out and kept unsent work': action('auth/keepUnsentClicked'),
  'a student discarded unsent work': fate('discarded'),
  'an act was lost under the warning that storage is failing': fate('unstored'),
  'a session ended: idle': signOutBy('idle'),
  'a session ended: expired': signOutBy('expired'),
  'a session ended: in another tab': signOutBy('anotherTab'),
  'both students answered on one device': ({ ledger: { acts } }) =>
    acts.some(({ visit: a }) =>
      acts.some(({ visit: b }) => a.tab.device === b.tab.device && a.student !== b.student),
    ),
};

/** How many histories reached each situation. */
export class Tally {
  readonly counts = Object.fromEntries(Object.keys(SITUATIONS).map((name) => [name, 0]));
  acts = 0;
  actions = 0;

  get unreached() {
    return Object.keys(this.counts).filter((name) => this.counts[name] === 0);
  }

  add(run: Run) {
    for (const [name, isReached] of Object.entries(SITUATIONS)) {
      if (isReached(run)) this.counts[name]! += 1;
    }
    this.acts += run.ledger.acts.length;
    this.actions += run.world.timeline.filter(({ what }) => typeof what !== 'string').length;
  }
}
