import jStat from 'jstat';

export interface Interval {
  low: number;
  high: number;
}

/** Finding a quantile is an iteration, and a report needs the same few many times. */
const quantiles = new Map<number, number[]>();

/**
 * The 95% t interval around the mean of `n` responses. It needs two or more. As one of several
 * `tests`, it is wide enough for all of them to hold at once.
 */
export function tInterval(
  mean: number,
  standardError: number,
  n: number,
  tests = 1,
): Interval | null {
  if (n < 2) return null;
  const known = quantiles.get(n) ?? [];
  if (known.length === 0) quantiles.set(n, known);
  const quantile = (known[tests] ??= jStat.studentt.inv(1 - 0.025 / tests, n - 1));
  return { low: mean - quantile * standardError, high: mean + quantile * standardError };
}
