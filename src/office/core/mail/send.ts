/** How `mail` and `remind` send: one message at a time, each claimed and checked again first. */
import { addressKeyOf } from '../../../domain/student';
import type { Context } from '../survey/context';
import { claim } from './claims';
import { dayOf, mayHaveArrived, readNotesSince, type Day, type Kind, type Note } from './notes';
import type { Template } from './template';

export interface Message extends Template {
  to: string;
  /** The modules whose results it announces. */
  modules?: string[];
}

/** A message that was due when the run was planned. */
export interface Letter {
  /** The id of its survey. */
  label: string;
  email: string;
  /** A message of `remind` has none. */
  kind?: Kind;
  /** The paths of the rounds in which it is noted, if it is sent on that day. */
  rounds: (day: Day) => string[];
  /** The message as things stand at `context.now`. Null if it is no longer needed. */
  write: (context: Context) => Promise<Message | null>;
}

/**
 * What became of a message. `refused` concerns its recipient alone. `failed` concerns the sender, and
 * would befall the next message too, as would `overQuota`. `rejected` could be either. After any of
 * those the server certainly has not taken it. After `uncertain`, it may have.
 */
export type Delivery = { outcome: 'sent' } | Undelivered;

export interface Undelivered {
  outcome: 'refused' | 'rejected' | 'failed' | 'overQuota' | 'uncertain';
  reason: string;
}

export interface Sender {
  deliver: (message: Message) => Promise<Delivery>;
  /** Waits between one message and the next. */
  pause: () => Promise<void>;
  /** A long run outlasts `context.now`. */
  now: () => number;
}

export interface Sending {
  sent: Letter[];
  refused: number;
  /** They submitted, their survey closed or another run took them, after the plan was made. */
  skipped: number;
  /** Why the run ended early, and how many messages were still to send. */
  stopped?: Undelivered & { left: number };
}

/** So many rejections in a row are taken to concern the sender. */
const MAX_REJECTED = 5;

/** One address and nothing else, so that it can add no recipient or header. */
export const isAddress = (text: string): boolean =>
  /^[\w.!%&'*+=?^`{|}~-]+@[a-z\d.-]+$/i.test(text);

/** Whether a note uses up the day for a message. One mailing of `remind` may follow another. */
export const usesUpDay = (note: Note, day: Day, kind?: Kind): boolean =>
  mayHaveArrived(note) && note.day >= day && (kind ?? note.kind) !== undefined;

async function sendOne(given: Context, sender: Sender, letter: Letter, trees: string[]) {
  const { label, email, kind } = letter;
  const write = () => letter.write({ ...given, label, now: sender.now() });
  const today = () => dayOf(sender.now(), given.settings);
  const draft = await write();
  const day = today();
  const places = letter.rounds(day).map((round) => `${round}/${addressKeyOf(email)}`);
  const claimed =
    draft && (await claim(given.database, places, { day, kind, modules: draft.modules }));
  if (!claimed) return null;
  // Each run claims and then looks for other messages since its plan, so of two, one sees the other.
  const planned = dayOf(given.now, given.settings);
  const others = await readNotesSince(given, trees, email, planned);
  const isAlone = !others.some(
    (note) => note.claim !== claimed.id && usesUpDay(note, planned, kind),
  );
  // The claim names the student, who may have been erased just before it was written.
  const message = isAlone && (await write());
  if (!message) {
    await claimed.release();
    return null;
  }
  const delivery = await sender.deliver(message);
  const { outcome } = delivery;
  if (outcome === 'sent') await claimed.markSent(today());
  else if (outcome === 'refused' || outcome === 'rejected') await claimed.markRefused();
  else if (outcome !== 'uncertain') await claimed.release();
  return delivery;
}

/** `trees` are where another of today's messages could be noted. */
export async function sendEach(context: Context, sender: Sender, due: Letter[], trees: string[]) {
  const result: Sending = { sent: [], refused: 0, skipped: 0 };
  let rejected = 0;
  for (const [index, letter] of due.entries()) {
    const delivery = await sendOne(context, sender, letter, trees);
    const left = due.length - index;
    if (!delivery) result.skipped++;
    else if (delivery.outcome === 'sent') {
      result.sent.push(letter);
      rejected = 0;
    } else if (delivery.outcome === 'uncertain') {
      // Going on could use up every student's claim on a server that takes nothing.
      const reason = `${delivery.reason} The message to ${letter.email} may have been sent, and will not be sent again.`;
      return { ...result, stopped: { ...delivery, reason, left: left - 1 } };
    } else if (delivery.outcome === 'failed' || delivery.outcome === 'overQuota') {
      return { ...result, stopped: { ...delivery, left } };
    } else if (delivery.outcome === 'rejected' && ++rejected === MAX_REJECTED) {
      const reason = `${delivery.reason} It has taken none of the last ${MAX_REJECTED} messages.`;
      return { ...result, stopped: { ...delivery, reason, left } };
    } else {
      result.refused++;
      context.onWarning(`${letter.email}: ${delivery.reason}`);
    }
    context.onProgress({ step: 'mail', done: index + 1, total: due.length });
    if (delivery && left > 1) await sender.pause();
  }
  return result;
}

/** Those whom the server refused last time go last, so that they never hold up the others. */
export function refusedLast<T>(due: T[], notesOf: (each: T) => Note[]) {
  function wasRefused(each: T): number {
    const notes = notesOf(each);
    const isLatest = ({ day }: Note) => notes.every((other) => other.day <= day);
    return Number(notes.some((note) => !mayHaveArrived(note) && isLatest(note)));
  }
  return due.toSorted((a, b) => wasRefused(a) - wasRefused(b));
}
