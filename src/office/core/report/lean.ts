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
