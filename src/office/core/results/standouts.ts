/**
 * Which statements a class rated higher or lower than its usual one, by more than chance. Each student
 * is compared with themselves, so it does not matter that some rate everything higher than others do.
 */
import type { Battery } from './batteries';
import type { Form } from './form';
import { tInterval } from './interval';
import { sum } from './statistics';
import type { Row } from './threshold';

export type Standout = 'high' | 'low';

/** As a share of the scale: a tenth of a point on five. A large class can be sure of less than matters. */
const LEAST_GAP = 0.025;

interface Column {
  place: number;
  /** One student's rating, turned round if it is reversed. Zero for none. */
  of: (row: Row) => number;
  mean: number;
}

/** Those that have ratings, the lowest first. */
function columnsOf({ statements, options }: Battery, form: Form, rows: Row[]): Column[] {
  return statements
    .flatMap((question) => {
      const place = form.statements.indexOf(question);
      const of = (row: Row) => {
        const answer = Math.max(0, row[place] ?? 0);
        return answer && question.reversed ? options.length + 1 - answer : answer;
      };
      let [n, total] = [0, 0];
      for (const row of rows) {
        n += Number(of(row) > 0);
        total += of(row);
      }
      return n > 0 ? { place, of, mean: total / n } : [];
    })
    .sort((a, b) => a.mean - b.mean);
}

/** The middle half. Were it all, one weak statement would make every other look strong. */
function usualOf(columns: Column[]): Column[] {
  const quarter = Math.floor((columns.length + 1) / 4);
  return columns.slice(quarter, columns.length - quarter);
}

/** Gives a function that finds, for one statement, each student's rating less their usual rating. */
function gapsAmong(usual: Column[], rows: Row[]) {
  const totals = rows.map((row) => usual.reduce((total, { of }) => total + of(row), 0));
  const counts = rows.map((row) => usual.reduce((n, { of }) => n + Number(of(row) > 0), 0));
  return (column: Column): number[] => {
    const own = Number(usual.includes(column));
    const gaps: number[] = [];
    rows.forEach((row, at) => {
      const [rating, others] = [column.of(row), (counts[at] ?? 0) - own];
      if (rating > 0 && others > 0) gaps.push(rating - ((totals[at] ?? 0) - own * rating) / others);
    });
    return gaps;
  };
}

/** The margin is never less than if one student had differed by one point. */
function verdictOn(gaps: number[], leastGap: number, tests: number): Standout | undefined {
  const n = gaps.length;
  const mean = sum(gaps) / n;
  if (n < 2 || Math.abs(mean) < leastGap) return undefined;
  const variance = sum(gaps.map((gap) => (gap - mean) ** 2)) / (n - 1);
  const interval = tInterval(mean, Math.max(Math.sqrt(variance / n), 1 / n), n, tests);
  if (interval && interval.low > 0) return 'high';
  return interval && interval.high < 0 ? 'low' : undefined;
}

/**
 * By each statement's place in the form. Where all are equally good, it names any in at most one
 * class in twenty, however many there are (Bonferroni's correction of paired t tests).
 */
export function standoutsOf(form: Form, batteries: Battery[], rows: Row[]): Map<number, Standout> {
  const compared = batteries
    .map((battery) => ({ ...battery, columns: columnsOf(battery, form, rows) }))
    .filter(({ columns }) => columns.length > 1);
  const tests = sum(compared.map(({ columns }) => columns.length));
  const found = new Map<number, Standout>();
  for (const { columns, options } of compared) {
    const gapsOf = gapsAmong(usualOf(columns), rows);
    for (const column of columns) {
      const verdict = verdictOn(gapsOf(column), LEAST_GAP * (options.length - 1), tests);
      if (verdict) found.set(column.place, verdict);
    }
  }
  return found;
}
