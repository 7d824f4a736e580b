/** A module's lecturers, forms and dates reach its students only if its code is written as in the enrolments. */
import type { Problem } from '../../../tables/problems';
import { advice, say } from '../../../text/message';
import { counted, listed } from '../../../text/words';
import { identityOf } from '../../survey/moduleCode';
import type { Modules } from '../forms';

interface Options {
  allowSimilarCodes?: boolean;
}

/** Gives a function that finds how `codes` write a code that they lack. */
export function spellingsIn(codes: Set<string>, { allowSimilarCodes }: Options) {
  const identity = (code: string) => identityOf(code, allowSimilarCodes);
  const spellings = new Map([...codes].map((code) => [identity(code), code]));
  return (code: string) => (codes.has(code) ? undefined : spellings.get(identity(code)));
}

/** `rows` has the first row of each of a file's codes. */
export function otherSpellings(
  rows: [string, number][],
  enrolled: Set<string>,
  options: Options,
): Problem[] {
  const spellingOf = spellingsIn(enrolled, options);
  return rows.flatMap(([code, row]) => {
    const spelling = spellingOf(code);
    if (spelling === undefined) return [];
    const text = say`the module code "${code}" is "${spelling}" in the enrolments. ${advice('similarCodes')}`;
    return [{ row, text }];
  });
}

/** For enrolments that come after the modules. */
export function warnOfOtherSpellings(modules: Modules, enrolled: Set<string>, options: Options) {
  const spellingOf = spellingsIn(new Set(modules.keys()), options);
  const pairs = [...enrolled].flatMap((code) => {
    const spelling = spellingOf(code);
    return spelling === undefined ? [] : `"${spelling}" for "${code}"`;
  });
  if (pairs.length === 0) return [];
  return [
    say`The modules file has ${listed(pairs)}, so those students do not get its forms and dates. Correct it ${advice('importModules')}.`,
  ];
}

/** It says nothing while there are no enrolments at all, as they may come later. */
export function warnOfNoStudents(codes: string[], enrolled: Set<string>): string[] {
  const unattended = codes.filter((code) => !enrolled.has(code));
  if (enrolled.size === 0 || unattended.length === 0) return [];
  return [`${counted(unattended.length, 'module')} with no students: ${listed(unattended)}.`];
}
