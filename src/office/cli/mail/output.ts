/** What `mail` and `remind` both tell their operator. */
import type { DailyPlan } from '../../core/mail/daily';
import type { Letter, Sending } from '../../core/mail/send';
import type { Context } from '../../core/survey/context';
import { counted, formatNumber, listed } from '../../text/words';
import type { Terminal } from '../terminal';

export function showLeftOut(
  { note }: Terminal,
  { waiting, uncertain, unaddressed }: Pick<DailyPlan, 'waiting' | 'uncertain' | 'unaddressed'>,
): void {
  if (waiting > 0) {
    note(`Left for another day, as nobody gets two in a day: ${counted(waiting, 'message')}.`);
  }
  if (uncertain.length > 0) {
    note(
      `Another run began to send to these, who may or may not have it: ${uncertain.join(', ')}.`,
    );
  }
  if (unaddressed.length > 0) {
    note(`No usable address is known for ${listed(unaddressed)}. Import the enrolments again.`);
  }
}

/** The first message of each kind goes to standard error, so that the `lines` can be piped. */
export async function preview(
  terminal: Terminal,
  context: Context,
  due: Letter[],
  lines: string[],
) {
  const { print, note } = terminal;
  for (const kind of new Set(due.map((letter) => letter.kind))) {
    const first = due.find((letter) => letter.kind === kind);
    const message = await first?.write({ ...context, label: first.label });
    if (message) note(`\nTo: ${message.to}\nSubject: ${message.subject}\n\n${message.text}`);
  }
  for (const line of lines) print(line);
  note('This was a dry run, so nothing was sent.');
}

/** Throws if a message is still to be sent. `noun` is what one is called. */
export function requireAllSent({ sent, refused, stopped }: Sending, noun: string): void {
  if (stopped) {
    const rest = `${formatNumber(stopped.left + refused)} still to send`;
    const next =
      stopped.outcome === 'overQuota'
        ? `The sender's quota is used up, with ${rest}. A run tomorrow goes on from here.`
        : `The next run goes on from here, with ${rest}.`;
    throw new Error(
      `${stopped.reason}\nStopped after sending ${counted(sent.length, noun)}. ${next}`,
    );
  }
  if (refused > 0) {
    throw new Error(
      `The server refused ${counted(refused, noun)}, which another run would try again.`,
    );
  }
}
