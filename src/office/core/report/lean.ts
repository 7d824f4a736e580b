import { tInterval } from '../results/interval';
import { statisticsOf, sum, withLeastMargin, type Counts } from '../results/statistics';

/** Which way the answers to a bipolar question lean: their mean, against the middle of its options. */
export function leanOf(counts: Counts, options: readonly string[]): string {
  const { n, mean, interval } = withLeastMargin(statisticsOf(counts));
  const middle = (options.length + 1) / 2;
  if (mean === null) return '–';
  if (mean === middle) {
    const inMiddle = counts.filter((_, at) => Math.abs(at + 1 - middle) < 1);
    return 2 * sum(inMiddle) < n ? 'Split both ways' : 'Neither way';
  }
  const towards = `Towards “${options.at(mean < middle ? 0 : -1) ?? ''}”`;
  const isClear = interval !== null && (interval.low > middle || interval.high < middle);
  return isClear ? towards : `${towards}, within margin`;
}

/** As a share of the scale: half a point on five. */
const FAR = 0.125;

/** Whether the answers lean far enough to matter, and by more than chance among so many `tests`. */
export function leansFar(counts: Counts, tests: number): boolean {
  const { n, mean, sd } = statisticsOf(counts);
  const gap = Math.abs((mean ?? 0) - (counts.length + 1) / 2);
  const interval = tInterval(gap, Math.max((sd ?? 0) / Math.sqrt(n), 1 / n), n, tests);
  return interval !== null && interval.low > 0 && gap >= FAR * (counts.length - 1);
}
