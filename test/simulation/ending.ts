import type { Entry } from '../../src/domain/entry';
import { MINUTE, SECOND } from '../../src/domain/time';
import { stayClicked } from '../../src/store/auth/slice';
import { selectWaiting } from '../../src/store/outbox/selectors';
import { outboxChanged, sendingEnded } from '../../src/store/outbox/slice';
import type { Referee } from './checks/referee';
import { TIME_TO_RECOVER } from './checks/storage';
import { Violation } from './checks/violation';
import { Seat } from './student';
import { EVERYONE, type Student } from './world/college';
import { startOf } from './world/dates';
import type { Device, Tab } from './world/device';
import type { Page } from './world/page';
import type { World } from './world/world';

/** The watchdog waits longer after each socket that dies unanswered. */
const timeToDrain = ({ link }: Device) => (link.mishaps <= 1 ? 10 * SECOND : 2 * MINUTE);

/** However often a tab's time starts anew, all of them together get no more than this many turns. */
const MOST_TURNS = 2;

const TIME_TO_TIDY = 2 * SECOND;

/** From the start of a history, which may be 8 s before midnight. */
const PAST_MIDNIGHT = 10 * SECOND;

/** Puts everything right, brings each student back to what they left, and checks that nothing was lost. */
export async function end(world: World, referee: Referee) {
  world.note('ending', 'storage works again');
  for (const device of world.devices) {
    device.disk.setHealth('working');
    device.setLocalStorageFull(false);
  }
  // The networks stay as they are for now, or sending would hide that nothing was stored.
  const visits = [...referee.ledger.visits.values()];
  const isStored = () => visits.every((visit) => referee.storage.atRisk(visit).length === 0);
  await world.scheduler.pass(TIME_TO_RECOVER, isStored);
  referee.afterStep();

  world.note('ending', 'networks work again');
  for (const { link } of world.devices) {
    link.set('fast');
    link.setFull(false);
    link.losesNextAck = null;
  }
  await world.scheduler.pass(MINUTE, () => !world.questionImport.isRunning);
  world.questionImport.liftPause();
  await drain(world);
  // A page reads more at midnight, and knows the time only roughly, so that is no quiet moment.
  await world.scheduler.pass(
    Math.max(0, startOf(world.college.calendar) + PAST_MIDNIGHT - world.scheduler.now),
  );
  referee.afterStep();
  for (const device of world.devices) {
    if (device.tabs.some(({ loads }) => loads.length > 0)) await clearOut(device, referee);
  }
  referee.atEnd();
}

function isDrained({ state }: Page) {
  const { auth, outbox, modules } = state;
  if (auth.status !== 'signedIn') return auth.status === 'signedOut';
  return (
    selectWaiting(state).length + outbox.sending.length === 0 &&
    state.connection.problem === null &&
    outbox.storage !== 'locked' &&
    modules.status === 'LOADED'
  );
}

const isWaiting = ({ page }: Tab) => Boolean(page && !isDrained(page));

/** How often an answer or submission has come into the page's outbox, or is due for another try. */
function needsOf({ page }: Tab) {
  const actions = page?.actions ?? [];
  const retries = actions
    .filter(sendingEnded.match)
    .filter((a) => a.payload.outcome === 'postponed');
  const lists = actions.filter(outboxChanged.match).map((a) => a.payload.entries);
  const isNewIn = (index: number) => (entry: Entry) =>
    !lists[index - 1]?.some(({ at }) => at === entry.at);
  return lists.flatMap((entries, index) => entries.filter(isNewIn(index))).length + retries.length;
}

async function drain({ scheduler, tabs }: World) {
  // A tab can notice that its socket is dead only once it needs the server. So its time starts anew
  // when it picks up an entry or tries one again, and does not run while it waits for nothing.
  const clocks = new Map(tabs.map((tab) => [tab, { since: scheduler.now, needs: needsOf(tab) }]));
  const began = scheduler.now;
  function isLate(tab: Tab) {
    const clock = clocks.get(tab)!;
    if (!isWaiting(tab) || needsOf(tab) > clock.needs)
      Object.assign(clock, { since: scheduler.now, needs: needsOf(tab) });
    const limit = timeToDrain(tab.device);
    const isOverall = isWaiting(tab) && scheduler.now - began >= MOST_TURNS * limit;
    return isOverall || scheduler.now - clock.since >= limit;
  }
  do {
    await scheduler.pass(TIME_TO_TIDY);
    const late = tabs.find(isLate);
    if (late) throw new Violation('drained', `${late.name} is still waiting`);
  } while (tabs.some(isWaiting));
  await scheduler.pass(TIME_TO_TIDY);
}

function hasEntriesOn({ world, contents }: Device, student: Student) {
  const key = world.college.outboxKeyOf(student);
  return world.cipher
    .itemsIn(contents)
    .some((item) => item.key === key && item.text.includes('"kind"'));
}

/** Signs everyone out, and has whoever still has a sealed queue here come back once to send it. */
async function clearOut(device: Device, referee: Referee) {
  const { world } = device;
  const seats = device.tabs.map((tab) => new Seat(tab, referee, false));
  const first = seats[0]!;
  const signOut = async () => {
    await drain(world);
    referee.whenQuiet(device);
    for (const seat of seats) {
      if (seat.tab.page?.student) seat.tab.page.gesture(stayClicked());
      seat.answerRefusals('dismiss');
    }
    await seats.find(({ tab }) => tab.page?.student)?.leave('signOut');
    await drain(world);
  };

  world.note('ending', `everyone signs out of the ${device.name}`);
  // If idleness ended a session before the click on Sign out, a kept one could be left behind.
  for (const { page } of device.tabs) if (page?.student) page.gesture(stayClicked());
  // Reload, so that a kept sign-in is picked up.
  if (!first.tab.page?.student && device.localStorage.keys().length > 0) first.tab.load();
  await signOut();
  for (const student of EVERYONE.filter((student) => hasEntriesOn(device, student))) {
    world.note('ending', `${student} comes back to the ${device.name}`);
    first.tab.nextStudent = student;
    await first.arrive();
    await signOut();
    if (hasEntriesOn(device, student)) {
      throw new Violation('drained', `${student}'s queue is still on the ${device.name}`);
    }
  }
  for (const tab of device.tabs) tab.close();
}
