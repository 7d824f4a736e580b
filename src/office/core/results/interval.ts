import jStat from 'jstat';

export interface Interval {
  low: number;
  high: number;
}

/** Finding a quantile is an iteration, and a report needs the same few many times. */
const quantiles = new Map<string, number>();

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
  const key = `${n} ${tests}`;
  const quantile = quantiles.get(key) ?? jStat.studentt.inv(1 - 0.025 / tests, n - 1);
  quantiles.set(key, quantile);
  return { low: mean - quantile * standardError, high: mean + quantile * standardError };
}
