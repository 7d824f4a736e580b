/** How a module's or a lecturer's mean has moved, over the statements that were asked each time. */
import { rounded } from '../../text/words';
import type { Battery } from '../results/batteries';
import type { Form } from '../results/form';
import { pool, statisticsOf, sum, withLeastMargin, type Estimate } from '../results/statistics';
import type { Earlier, Feedback } from './release';

export type Way = 'up' | 'down' | 'level';

const marginOf = ({ interval }: Estimate) =>
  interval ? (interval.high - interval.low) / 2 : Infinity;

/** From 95% to 99%. A page has several comparisons, and at 95% many pages would have a false one. */
const STRICTER = 2.576 / 1.96;

/** Two classes differ only if by clearly more than their two margins allow together. */
export function wayOfChange(now: Estimate, then: Estimate): Way {
  const change = (now.mean ?? NaN) - (then.mean ?? NaN);
  if (!(Math.abs(change) > STRICTER * Math.hypot(marginOf(now), marginOf(then)))) return 'level';
  return change > 0 ? 'up' : 'down';
}

type Figures = Pick<Earlier, 'counts' | 'overall'>;

const countsAt = ({ counts }: Figures, place: number): number[] => {
  const found = counts[place];
  return Array.isArray(found) ? found : [];
};

const ratedAmong = (places: number[], figures: Figures) =>
  places.filter((place) => sum(countsAt(figures, place)) > 0);

/**
 * Counts do not tell how one student's ratings go together. So the margin of their mean is taken to
 * be the average of the statements' margins, which is the most that it can be.
 */
function fromCounts(figures: Figures, places: number[], { statements }: Form): Estimate {
  const all = places.map((place) =>
    statements[place]?.reversed ? countsAt(figures, place).toReversed() : countsAt(figures, place),
  );
  const each = all.map((counts) => withLeastMargin(statisticsOf(counts)));
  const { n: ratings, mean } = statisticsOf(pool(all));
  const margin = sum(each.map((estimate) => estimate.n * marginOf(estimate))) / ratings;
  return {
    n: Math.max(...each.map(({ n }) => n)),
    mean: mean && rounded(mean, 2),
    interval: mean && margin < Infinity ? { low: mean - margin, high: mean + margin } : null,
  };
}

export interface Trend {
  /** How many statements its means cover, if that is not all that were rated today. */
  shared?: number;
  /** Oldest first. */
  earlier: (Earlier & { estimate: Estimate })[];
  now: Estimate;
}

/**
 * Today's mean of a form's first battery beside those of `runs`. It has those runs with which half of
 * today's statements were rated every time, the latest being served first. Null if there are none.
 */
export function trendOver(
  runs: Earlier[],
  { statements, means }: Feedback,
  form: Form,
  battery: Battery,
): Trend | null {
  if (runs.length === 0) return null;
  const today = { counts: statements.map(({ counts }) => counts), overall: means[0]?.overall };
  const all = battery.statements.map((question) => form.statements.indexOf(question));
  const rated = ratedAmong(all, today);
  let shared = rated;
  const kept: Earlier[] = [];
  for (const run of runs.toReversed()) {
    const left = ratedAmong(shared, run);
    if (left.length === 0 || 2 * left.length < rated.length) continue;
    shared = left;
    kept.unshift(run);
  }
  if (kept.length === 0) return null;
  const estimateOf = (figures: Figures) =>
    figures.overall && ratedAmong(all, figures).length === shared.length
      ? figures.overall
      : fromCounts(figures, shared, form);
  return {
    ...(shared.length < rated.length && { shared: shared.length }),
    earlier: kept.map((run) => ({ ...run, estimate: estimateOf(run) })),
    now: estimateOf(today),
  };
}

/** Against the latest run that can be compared, on all that the two have in common. */
export function lastChange(runs: Earlier[], feedback: Feedback, form: Form, battery: Battery) {
  for (const run of runs.toReversed()) {
    const trend = trendOver([run], feedback, form, battery);
    const [then] = trend?.earlier ?? [];
    if (trend && then) return { ...trend, then, way: wayOfChange(trend.now, then.estimate) };
  }
  return null;
}
