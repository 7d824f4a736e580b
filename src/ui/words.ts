import type { AcademicPeriod } from '../domain/academicPeriod';
import { BY_MODULE, type Entry, type Refusal, type Submission } from '../domain/entry';
import { isEnglish, msg, type Translator } from '../domain/language';
import type { AskedQuestion } from '../domain/lecturer';
import type { ModuleRecord } from '../domain/record';
import { zoneInWords, type Zone } from '../domain/time';

/** The label that the specification gives the page. It does not follow the package's version. */
export const VERSION = '3.0.1';
export const COPYRIGHT_YEAR = 2025;
export const SIGN_IN = msg('Sign in to start survey');

export const REFUSALS: Record<Refusal, string> = {
  closed: msg('The survey had closed'),
  notStarted: msg('The survey had not started'),
  moduleClosed: msg('A module had closed'),
  moduleNotStarted: msg('A module was not open yet'),
  locked: msg('The module had already been submitted'),
  removed: msg('The module had been removed from your survey'),
  lecturerRemoved: msg('The lecturer was no longer listed as yours in that module'),
  questionChanged: msg('The question had been changed or removed'),
  overtaken: msg(
    'You wrote two comments, in different tabs or on different devices. The newer comment has taken the place of this one',
  ),
  heldBack: msg('This was held back, so that you can look at your comment first'),
  unseenQuestions: msg('A question or a lecturer had been added that you have not seen'),
  denied: msg('The server gave no reason'),
};

export const CONNECTION_PROBLEMS = {
  busy: msg(
    'The survey is busy, as too many people are using it. This page keeps trying by itself.',
  ),
  blocked: msg(
    'This network lets the page through but not its database, probably because it blocks WebSockets. Try another network, such as mobile data, or tell your college.',
  ),
};

export const NOT_APPLICABLE_WORDS = msg('Not applicable');

/** "3 answers", "your submission" or "1 answer and your submission of 2 modules". */
export function describeEntries(t: Translator, entries: Entry[]): string {
  const submissions = entries.filter((entry) => entry.kind === 'submission');
  const count = entries.length - submissions.length;
  const answers = count > 0 ? t.plural(count, '{count} answer', '{count} answers') : '';
  if (submissions.length === 0) return answers;
  const isPartial = ({ isPart, refusal }: Submission) =>
    isPart ?? (refusal && BY_MODULE.includes(refusal));
  const modules = submissions.flatMap((submission) => submission.modules).length;
  const submission = submissions.some(isPartial)
    ? t.plural(modules, 'your submission of {count} module', 'your submission of {count} modules')
    : t('your submission');
  return answers ? t('{answers} and {submission}', { answers, submission }) : submission;
}

export const quoted = (t: Translator, text: string): string => t('“{text}”', { text });

/** "AY2026/2027 Semester 1" */
export const periodName = (t: Translator, { year, semester }: AcademicPeriod): string =>
  t('AY{years} Semester {semester}', { years: year.replace('AY', ''), semester });

/** "Singapore time" */
export function zoneName({ language }: Translator, { timeZone }: Zone): string {
  if (isEnglish(language)) return zoneInWords({ timeZone });
  const format = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'shortGeneric' });
  return format.formatToParts().find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

export const moduleTitle = ({ modulecode, modulename }: ModuleRecord): string =>
  `${modulecode} ${modulename}`.trim();

/** "5", or "5 (Dr Li Na)" for a statement about a lecturer. */
export const shortName = ({ item, fieldname, lecturer }: AskedQuestion): string =>
  (item || fieldname) + (lecturer ? ` (${lecturer.name})` : '');
