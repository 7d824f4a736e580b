import { academicPeriodAt } from '../../src/domain/academicPeriod';
import type { Refusal } from '../../src/domain/entry';
import { DATES, FORMS, NOT_APPLICABLE } from '../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { SECOND } from '../../src/domain/time';
import { outboxChanged } from '../../src/store/outbox/slice';
import { surveyPicked } from '../../src/store/period/slice';
import { fieldFor, surveyOf, type Act, type AnswerAct, type Ledger } from './checks/ledger';
import { unseenBy } from './checks/refusals';
import type { Run } from './run';
import { dayAt, daysOf, MORE_TIME, startOf, type Days } from './world/dates';
import { LABEL, MIDTERM_LABEL } from './world/modules';
import { FORM_COMMENT, LECTURER, SECOND_COMMENT } from './world/questions';
import { askedIn } from './world/standing';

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

const hasArrived = ({ fate }: Act) => fate === 'arrived';
const isRefusedAs = (reason: Refusal, matches: (act: Act, run: Run) => boolean) => (run: Run) =>
  refusalAs(reason)(run) && [...run.ledger.refused].some((act) => matches(act, run));

/** An act arrived in a module that ends with dates of its own. */
const arrivedWithin = (matches: (act: Act, days: Days, run: Run) => boolean) => (run: Run) => {
  const { dates } = run.world.college.standing;
  return run.ledger.acts.some(
    (act) =>
      hasArrived(act) &&
      (dates.own[act.module] ?? 'none') !== 'none' &&
      matches(act, daysOf(dates, act.visit.student, act.module), run),
  );
};

/** Whether an answer's module still asks its words, but with other options. */
function hasOtherOptions(act: Act, { world: { college } }: Run) {
  if (act.kind !== 'answer') return false;
  const asked = askedIn(college.standing, act.visit.student, act.module);
  const isAlike = ({ description }: { description: string }) =>
    act.question === description || act.question.startsWith(`${description} [`);
  return !fieldFor(act, college.standing) && asked.some(isAlike);
}

/** Situations that a history may reach. Passing checks say little unless histories do reach them. */
export const SITUATIONS: Record<string, (run: Run) => boolean> = {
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
    world.college.calendar === 'closesWithSemester' &&
    world.college.standing.dates.periods[LABEL] === 'lastDay',
  'an act was stored only once storage had recovered': inLedger(
    ({ storedAt = 0, queuedAt }) => storedAt - queuedAt > 2 * SECOND,
  ),
  'the server was full': action('connection/serverShutDown'),
  'a survey was answered after its semester': ({ ledger }) =>
    ledger.acts.some(
      (act) =>
        act.kind === 'answer' &&
        act.fate === 'arrived' &&
        !surveyOf(act).startsWith(academicPeriodAt(act.at, DEFAULT_SETTINGS).label),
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
  'an eleventh option arrived': arrived(({ value }) => value === 11),
  'a bipolar answer arrived': arrived(({ question }) => question.includes('[bipolar')),
  'a choice in a form arrived': arrived(({ question }) => question.startsWith('I attended')),
  'an answer was refused for its question’s new options': isRefusedAs(
    'questionChanged',
    hasOtherOptions,
  ),
  'an answer was refused, as its module lost the form': isRefusedAs(
    'questionChanged',
    (act, { world }) =>
      act.kind === 'answer' &&
      (act.field === FORM_COMMENT || act.question.startsWith('I attended')) &&
      world.college
        .standingsSince(act.at)
        .some(({ records }) => records.ann[act.module]?.[FORMS] === undefined),
  ),
  'a submission was held back: a form was added': isRefusedAs(
    'unseenQuestions',
    (act, { world }) =>
      act.kind === 'submission' && unseenBy(act, world.college.standing).some(({ forms }) => forms),
  ),
  'a refusal was reported: module closed': refusalAs('moduleClosed'),
  'a refusal was reported: module not started': refusalAs('moduleNotStarted'),
  'one module of a click was submitted, and the other refused': inLedger(
    (act, ledger) =>
      act.kind === 'submission' &&
      ledger.refused.has(act) &&
      ledger.clickOf(act).some((other) => hasArrived(other) && !ledger.refused.has(other)),
  ),
  'a student submitted one module of a refused click': inLedger(
    (act, ledger) =>
      act.kind === 'submission' &&
      hasArrived(act) &&
      ledger.clickOf(act).length === 1 &&
      ledger
        .submissionsBy(act.visit.student)
        .some(
          (o) => o.module === act.module && ledger.refused.has(o) && ledger.clickOf(o).length > 1,
        ),
  ),
  'a tab typed over another’s unsent draft': inLedger(
    (act) =>
      act.kind === 'answer' &&
      typeof act.value === 'string' &&
      act.replaced &&
      act.replaced.visit.tab !== act.visit.tab &&
      !hasArrived(act.replaced),
  ),
  'a submission left out a module that was not open': inLedger(
    (act, ledger) =>
      act.kind === 'submission' &&
      hasArrived(act) &&
      surveyOf(act) === LABEL &&
      ledger.clickOf(act).length === 1 &&
      Object.values(act.visit.tab.device.world.college.recordsIn(LABEL, act.visit.student)).some(
        (record) => record?.[DATES] && !record.submitted && !record.reopenedAt,
      ),
  ),
  'a module opened at midnight, and was answered': arrivedWithin((_, [first]) => first === 1),
  'a module closed at midnight, and took what waited': arrivedWithin(
    ({ at, fateAt }, [, last], { world: { college } }) =>
      last === 0 && dayAt(college.calendar, at) < dayAt(college.calendar, fateAt!),
  ),
  'more time in one module let a refused act arrive': arrivedWithin(
    (act, [, last], { ledger }) => last === MORE_TIME[1] && ledger.refused.has(act),
  ),
  'a student answered both surveys of a semester': inLedger(
    (act, { acts }) =>
      hasArrived(act) &&
      surveyOf(act) === MIDTERM_LABEL &&
      acts.some(
        (other) => hasArrived(other) && surveyOf(other) === LABEL && other.visit === act.visit,
      ),
  ),
  'an act arrived after its student had moved to another survey': ({ ledger, world }) =>
    world.timeline.some(({ time, where, what }) => {
      if (typeof what === 'string' || !surveyPicked.match(what)) return false;
      const movedAt = startOf(world.college.calendar) + time;
      return ledger.acts.some(
        (act) =>
          hasArrived(act) &&
          act.visit.tab.name === where &&
          surveyOf(act) !== what.payload &&
          act.at <= movedAt &&
          movedAt < act.fateAt!,
      );
    }),
};
