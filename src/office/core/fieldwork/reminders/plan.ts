/** Who is due a reminder. It writes nothing. */
import { addressKeyOf } from '../../../../domain/student';
import type { Context } from '../../survey/context';
import { requireAllowed } from '../../survey/state';
import { addressesOf, readStatus } from '../status';
import { readClaims, roundOf } from './claims';
import type { Template } from './template';

/** A student gets one reminder in a mailing, and another only for modules that open on another day. */
export interface Mailing {
  name: string;
  template: Template;
  /** The survey's address. */
  link: string;
}

export interface Recipient {
  userKey: string;
  email: string;
  /** Their open modules of which this mailing has not reminded them, and the rounds of those. */
  codes: string[];
  rounds: string[];
}

/** Each student with an open module to submit is in one of these. */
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

export async function planMailing(context: Context, { name }: Mailing): Promise<MailingPlan> {
  await requireAllowed(context, 'remind');
  const { survey, open } = await readStatus(context);
  const emails = await addressesOf(context, [...open.keys()]);
  const roundFor = (code: string) => roundOf(name, survey.state, code);
  const roundsOf = (codes: string[]) => [...new Set(codes.map(roundFor))];
  const claims = new Map<string, Map<string, boolean>>();
  for (const round of roundsOf([...open.values()].flat())) {
    claims.set(round, await readClaims(context, round));
  }
  const plan: MailingPlan = { due: [], alreadySent: 0, uncertain: [], unaddressed: [] };
  for (const [index, [userKey, left]] of [...open].entries()) {
    const email = emails[index] ?? '';
    const wasSent = (code: string) => claims.get(roundFor(code))?.get(addressKeyOf(email));
    const codes = left.filter((code) => wasSent(code) === undefined);
    if (!isAddress(email)) plan.unaddressed.push(userKey);
    else if (codes.length > 0) plan.due.push({ userKey, email, codes, rounds: roundsOf(codes) });
    else if (left.every(wasSent)) plan.alreadySent++;
    else plan.uncertain.push(email);
  }
  return plan;
}
