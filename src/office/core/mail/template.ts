/** The wording of a message to a student: a subject line, a blank line, and plain text, with placeholders in both. */
import { tidy } from '../../text/words';

const PLACEHOLDERS = [
  'college',
  'division',
  'survey',
  'link',
  'closes',
  'modules',
  'email',
] as const;

export type Values = Record<(typeof PLACEHOLDERS)[number], string>;

export interface Template {
  subject: string;
  text: string;
}

const PLACEHOLDER = new RegExp(`\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');

export const INVITATION = `Subject: Your {survey} at {college} is open

Dear student,

Please tell us what you think of:

{modules}

Sign in as {email} at

{link}

Each answer is saved as you give it, and counts once you press Submit. The survey closes at {closes}.

Your answers are confidential, and help to improve these modules.

{division}
{college}
`;

export const REMINDER = `Subject: Your {survey} at {college} is waiting

Dear student,

You have not yet submitted the survey for:

{modules}

Please sign in as {email} at

{link}

Anything that you have already answered is saved, but counts only once you press Submit. The survey closes at {closes}.

Your answers are confidential, and help to improve these modules.

{division}
{college}
`;

export function parseTemplate(source: string): Template {
  const [first = '', second = '', ...body] = source.trim().split(/\r\n?|\n/);
  const subject = /^subject:(.*)/is.exec(first)?.[1]?.trim();
  if (!subject) throw new Error('Its first line must be "Subject: " and the subject.');
  if (second.trim()) throw new Error('Its second line must be blank. It takes no other header.');
  if (body.length === 0) throw new Error('It has no text after the subject.');
  const unknown = /\{[^{}\n]*\}|[{}]/.exec(source.replace(PLACEHOLDER, '…'));
  if (unknown) {
    const known = PLACEHOLDERS.map((name) => `{${name}}`).join(', ');
    throw new Error(`${unknown[0]} is not a placeholder. They are ${known}.`);
  }
  return { subject, text: `${body.join('\n')}\n` };
}

/** Values are put in once, so that a name that looks like a placeholder stays as it is. */
export function fillIn({ subject, text }: Template, values: Values): Template {
  const fill = (part: string) => part.replace(PLACEHOLDER, (_, name: keyof Values) => values[name]);
  // A line break in the subject would begin another header.
  return { subject: tidy(fill(subject)), text: fill(text) };
}
