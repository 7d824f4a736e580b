import type { Entry, Refusal } from '../domain/entry';
import type { AskedQuestion } from '../domain/lecturer';
import type { ModuleRecord } from '../domain/record';

export const VERSION = '3.0.1';
export const COPYRIGHT_YEAR = 2025;
export const NOT_APPLICABLE_LABEL = 'Not applicable';
export const SIGN_IN = 'Sign in to start survey';

export const REFUSALS: Record<Refusal, string> = {
  closed: 'The survey had closed',
  notStarted: 'The survey had not started',
  locked: 'The module had already been submitted',
  removed: 'The module had been removed from your survey',
  lecturerRemoved: 'The lecturer was no longer listed as yours in that module',
  questionChanged: 'The question had been changed or removed',
  overtaken:
    'You wrote two comments, in different tabs or on different devices. The newer comment has taken the place of this one',
  heldBack: 'This was held back, so that you can look at your comment first',
  unseenQuestions: 'A question or a lecturer had been added that you have not seen',
  denied: 'The server gave no reason',
};

export const CONNECTION_PROBLEMS = {
  busy: 'The survey is busy, as too many people are using it. This page keeps trying by itself.',
  blocked:
    'This network lets the page through but not its database, probably because it blocks WebSockets. Try another network, such as mobile data, or tell your college.',
};

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** "3 answers", "your submission" or "1 answer and your submission". */
export function describeEntries(entries: Entry[]): string {
  const answers = entries.filter(({ kind }) => kind === 'answer').length;
  return [answers > 0 && count(answers, 'answer'), answers < entries.length && 'your submission']
    .filter(Boolean)
    .join(' and ');
}

export const moduleTitle = ({ modulecode, modulename }: ModuleRecord): string =>
  `${modulecode} ${modulename}`.trim();

/** "5", or "5 (Dr Li Na)" for a statement about a lecturer. */
export const shortName = ({ item, fieldname, lecturer }: AskedQuestion): string =>
  (item || fieldname) + (lecturer ? ` (${lecturer.name})` : '');
