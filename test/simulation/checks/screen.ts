import { selectRefused, selectSaveStatus } from '../../../src/store/outbox/selectors';
import { selectLabel } from '../../../src/store/period/selectors';
import { selectQuestions } from '../../../src/store/questionnaire/selectors';
import { selectScreen } from '../../../src/store/screen';
import { LABEL, labelOf, MODULES, NEXT_LABEL } from '../world/modules';
import type { Page } from '../world/page';
import { questionIn } from '../world/questions';
import { answerIn, type Standing } from '../world/standing';
import { timingOf } from './dates';
import { describe, type Act, type Ledger, type Visit } from './ledger';
import { noteRefusals } from './refusals';
import { Violation } from './violation';

/** Compares what a page tells its student with what is so. */
export function checkScreen(ledger: Ledger, page: Page, visit: Visit) {
  noteRefusals(ledger, page, visit);
  checkPeriod(ledger, page, visit);
  const screen = selectScreen(page.state);
  if (screen === 'thanks') checkThanks(ledger, page, visit);
  if (screen === 'survey') checkAnswers(ledger, page, visit);
  const status = selectSaveStatus(page.state);
  if (status === 'offline' && page.device.link.mishaps === 0) {
    throw new Violation('offline', `${page.tab.name} says so on a sound network`);
  }
  if (status === 'saved') {
    const unsettled = ledger.acts.find((act) => act.visit === visit && !ledger.isSettled(act));
    if (unsettled) throw new Violation('saved', `the server lacks ${describe(unsettled)}`);
  }
}

function checkPeriod(ledger: Ledger, { state, world }: Page, visit: Visit) {
  const { student } = visit;
  if (state.period.choice === 'guessed' || selectLabel(state) !== NEXT_LABEL) return;
  const isOpen = (standing: Standing) => (module: string) =>
    standing.records[student][module] &&
    [visit.beganAt, undefined].every((at) => timingOf(world, standing, student, module, at).isOpen);
  const hasBeenOpen = world.college.standingsSince(0).every((each) => MODULES.some(isOpen(each)));
  if (hasBeenOpen && ledger.submissionsBy(student).length === 0 && !ledger.picked.has(student)) {
    throw new Violation('period', `${student} is shown ${selectLabel(state)}`);
  }
}

/** For when all is quiet: a survey that closed with its semester has not just disappeared. */
export function checkClosing({ state, world }: Page, { student }: Visit) {
  const { standing } = world.college;
  const modules = Object.keys(standing.records[student]);
  const hasClosed = (module: string) => timingOf(world, standing, student, module).isLate;
  if (standing.dates.periods[LABEL] !== 'lastDay' || !modules.every(hasClosed)) return;
  if (!MODULES.some((module) => modules.includes(module))) return;
  const screen = selectScreen(state);
  if (screen !== 'closed' && screen !== 'thanks') {
    throw new Violation('period', `${student}'s survey has closed, and the screen is "${screen}"`);
  }
}

/** The office may have undone it since, but not before this tab last asked to submit. */
function checkThanks(ledger: Ledger, { state, world: { college } }: Page, visit: Visit) {
  const { student } = visit;
  const clicks = ledger.submissionsBy(student).filter((click) => click.visit === visit);
  const isOpen = (module: string) =>
    college
      .standingsSince(clicks.findLast((click) => click.module === module)?.at ?? 0)
      .every(({ records }) => records[student][module]?.submitted === false);
  const open = Object.keys(college.recordsOf(student)).find(
    (module) => labelOf(module) === selectLabel(state) && isOpen(module),
  );
  if (open) throw new Violation('thanks', `${student}'s ${open} is not submitted`);
}

/**
 * Questions and records come in separate messages. In between, a page may have the server's record
 * under a question that has changed, or under the new one a record from before the change.
 */
function isBetweenMessages(page: Page, module: string, field: string) {
  const {
    state,
    student,
    world: { college },
  } = page;
  const shown = questionIn(selectQuestions(state) ?? [], field);
  const differs = ({ questions }: Standing) =>
    shown !== questionIn(questions[labelOf(module)]!, field);
  const stored = college.standing.records[student!][module];
  const stampIn = (record: unknown) => answerIn(record, `editedAt/${field}`);
  const heard = stampIn(page.recordHeard(module));
  const isOutdated = !stored || (heard !== undefined && heard !== stampIn(stored));
  const isBehind = state.modules.status === 'LOADING' || isOutdated;
  return isBehind ? college.standingsSince(0).some(differs) : differs(college.standing);
}

/** The act that the form shows in each field that has one. Each must be where it was given. */
export function actsOnScreen(ledger: Ledger, page: Page, { student }: Visit) {
  const questions = selectQuestions(page.state) ?? [];
  return [...page.modules].flatMap(([key, { answers }]) =>
    Object.entries(answers).flatMap(([field, value]) => {
      const question = questionIn(questions, field);
      const act = ledger.answerWith(student, key, question, value);
      if (act || !question || !value) return act ?? [];
      const other = ledger.answersIn(student, key).find((act) => act.value === value);
      if (!other)
        throw new Violation('owner', `${student} never gave the ${key} ${field} on screen`);
      if (isBetweenMessages(page, key, field)) return [];
      throw new Violation('statement', `${describe(other)} is shown under "${question}"`);
    }),
  );
}

function checkAnswers(ledger: Ledger, page: Page, visit: Visit) {
  const { modules } = page;
  const onScreen = actsOnScreen(ledger, page, visit);
  const refused = selectRefused(page.state).flatMap((entry) =>
    ledger.actsBehind(visit.student, entry),
  );
  for (const act of ledger.acts) {
    if (act.kind !== 'answer' || act.visit !== visit || act.queuedAt !== act.at) continue;
    const module = modules.get(act.module);
    if (!module || module.submitted || act.isGivenUp) continue;
    if ((act.fate ?? 'arrived') !== 'arrived') continue;
    // This tab lists it as refused, and has yet to hear that another tab got it through.
    if (refused.includes(act)) continue;
    // Another tab may have delivered this one, and then had its successor refused or discarded. Until
    // the server speaks, this tab has only its snapshot to go back to.
    const successors = ledger.rivalsOf(act).filter(({ order }) => order > act.order);
    const isRemembered = page.state.modules.status === 'LOADING';
    const isUnsent = (other: Act) => ledger.refused.has(other) || other.isGivenUp;
    if (isRemembered && successors.some(isUnsent)) continue;
    const shown = onScreen.find((on) => on.module === act.module && on.question === act.question);
    // An import that removes a question drops its cleared answers, and it may be put back later.
    const isCleared = successors.some(({ value, fate }) => !value && fate === 'arrived');
    const isHidden = shown ? ledger.isNewer(act, shown) : Boolean(act.value) && !isCleared;
    if (!isHidden || (act.fate !== 'arrived' && ledger.isSettled(act))) continue;
    const field = page.questionsOf(act.module).get(act.question)?.field;
    if (field && !isBetweenMessages(page, act.module, field)) {
      throw new Violation('shown', `${describe(act)} has gone from the screen`);
    }
  }
}
