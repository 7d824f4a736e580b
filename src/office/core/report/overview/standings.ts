/**
 * Which of many means stand out. If each were judged alone, one in twenty would by chance, so they
 * are judged together, by the procedure of Benjamini and Hochberg.
 */
import jStat from 'jstat';
import { tInterval } from '../../results/interval';
import { sum, type Estimate } from '../../results/statistics';
import type { Way } from '../change';

/** At most this share of lists name anything, where there is no true difference at all. */
const FALSE_SHARE = 0.05;

/** Of a scale's length: 0.2 on five points. A very large class makes smaller gaps certain, but not important. */
const LEAST_GAP = 0.05;

export interface Candidate {
  /** Missing if it is withheld. */
  estimate?: Estimate;
  /** The mean that it is compared with. */
  reference?: number | null;
  /** Of its scale. */
  options: readonly string[];
}

/** In lengths of its scale, so that candidates on different scales go together. */
function measured({ estimate, reference, options }: Candidate, place: number) {
  const { n = 0, mean, interval } = estimate ?? {};
  const quantile = tInterval(0, 1, n)?.high;
  if (!mean || !interval || !reference || !quantile) return [];
  const length = options.length - 1;
  const error = (interval.high - interval.low) / 2 / quantile / length;
  return { place, n, gap: (mean - reference) / length, variance: n * error ** 2 };
}

/** A few students may agree by luck, so a class is taken to vary at least as much as the usual one. */
export function standingsOf(candidates: Candidate[]): Way[] {
  const all = candidates.flatMap(measured);
  const freedom = sum(all.map(({ n }) => n - 1));
  const usual = sum(all.map(({ n, variance }) => (n - 1) * variance)) / freedom;
  const ranked = all
    .map(({ place, n, gap, variance }) => {
      const t = Math.abs(gap) / Math.sqrt(Math.max(variance, usual) / n);
      return { place, gap, chance: 2 * jStat.studentt.cdf(-t, freedom) };
    })
    .sort((a, b) => a.chance - b.chance);
  const last = ranked.findLastIndex(
    ({ chance }, at) => chance <= (FALSE_SHARE * (at + 1)) / all.length,
  );
  const ways = candidates.map((): Way => 'level');
  for (const { place, gap } of ranked.slice(0, last + 1)) {
    if (Math.abs(gap) >= LEAST_GAP - 1e-9) ways[place] = gap > 0 ? 'up' : 'down';
  }
  return ways;
}
