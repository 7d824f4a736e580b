/** When a module is open, worked out from the office's changes alone. */
import { selectOtherSurveys } from '../../../src/store/period/due';
import { selectLabel } from '../../../src/store/period/selectors';
import { selectScreen } from '../../../src/store/screen';
import type { Student } from '../world/college';
import { dayAt, DAYS_OF_GRACE, daysOf } from '../world/dates';
import { labelOf } from '../world/modules';
import type { Page } from '../world/page';
import type { Standing } from '../world/standing';
import type { World } from '../world/world';
import type { Visit } from './ledger';
import { Violation } from './violation';

/** By the dates that the student is shown. A module can be both early and late. */
export function timingOf(
  { college, scheduler }: World,
  { dates }: Standing,
  student: Student,
  module: string,
  time = scheduler.now,
) {
  const [first, last] = daysOf(dates, student, module);
  const today = dayAt(college.calendar, time);
  const [isEarly, isLate] = [today < first, today > last];
  const isPastGrace = today > last + DAYS_OF_GRACE;
  return { isEarly, isLate, isPastGrace, isOpen: !isEarly && !isLate };
}

/** For a write that the server has accepted. */
export function checkWithinDates(world: World, student: Student, module: string) {
  const { isEarly, isPastGrace } = timingOf(world, world.college.standing, student, module);
  if (isEarly || isPastGrace) {
    throw new Violation('dates', `${module} took a write of ${student}'s outside its dates`);
  }
}

/** For when all is quiet: every open module can be reached, and no other can be answered. */
export function checkOffered(page: Page, { student }: Visit) {
  const { state, world } = page;
  const { standing } = world.college;
  const others = selectOtherSurveys(state).flatMap(({ label, opens }) => (opens ? [] : label));
  for (const [module, record] of Object.entries(standing.records[student])) {
    const isDue = !record?.submitted && timingOf(world, standing, student, module).isOpen;
    const isOnScreen = labelOf(module) === selectLabel(state);
    const isOffered = isOnScreen
      ? selectScreen(state) === 'survey' && page.isEditable(module)
      : others.includes(labelOf(module));
    if (isDue && !isOffered) throw new Violation('dates', `${student} cannot answer ${module}`);
    if (!isDue && isOnScreen && isOffered) {
      throw new Violation('dates', `${student} can answer ${module}, which is not open`);
    }
  }
}
