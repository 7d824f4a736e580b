import type { Device } from '../../device/types';
import { originalId, type Entry } from '../../domain/entry';
import type { User } from '../../domain/student';
import { isObject } from '../../domain/values';
import type { SignIn } from '../../firebase/types';

/**
 * What the browser remembers of a sign-in, so that a reload shows the survey without waiting for
 * the SDK or the network. It lives where the SDK's credentials do, and goes when they go.
 */
export interface Session extends SignIn {
  user: User;
  signedInAt: number;
  activeAt: number;
  /** The device's count of sign-outs when this began. A higher count ends it. */
  signOuts: number;
  /** The student's `OutboxKey`, once the server has given it. */
  outboxKey?: string;
}

/** Left in local storage for tabs that are frozen or closed at the time. It names nobody. */
interface LastSignOut {
  count: number;
  /** The ids of entries that students chose to discard, of which copies may be left. */
  discarded: string[];
}

type Notebooks = Pick<Device, 'tabNotes' | 'deviceNotes'>;

/** Notes that belong to one session, and only ever to its tab. */
type TabNote = 'journal' | 'snapshot';

const VERSION = 1;
const MOST_DISCARDED = 2000;

const notesFor = ({ kept }: SignIn, device: Notebooks) =>
  kept ? device.deviceNotes : device.tabNotes;

export function recallSession({ tabNotes, deviceNotes }: Notebooks): Session | null {
  const note = tabNotes.get('session') ?? deviceNotes.get('session');
  return isObject(note) && note.version === VERSION ? (note.session as Session) : null;
}

export function rememberSession(device: Notebooks, session: Session): void {
  notesFor(session, device).set('session', { version: VERSION, session });
}

export function readTabNote({ tabNotes }: Notebooks, { id }: Session, name: TabNote): unknown {
  const note = tabNotes.get(name);
  return isObject(note) && note.version === VERSION && note.session === id ? note.value : null;
}

export function writeTabNote(device: Notebooks, { id }: Session, name: TabNote, value: unknown) {
  // An outdated note would be worse than none.
  const written = device.tabNotes.set(name, { version: VERSION, session: id, value });
  if (!written) device.tabNotes.remove(name);
}

export function clearTab({ tabNotes }: Notebooks): void {
  for (const name of ['session', 'journal', 'snapshot']) tabNotes.remove(name);
}

export function forgetSession(device: Notebooks, { id }: Session): void {
  clearTab(device);
  // A slow tab must not take away the session of someone who has signed in since.
  if (recallSession(device)?.id === id) device.deviceNotes.remove('session');
}

export const lastSignOut = ({ deviceNotes }: Notebooks): LastSignOut =>
  (deviceNotes.get('signOut') as LastSignOut | null) ?? { count: 0, discarded: [] };

export function recordSignOut(device: Notebooks, discarded: Entry[]): void {
  const last = lastSignOut(device);
  device.deviceNotes.set('signOut', {
    count: last.count + 1,
    discarded: [...last.discarded, ...discarded.map(originalId)].slice(-MOST_DISCARDED),
  });
}

/** A discarded entry can outlive its sign-out: in another tab, or on a disk that would not delete. */
export function withoutDiscarded(device: Notebooks, entries: Entry[]): Entry[] {
  const discarded = new Set(lastSignOut(device).discarded);
  return entries.filter((entry) => !discarded.has(originalId(entry)));
}

export const signedOutSince = (device: Notebooks, session: Session): boolean =>
  lastSignOut(device).count > session.signOuts;
