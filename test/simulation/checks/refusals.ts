import type { Refusal } from '../../../src/domain/entry';
import { selectRefused } from '../../../src/store/outbox/selectors';
import { selectLabel } from '../../../src/store/period/selectors';
import type { Page } from '../world/page';
import { wordsAt } from '../world/questions';
import { askedIn, type Standing } from '../world/standing';
import type { World } from '../world/world';
import { timingOf } from './dates';
import { describe, fieldFor, ROUND_TRIP, surveyOf } from './ledger';
import type { Act, Ledger, SubmitAct, Visit } from './ledger';
import { Violation } from './violation';

/** The questions of its module that a submission's student was not shown. */
export const unseenBy = ({ visit, module, seen }: SubmitAct, standing: Standing) =>
  askedIn(standing, visit.student, module).filter((q) => !seen.includes(wordsAt(q.field, q)));

/** What stands in the way of an act, as the office has things. */
function obstaclesTo(world: World, act: Act, standing: Standing, time?: number): string[] {
  const { student } = act.visit;
  const record = standing.records[student][act.module];
  const { isEarly, isLate } = timingOf(world, standing, student, act.module, time);
  const isUnasked = act.kind === 'answer' && !fieldFor(act, standing);
  const obstacles = {
    removed: !record,
    locked: record?.submitted,
    closed: isLate,
    moduleClosed: isLate,
    notStarted: isEarly,
    moduleNotStarted: isEarly,
    lecturerRemoved: isUnasked && act.field.includes('/'),
    questionChanged: isUnasked,
  };
  return Object.entries(obstacles).flatMap(([name, stands]) => (stands ? name : []));
}

function hadCause(world: World, ledger: Ledger, act: Act, refusal: Refusal) {
  // A submission shares the refusal of an answer, which may have been on its way at the click.
  const isAfterAnswer =
    act.kind === 'submission' &&
    ledger
      .clickOf(act)
      .some(({ module }) => ledger.answersIn(act.visit.student, module).length > 0);
  const standings = world.college.standingsSince(act.at - (isAfterAnswer ? ROUND_TRIP : 0));
  if (refusal === 'overtaken') {
    if (act.kind !== 'answer' || typeof act.value !== 'string') return false;
    return ledger.rivalsOf(act).some((other) => !ledger.isNewer(act, other));
  }
  if (act.kind === 'submission' && refusal === 'heldBack') {
    return ledger
      .answersIn(act.visit.student, act.module)
      .some((answer) => typeof answer.value === 'string' && ledger.refused.has(answer));
  }
  if (act.kind === 'submission' && refusal === 'unseenQuestions') {
    return standings.some((standing) => unseenBy(act, standing).length > 0);
  }
  // A survey that is open again by the time that the page looks leaves the refusal without a reason.
  const obstacles = standings.flatMap((standing) => [
    ...obstaclesTo(world, act, standing, act.at),
    ...obstaclesTo(world, act, standing),
  ]);
  return refusal === 'denied' ? obstacles.length > 0 : obstacles.includes(refusal);
}

/** These stop a whole submission until the student has looked. Any other must be each module's own. */
const OF_A_WHOLE_CLICK: Refusal[] = ['heldBack', 'unseenQuestions'];

/** An act that a refusal had no cause to stop, if there is one. */
function wronged(world: World, ledger: Ledger, acts: Act[], refusal: Refusal) {
  const isWithout = (act: Act) => !hadCause(world, ledger, act, refusal);
  // The page may list a part of the click, whose other modules have been submitted since.
  const click = acts.flatMap((act): Act[] =>
    act.kind === 'submission' ? ledger.clickOf(act) : [act],
  );
  if (click.every(isWithout)) return acts[0];
  if (OF_A_WHOLE_CLICK.includes(refusal)) return undefined;
  const without = acts.filter(isWithout);
  // Nothing is withheld from a module that has been removed, or submitted from elsewhere.
  const isGone = (act: Act) => hadCause(world, ledger, act, 'removed');
  return without.find((act) => !isGone(act) && !hadCause(world, ledger, act, 'locked'));
}

/** Enters in the ledger what a page lists as refused, all of which must have had cause. */
export function noteRefusals(ledger: Ledger, page: Page, { student }: Visit) {
  const listed = selectRefused(page.state).map((entry) => {
    const acts = ledger.actsBehind(student, entry);
    if (acts.length === 0) {
      throw new Violation('owner', `${student} was shown a refusal of someone else's`);
    }
    for (const act of acts) ledger.refused.add(act);
    return { acts, entry };
  });
  for (const { acts, entry } of listed) {
    if (ledger.justified.has(entry.id)) continue;
    const act = wronged(page.world, ledger, acts, entry.refusal!);
    if (act) throw new Violation('refusal', `${describe(act)} was given up as "${entry.refusal}"`);
    ledger.justified.set(entry.id, entry.refusal!);
    for (const act of acts) ledger.settle(act, 'reported');
  }
}

/** For when all is quiet: no answer of the survey on screen is left refused that could be accepted. */
export function checkRevived(ledger: Ledger, { state, world }: Page, { student }: Visit) {
  for (const entry of selectRefused(state)) {
    const act = ledger.actsBehind(student, entry)[0]!;
    if (act.kind !== 'answer' || entry.refusal === 'overtaken') continue;
    const isOnScreen = surveyOf(act) === selectLabel(state);
    if (isOnScreen && obstaclesTo(world, act, world.college.standing).length === 0) {
      throw new Violation('revived', `${describe(act)} is still refused as "${entry.refusal}"`);
    }
  }
}
