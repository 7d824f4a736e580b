/**
 * The threshold is applied to the answers themselves, before any figure is worked out. Every figure
 * is then made from released answers alone, so no sum or difference of figures can show a withheld
 * one. A figure for anything larger than a module, such as the college, pools whole modules.
 */
import { NOT_APPLICABLE } from '../../../domain/questionnaire';

/** One response: for each statement an option's position, `NOT_APPLICABLE`, or 0. */
export type Row = readonly number[];

export const columnOf = (rows: Row[], column: number): number[] =>
  rows.map((row) => row[column] ?? 0);

/** Whether enough of the rows have a rating of one statement. */
export function isRatedEnough(rows: Row[], column: number, minResponses: number): boolean {
  let ratings = 0;
  return rows.some((row) => (row[column] ?? 0) > 0 && ++ratings >= minResponses);
}

/** Gives what may be shown of each of these answers to one statement: itself, or 0. */
function releaseOf(answers: number[], minResponses: number): (answer: number) => number {
  if (answers.filter((answer) => answer > 0).length >= minResponses) return (answer) => answer;
  const showsNotApplicable = answers.filter((a) => a === NOT_APPLICABLE).length >= minResponses;
  return (answer) => (answer === NOT_APPLICABLE && showsNotApplicable ? answer : 0);
}

/** Whether all of these answers to one statement may be shown. */
export function meetsThreshold(answers: number[], minResponses: number): boolean {
  const released = releaseOf(answers, minResponses);
  return answers.every((answer) => released(answer) === answer);
}

/** The row with other answers. If none changes it is the same row, as a college has many to hold. */
export const edited = (row: Row, edit: (answer: number, column: number) => number): Row =>
  row.every((answer, column) => edit(answer, column) === answer) ? row : row.map(edit);

/** The rows, in the same order, without the answers that too few gave. */
export function release(rows: Row[], minResponses: number): Row[] {
  if (rows[0]?.every((_, at) => isRatedEnough(rows, at, minResponses))) return rows;
  const releases = (rows[0] ?? []).map((_, at) => releaseOf(columnOf(rows, at), minResponses));
  return rows.map((row) => edited(row, (answer, at) => releases[at]?.(answer) ?? 0));
}

/**
 * Chooses the subsets of `whole` that may have figures of their own beside the whole's.
 *
 * Each chosen subset cuts the whole into smaller pieces: its members, and the rest. Adding and
 * subtracting figures can isolate a piece but nothing smaller, so a subset is chosen only if every
 * piece stays safe. With groups of 20, 20 and 3, the second 20 is left out, or the 3 would follow.
 */
export function separable<T>(
  whole: T[],
  subsets: Set<T>[],
  isSafe: (piece: T[]) => boolean,
): Set<T>[] {
  let pieces = [whole];
  return subsets.filter((subset) => {
    const cut = pieces
      .flatMap((piece) => [
        piece.filter((member) => subset.has(member)),
        piece.filter((member) => !subset.has(member)),
      ])
      .filter((piece) => piece.length > 0);
    if (!cut.every(isSafe)) return false;
    pieces = cut;
    return true;
  });
}
