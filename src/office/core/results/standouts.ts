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
  /** Each student's, turned round if the statement is reversed. Zero for none. */
  ratings: number[];
  mean: number;
}

/** Those that have ratings, the lowest first. */
function columnsOf({ statements, options }: Battery, form: Form, rows: Row[]): Column[] {
  return statements
    .flatMap((question) => {
      const place = form.statements.indexOf(question);
      const turnedFrom = question.reversed ? options.length + 1 : 0;
      let [n, total] = [0, 0];
      const ratings = rows.map((row) => {
        const answer = row[place] ?? 0;
        if (answer <= 0) return 0;
        const rating = turnedFrom ? turnedFrom - answer : answer;
        n++;
        total += rating;
        return rating;
      });
      return n > 0 ? { place, ratings, mean: total / n } : [];
    })
    .sort((a, b) => a.mean - b.mean);
}

/** The middle half. Were it all, one weak statement would make every other look strong. */
function usualOf(columns: Column[]): Column[] {
  const quarter = Math.floor((columns.length + 1) / 4);
  return columns.slice(quarter, columns.length - quarter);
}

/** Of each student's rating of one statement less their usual rating. */
type Gaps = Record<'n' | 'total' | 'squares', number>;

/** Plain loops, because a college has millions of ratings. */
function gapsAmong(usual: Column[], students: number) {
  const [totals, counts] = [new Int32Array(students), new Int32Array(students)];
  for (const { ratings } of usual) {
    for (let at = 0; at < students; at++) {
      totals[at] = (totals[at] ?? 0) + (ratings[at] ?? 0);
      if (ratings[at]) counts[at] = (counts[at] ?? 0) + 1;
    }
  }
  return (column: Column): Gaps => {
    const own = Number(usual.includes(column));
    let [n, total, squares] = [0, 0, 0];
    for (let at = 0; at < students; at++) {
      const rating = column.ratings[at] ?? 0;
      const others = (counts[at] ?? 0) - own;
      if (rating === 0 || others === 0) continue;
      const gap = rating - ((totals[at] ?? 0) - own * rating) / others;
      n++;
      total += gap;
      squares += gap * gap;
    }
    return { n, total, squares };
  };
}

/** The margin is never less than if one student had differed by one point. */
function verdictOn(
  { n, total, squares }: Gaps,
  leastGap: number,
  tests: number,
): Standout | undefined {
  const mean = total / n;
  if (n < 2 || Math.abs(mean) < leastGap) return undefined;
  const variance = Math.max(0, squares - mean * total) / (n - 1);
  const interval = tInterval(mean, Math.max(Math.sqrt(variance / n), 1 / n), n, tests);
  if (interval && interval.low > 0) return 'high';
  return interval && interval.high < 0 ? 'low' : undefined;
}

/**
 * By each statement's place in the form. Where all are equally good, it names any in at most one
 * class in twenty, however many there are (Bonferroni's correction of paired t tests).
 */
export function standoutsOf(
  form: Form,
  batteries: Battery[],
  rows: Row[],
  leastCompared = 2,
): Map<number, Standout> {
  const compared = batteries
    .map((battery) => ({ ...battery, columns: columnsOf(battery, form, rows) }))
    .filter(({ columns }) => columns.length > 1);
  const tests = sum(compared.map(({ columns }) => columns.length));
  const found = new Map<number, Standout>();
  for (const { columns, options } of compared) {
    const gapsOf = gapsAmong(usualOf(columns), rows.length);
    for (const column of columns) {
      const gaps = gapsOf(column);
      if (gaps.n < leastCompared) continue;
      const verdict = verdictOn(gaps, LEAST_GAP * (options.length - 1), tests);
      if (verdict) found.set(column.place, verdict);
    }
  }
  return found;
}
