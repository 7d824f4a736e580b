import type { Ledger } from './checks/ledger';
import { Referee } from './checks/referee';
import { Violation } from './checks/violation';
import { end } from './ending';
import type { History } from './history';
import { STEPS } from './steps';
import { Seat } from './student';
import type { College } from './world/college';
import { World } from './world/world';

export interface Run {
  world: World;
  ledger: Ledger;
  /** The first check that failed. The run stopped there. */
  violation?: Violation;
}

function setUp(college: College, history: History) {
  const { ownQuestions, forms, midterm, namesake, moduleDates = {} } = history;
  if (ownQuestions) college.importOwnQuestions();
  else if (forms) college.importForms();
  if (midterm) college.addMidterm(midterm);
  if (namesake) college.enrolNamesake('ann');
  for (const [module, dates] of Object.entries(moduleDates)) college.setOwnDates(module, dates);
  college.begin();
}

export async function run(history: History): Promise<Run> {
  const { latencySeed = 0, skews = {}, keptAt = [], calendar, steps } = history;
  const world = new World(latencySeed, skews, calendar);
  setUp(world.college, history);
  const referee = (world.observer = new Referee(world));
  const { ledger } = referee;
  try {
    for (const [pause, name, kind, details] of steps) {
      await world.scheduler.pass(pause);
      const tab = world.tabs.find((tab) => tab.name === name)!;
      world.note(name, `STEP ${[kind, ...Object.values(details ?? {})].join(' ').trim()}`);
      await STEPS[kind](new Seat(tab, referee, keptAt.includes(name)), details as never);
      await world.scheduler.pass(0);
      referee.afterStep();
    }
    await end(world, referee);
    return { world, ledger };
  } catch (error) {
    if (error instanceof Violation) return { world, ledger, violation: error };
    throw error;
  }
}
