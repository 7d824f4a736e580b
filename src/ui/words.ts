import type { Entry } from '../domain/entry';
import type { ModuleRecord } from '../domain/record';

export const VERSION = '3.0.1';
export const COPYRIGHT_YEAR = 2025;
export const DIVISION = 'Division of Quality & Planning and Global Engagement';
export const SIGN_IN = 'Sign in to start survey';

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
