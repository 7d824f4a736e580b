import type { Interval } from '../results/interval';
import type { Estimate } from '../results/statistics';
import { rounded } from '../../text/words';

export const formatMean = (mean: number | null): string =>
  mean === null ? '–' : rounded(mean, 2).toFixed(2);

/** It ends where the scale does. */
export function formatInterval(interval: Interval | null, options: { length: number }): string {
  const format = (value: number) => formatMean(Math.min(options.length, Math.max(1, value)));
  return interval ? `${format(interval.low)}–${format(interval.high)}` : '–';
}

/** The difference of the two means as they are printed, so that a reader's own sum agrees. */
export function formatDifference(mean: number | null, other: number | null): string {
  if (mean === null || other === null) return '–';
  const difference = rounded(mean, 2) - rounded(other, 2);
  const sign = difference > 0 ? '+' : difference < 0 ? '−' : '';
  return sign + formatMean(Math.abs(difference));
}

/** Above or below only if the college's mean is outside the module's interval, as both are printed. */
export function standing({ interval }: Estimate, college: Estimate): string {
  if (!interval || college.mean === null) return '–';
  const mean = rounded(college.mean, 2);
  if (rounded(interval.low, 2) > mean) return 'Above';
  return rounded(interval.high, 2) < mean ? 'Below' : 'Within margin';
}
