import type { Question } from '../../../domain/questionnaire';
import { tInterval, type Interval } from './interval';
import type { Row } from './threshold';
import { optionCountOf } from '../../../domain/questionTypes';

/** How many gave each rating, from 1 on. */
export type Counts = readonly number[];

export interface Estimate {
  /** How many responses it rests on. */
  n: number;
  /** Null with no ratings. */
  mean: number | null;
  /** The mean's 95% interval. Null with fewer than two responses. */
  interval: Interval | null;
}

export interface Statistics extends Estimate {
  median: number | null;
  /** The sample standard deviation. Null with fewer than two ratings. */
  sd: number | null;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function countRatings(ratings: number[], options: number): Counts {
  const counts = Array<number>(options).fill(0);
  for (const rating of ratings) if (rating > 0) counts[rating - 1] = (counts[rating - 1] ?? 0) + 1;
  return counts;
}

/** Of counts on one scale. */
export const pool = (all: Counts[]): Counts =>
  (all[0] ?? []).map((_, index) => sum(all.map((counts) => counts[index] ?? 0)));

/** The rating in a given place, from 1, when all are put in order. */
function ratingAt(counts: Counts, place: number): number {
  let upTo = 0;
  return counts.findIndex((count) => (upTo += count) >= place) + 1;
}

export function statisticsOf(counts: Counts): Statistics {
  const n = sum(counts);
  if (n === 0) return { n, mean: null, interval: null, median: null, sd: null };
  const mean = counts.reduce((all, count, index) => all + count * (index + 1), 0) / n;
  const squares = counts.reduce((all, count, index) => all + count * (index + 1 - mean) ** 2, 0);
  const median = (ratingAt(counts, Math.ceil(n / 2)) + ratingAt(counts, Math.floor(n / 2) + 1)) / 2;
  const sd = n > 1 ? Math.sqrt(squares / (n - 1)) : null;
  return { n, mean, interval: tInterval(mean, (sd ?? 0) / Math.sqrt(n), n), median, sd };
}

/** Some responses, and the columns to average. `statements` says which are reversed. */
export interface Ratings {
  rows: Row[];
  columns: number[];
  statements?: Question[];
}

/** All that an estimate needs of some responses. They are whole numbers, so parts add up in any order. */
export type Sums = Record<
  'n' | 'totals' | 'ratings' | 'totalSquares' | 'products' | 'ratingSquares',
  number
>;

/** A reversed statement is turned round: 1 counts as its last option. */
export function sumsOf({ rows, columns, statements = [] }: Ratings): Sums {
  let [n, totals, ratings, totalSquares, products, ratingSquares] = [0, 0, 0, 0, 0, 0];
  const reversedFrom = statements.map((each) => (each.reversed ? optionCountOf(each) + 1 : 0));
  // Plain loops, because a college has millions of ratings.
  for (const row of rows) {
    let total = 0;
    let rated = 0;
    for (const column of columns) {
      const answer = row[column] ?? 0;
      if (answer <= 0) continue;
      const from = reversedFrom[column];
      total += from ? from - answer : answer;
      rated++;
    }
    if (rated > 0) n++;
    totals += total;
    ratings += rated;
    totalSquares += total * total;
    products += total * rated;
    ratingSquares += rated * rated;
  }
  return { n, totals, ratings, totalSquares, products, ratingSquares };
}

/**
 * The mean of several statements on one scale. One student's ratings are not independent of each
 * other, so the interval counts responses, not ratings. Where all rated every statement, it is the t
 * interval of the responses' own means.
 */
export function estimateFrom(parts: Sums[]): Estimate {
  const all = (name: keyof Sums) => parts.reduce((total, part) => total + part[name], 0);
  const [n, ratings] = [all('n'), all('ratings')];
  if (n === 0) return { n, mean: null, interval: null };
  const mean = all('totals') / ratings;
  // The sum of (total - mean * rated)², which rounding could take below 0.
  const squares = Math.max(
    0,
    all('totalSquares') - 2 * mean * all('products') + mean * mean * all('ratingSquares'),
  );
  return { n, mean, interval: tInterval(mean, Math.sqrt((squares * n) / (n - 1)) / ratings, n) };
}

/**
 * Identical ratings give a t interval of no width, though the next student might well differ. This
 * makes an interval at least as wide as if one response had differed by one point.
 */
export function withLeastMargin<T extends Estimate>(estimate: T): T {
  const { n, mean, interval } = estimate;
  const least = mean === null ? null : tInterval(mean, 1 / n, n);
  return interval && least && least.low < interval.low
    ? { ...estimate, interval: least }
    : estimate;
}
