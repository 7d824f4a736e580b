/** Who is due a reminder, and what it says. It writes nothing. */
import { extended, extensionIn } from '../../../../domain/extension';
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { surveyStateAt } from '../../../../domain/surveyWindow';
import { childrenOf } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { asCounted } from '../../survey/lastSubmission';
import { readWindow, wellFormed } from '../../survey/records';
import { addressesOf, readStatus } from '../status';
import { describeClose } from '../../survey/window';
import { tidy } from '../../../text/words';
import { readClaims } from './claims';
import { fillIn, type Template } from './template';
import { requireAllowed } from '../../survey/state';

/** One round of reminders, in which a student gets at most one. */
export interface Mailing {
  name: string;
  template: Template;
  /** The survey's address. */
  link: string;
}

export interface Recipient {
  userKey: string;
  email: string;
}

export interface Message extends Template {
  to: string;
}

/** Each pending student whose survey is open is in one of these. */
export interface MailingPlan {
  due: Recipient[];
  alreadySent: number;
  /** The addresses that another run has claimed, without recording what became of the message. */
  uncertain: string[];
  /** The user keys for which no usable address is known. */
  unaddressed: string[];
}

/** One address and nothing else, so that it can add no recipient or header. */
export const isAddress = (text: string): boolean =>
  /^[\w.!%&'*+=?^`{|}~-]+@[a-z\d.-]+$/i.test(text);

/** The pending students who can still answer. */
async function readPending(context: Context): Promise<Recipient[]> {
  const { survey, pending, extensions } = await readStatus(context);
  const emails = await addressesOf(context, pending);
  const haveMoreTime = new Set(extensions.map(({ email }) => email));
  return pending
    .map((userKey, index) => ({ userKey, email: emails[index] ?? '' }))
    .filter(({ email }) => survey.state.phase === 'open' || haveMoreTime.has(email));
}

export async function planMailing(context: Context, { name }: Mailing): Promise<MailingPlan> {
  await requireAllowed(context, 'remind');
  const pending = await readPending(context);
  const claims = await readClaims(context, name);
  const plan: MailingPlan = { due: [], alreadySent: 0, uncertain: [], unaddressed: [] };
  for (const { userKey, email } of pending) {
    if (!isAddress(email)) plan.unaddressed.push(userKey);
    else if (!claims.has(addressKeyOf(email))) plan.due.push({ userKey, email });
    else if (claims.get(addressKeyOf(email))) plan.alreadySent++;
    else plan.uncertain.push(email);
  }
  return plan;
}

/** A student's reminder as things stand now, or null if they have submitted or cannot answer. */
export async function messageFor(
  context: Context,
  { template, link }: Mailing,
  { userKey, email }: Recipient,
): Promise<Message | null> {
  const { database, label, settings, now } = context;
  const [records, period, extensions, closing] = await Promise.all([
    database.read(paths.records(label, userKey)),
    readWindow(context),
    database.read(paths.extensionsOf(addressKeyOf(email))),
    database.read(paths.closing(label)),
  ]);
  const window = extended(period, extensionIn(extensions, label), settings);
  const left = wellFormed(childrenOf(records).map(asCounted)).filter(({ submitted }) => !submitted);
  if (left.length === 0 || closing !== null || surveyStateAt(window, now) !== 'Open') return null;
  const values = {
    college: settings.collegeName,
    division: settings.divisionName,
    link,
    closes: window.closesAt === null ? 'the end of the semester' : describeClose(window, settings),
    modules: left.map((each) => tidy(`- ${each.modulecode} ${each.modulename}`)).join('\n'),
    email,
  };
  return { to: email, ...fillIn(template, values) };
}
