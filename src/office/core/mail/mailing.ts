/** What `remind` sends: one reminder in a mailing, and another for modules that open on another day. */
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { parseDate } from '../../../domain/time';
import { addressesOf, readStatus } from '../fieldwork/status';
import { change } from '../survey/change';
import type { Context } from '../survey/context';
import { requireAllowed } from '../survey/state';
import { timingOf, type Timing } from '../survey/timing';
import { messageFor, type Wording } from './message';
import { DAY_FORMAT, mayHaveArrived, readNotes } from './notes';
import { isAddress, refusedLast, sendEach, type Letter, type Sender } from './send';
import { readRecentMail } from './surveys';

export interface Mailing extends Wording {
  name: string;
}

/** Each student with an open module to submit is in one of these. */
export interface MailingPlan {
  due: Letter[];
  alreadySent: number;
  /** How many have had today's one message from `mail`. */
  waiting: number;
  /** The addresses that another run has claimed, without recording what became of the message. */
  uncertain: string[];
  /** The user keys for which no usable address is known. */
  unaddressed: string[];
  trees: string[];
}

/** Modules that open with the survey have the mailing's own name, as in earlier releases. */
function roundOf(mailing: string, timing: Timing, code: string): string {
  const { start, opensAt } = timingOf(timing, code).window;
  const day = opensAt === timing.window.opensAt ? null : parseDate(start);
  return day ? `${mailing}@${day.format(DAY_FORMAT)}` : mailing;
}

/** It writes nothing. */
export async function planMailing(context: Context, mailing: Mailing): Promise<MailingPlan> {
  const { label } = context;
  await requireAllowed(context, 'remind');
  const { survey, open } = await readStatus(context);
  const emails = await addressesOf(context, [...open.keys()]);
  const { trees, notes, hasHadMail } = await readRecentMail(context);
  const tree = paths.reminded(label);
  const own = notes.get(tree) ?? (await readNotes(context, tree));
  const notesOf = ({ email }: { email: string }) => own.get(addressKeyOf(email)) ?? [];
  const roundFor = (code: string) => roundOf(mailing.name, survey.state, code);
  const plan: MailingPlan = {
    ...{ due: [], alreadySent: 0, waiting: 0 },
    ...{ uncertain: [], unaddressed: [], trees },
  };
  for (const [index, [userKey, left]] of [...open].entries()) {
    const student = { userKey, email: emails[index] ?? '' };
    const { email } = student;
    const noteOn = (code: string) =>
      notesOf(student).find((note) => note.round === roundFor(code) && mayHaveArrived(note));
    const codes = left.filter((code) => !noteOn(code));
    if (!isAddress(email)) plan.unaddressed.push(userKey);
    else if (left.every((code) => noteOn(code)?.state === 'sent')) plan.alreadySent++;
    else if (codes.length === 0) plan.uncertain.push(email);
    else if (hasHadMail(email)) plan.waiting++;
    else {
      plan.due.push({
        ...{ label, email },
        rounds: () => [...new Set(codes.map((code) => `${tree}/${roundFor(code)}`))],
        write: (now) =>
          messageFor(now, mailing, student, (still) => still.some((m) => codes.includes(m.code))),
      });
    }
  }
  return { ...plan, due: refusedLast(plan.due, notesOf) };
}

export const sendMailing = (
  context: Context,
  { name }: Mailing,
  sender: Sender,
  plan: MailingPlan,
) =>
  change(context, { action: 'remind', entry: `Sent reminders in the mailing "${name}"` }, () =>
    sendEach(context, sender, plan.due, plan.trees),
  );
