import type { Refusal } from '../../../src/domain/entry';
import { SECOND } from '../../../src/domain/time';
import { selectRefused } from '../../../src/store/outbox/selectors';
import { selectLabel } from '../../../src/store/period/selectors';
import { askedIn, LABEL, startOf, type Standing, type Student } from '../world/college';
import type { Page } from '../world/page';
import { wordsAbove } from '../world/questions';
import type { World } from '../world/world';
import { describe, fieldFor, modulesOf, periodOf } from './ledger';
import type { Act, Ledger, SubmitAct, Visit } from './ledger';
import { Violation } from './violation';

const UNTIL_MIDNIGHT = 8 * SECOND;

/** Whether the first semester's survey is over for a student, by the dates that they are shown. */
export function hasClosed({ college, scheduler }: World, standing: Standing, student: Student) {
  const { calendar } = college;
  const { period, hasMoreTime } = standing;
  if (hasMoreTime.includes(student)) return false;
  const isNextDay =
    calendar !== 'midSemester' && scheduler.now >= startOf(calendar) + UNTIL_MIDNIGHT;
  return period === 'closed' || period === 'inGrace' || (period === 'lastDay' && isNextDay);
}

/** The questions of a module that a submission's student was not shown. */
export const unseenBy = (click: SubmitAct, module: string, standing: Standing) =>
  askedIn(standing, click.visit.student, module).filter(
    ({ field, description }) => !click.seen[module]!.includes(wordsAbove(field, description)),
  );

/** What stands in the way of an act, as the office has things. */
function obstaclesTo(world: World, act: Act, standing: Standing): string[] {
  const { student } = act.visit;
  const records = modulesOf(act).map((module) => standing.records[student][module]);
  const isDated = periodOf(act) === LABEL;
  const isUnasked = act.kind === 'answer' && !fieldFor(act, standing);
  const obstacles = {
    removed: records.some((record) => !record),
    locked: records.some((record) => record?.submitted),
    closed: isDated && hasClosed(world, standing, student),
    notStarted: isDated && standing.period === 'postponed',
    lecturerRemoved: isUnasked && act.field.includes('/'),
    questionChanged: isUnasked,
  };
  return Object.entries(obstacles).flatMap(([name, stands]) => (stands ? name : []));
}

function hadCause(world: World, ledger: Ledger, act: Act, refusal: Refusal) {
  const standings = world.college.standingsSince(act.at);
  if (refusal === 'overtaken') {
    if (act.kind !== 'answer' || typeof act.value !== 'string') return false;
    return ledger.rivalsOf(act).some((other) => !ledger.isNewer(act, other));
  }
  if (act.kind === 'submission' && refusal === 'heldBack') {
    return [...ledger.refused].some(
      (other) =>
        other.kind === 'answer' &&
        typeof other.value === 'string' &&
        other.visit.student === act.visit.student,
    );
  }
  if (act.kind === 'submission' && refusal === 'unseenQuestions') {
    return modulesOf(act).some((module) =>
      standings.some((standing) => unseenBy(act, module, standing).length > 0),
    );
  }
  // A survey that is open again by the time that the page looks leaves the refusal without a reason.
  const obstacles = standings.flatMap((standing) => obstaclesTo(world, act, standing));
  return refusal === 'denied' ? obstacles.length > 0 : obstacles.includes(refusal);
}

/** Enters in the ledger what a page lists as refused, all of which must have had cause. */
export function noteRefusals(ledger: Ledger, page: Page, { student }: Visit) {
  const listed = selectRefused(page.state).map((entry) => {
    const act = ledger.actBehind(student, entry);
    if (!act) throw new Violation('owner', `${student} was shown a refusal of someone else's`);
    ledger.refused.add(act);
    return { act, entry };
  });
  for (const { act, entry } of listed) {
    if (ledger.justified.has(entry.id)) continue;
    if (!hadCause(page.world, ledger, act, entry.refusal!)) {
      throw new Violation('refusal', `${describe(act)} was given up as "${entry.refusal}"`);
    }
    ledger.justified.set(entry.id, entry.refusal!);
    ledger.settle(act, 'reported');
  }
}

/** For when all is quiet: no answer of the survey on screen is left refused that could be accepted. */
export function checkRevived(ledger: Ledger, { state, world }: Page, { student }: Visit) {
  for (const entry of selectRefused(state)) {
    const act = ledger.actBehind(student, entry)!;
    if (act.kind !== 'answer' || entry.refusal === 'overtaken') continue;
    const isOnScreen = periodOf(act) === selectLabel(state);
    if (isOnScreen && obstaclesTo(world, act, world.college.standing).length === 0) {
      throw new Violation('revived', `${describe(act)} is still refused as "${entry.refusal}"`);
    }
  }
}
