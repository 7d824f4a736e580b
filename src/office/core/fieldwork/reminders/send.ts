import type { Context } from '../../survey/context';
import { counted } from '../../../text/words';
import { claim } from './claims';
import { messageFor, type Message } from './message';
import type { Mailing, Recipient } from './plan';
import { change } from '../../survey/change';
import { say, advice } from '../../../text/message';
import { Failure } from '../../../text/failure';

/**
 * What became of a message. `refused` concerns this one alone, and `failed` would befall the next
 * too; after either, the server certainly has not taken it. After `uncertain`, it may have.
 */
export type Delivery =
  { outcome: 'sent' } | { outcome: 'refused' | 'failed' | 'uncertain'; reason: string };

export interface Sender {
  deliver: (message: Message) => Promise<Delivery>;
  /** Waits between one message and the next. */
  pause: () => Promise<void>;
  /** A long mailing outlasts `context.now`. */
  now: () => number;
}

export interface MailingResult {
  sent: number;
  refused: number;
  /** They submitted, their survey closed or another run took them, after the plan was made. */
  skipped: number;
}

async function remind(context: Context, mailing: Mailing, sender: Sender, student: Recipient) {
  const messageNow = () => messageFor({ ...context, now: sender.now() }, mailing, student);
  const claimed = (await messageNow()) && (await claim(context, student.rounds, student.email));
  if (!claimed) return null;
  // The claim names the student, who may have been erased just before it was written.
  const message = await messageNow();
  if (!message) {
    await claimed.release();
    return null;
  }
  const delivery = await sender.deliver(message);
  if (delivery.outcome === 'sent') await claimed.markSent();
  else if (delivery.outcome !== 'uncertain') await claimed.release();
  return delivery;
}

const stopped = (reason: string, { sent }: MailingResult) =>
  new Failure(
    say`${reason}\nStopped after sending ${counted(sent, 'reminder')}. ${advice('tryAgain')}`,
  );

async function remindEach(context: Context, mailing: Mailing, sender: Sender, due: Recipient[]) {
  const result: MailingResult = { sent: 0, refused: 0, skipped: 0 };
  for (const [index, student] of due.entries()) {
    const delivery = await remind(context, mailing, sender, student);
    if (delivery?.outcome === 'failed') throw stopped(delivery.reason, result);
    // Going on could use up every student's claim on a server that takes nothing.
    if (delivery?.outcome === 'uncertain') {
      const doubt = `The message to ${student.email} may have been sent, and will not be sent again.`;
      throw stopped(`${delivery.reason} ${doubt}`, result);
    }
    if (delivery?.outcome === 'refused') context.onWarning(`${student.email}: ${delivery.reason}`);
    result[delivery?.outcome ?? 'skipped']++;
    context.onProgress({ step: 'remind', done: index + 1, total: due.length });
    if (delivery && index < due.length - 1) await sender.pause();
  }
  return result;
}

/** Sends one message at a time, to each of `due` who still needs it at that moment. */
export const sendMailing = (context: Context, mailing: Mailing, sender: Sender, due: Recipient[]) =>
  change(
    context,
    { action: 'remind', entry: `Sent reminders in the mailing "${mailing.name}"` },
    () => remindEach(context, mailing, sender, due),
  );
