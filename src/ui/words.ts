import { BY_MODULE, type Entry, type Refusal, type Submission } from '../domain/entry';
import type { AskedQuestion } from '../domain/lecturer';
import type { Question } from '../domain/questionnaire';
import type { ModuleRecord } from '../domain/record';

export const VERSION = '3.0.1';
export const COPYRIGHT_YEAR = 2025;
export const SIGN_IN = 'Sign in to start survey';

export const REFUSALS: Record<Refusal, string> = {
  closed: 'The survey had closed',
  notStarted: 'The survey had not started',
  moduleClosed: 'A module had closed',
  moduleNotStarted: 'A module was not open yet',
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

export const notApplicableOf = (question?: Pick<Question, 'notApplicableLabel'>): string =>
  question?.notApplicableLabel ?? 'Not applicable';

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** "3 answers", "your submission" or "1 answer and your submission of 2 modules". */
export function describeEntries(entries: Entry[]): string {
  const submissions = entries.filter((entry) => entry.kind === 'submission');
  const answers = entries.length - submissions.length;
  const isPartial = ({ isPart, refusal }: Submission) =>
    isPart ?? (refusal && BY_MODULE.includes(refusal));
  const modules = submissions.flatMap((submission) => submission.modules);
  const which = submissions.some(isPartial) ? ` of ${count(modules.length, 'module')}` : '';
  return [
    answers > 0 && count(answers, 'answer'),
    submissions.length > 0 && `your submission${which}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

export const moduleTitle = ({ modulecode, modulename }: ModuleRecord): string =>
  `${modulecode} ${modulename}`.trim();

/** "5", or "5 (Dr Li Na)" for a statement about a lecturer. */
export const shortName = ({ item, fieldname, lecturer }: AskedQuestion): string =>
  (item || fieldname) + (lecturer ? ` (${lecturer.name})` : '');
