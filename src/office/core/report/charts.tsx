/**
 * Charts of means. Each is drawn beside its figures as text, so a screen reader can pass over it, and
 * none needs colour to be read. Places are percentages, so they fit any width with no script.
 */
import { periodOf } from '../../../domain/surveyId';
import { formatNumber, periodInShort } from '../../text/words';
import type { Estimate } from '../results/statistics';
import { useRelease } from './context';
import { formatInterval, formatMean } from './means';

/** How many points a scale has. Its list of labels will do. */
type Points = Pick<readonly string[], 'length'>;

const shareOf = (value: number, from: number, to: number) =>
  Math.min(100, Math.max(0, (100 * (value - from)) / (to - from)));

const asPercent = (share: number) => `${Number(share.toFixed(1))}%`;

/** A mean as a dot on its whole scale, its interval as a band, and another mean as an upright line. */
export function RangeBar(props: { estimate: Estimate; mark?: number | null; options: Points }) {
  const { estimate, mark, options } = props;
  const { mean, interval } = estimate;
  if (mean === null) return null;
  const at = (value: number) => shareOf(value, 1, options.length);
  const [low, high] = [at(interval?.low ?? mean), at(interval?.high ?? mean)];
  return (
    <div className="range-bar" data-to={options.length} aria-hidden>
      <i style={{ left: asPercent(low), width: asPercent(high - low) }} />
      <b style={{ left: asPercent(at(mean)) }} />
      {mark && <span style={{ left: asPercent(at(mark)) }} />}
    </div>
  );
}

export interface TrendPoint {
  /** A survey's id. */
  label: string;
  estimate: Estimate;
  note?: string;
}

/** Whole points around every interval. It spans two at least, so that a small change looks small. */
function ticksFor(estimates: Estimate[], { length }: Points): number[] {
  const values = estimates.flatMap(({ mean, interval }) =>
    interval ? [interval.low, interval.high] : (mean ?? []),
  );
  const highest = Math.min(length, Math.ceil(Math.max(...values)));
  const from = Math.max(1, Math.min(Math.floor(Math.min(...values)), highest - 2));
  const to = Math.min(length, Math.max(highest, from + 2));
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

function Plot({ points, options, beside = [] }: Omit<TrendProps, 'title'>) {
  const ticks = ticksFor([...points.map(({ estimate }) => estimate), ...beside], options);
  const y = (value: number) => asPercent(100 - shareOf(value, ticks[0] ?? 1, ticks.at(-1) ?? 2));
  const dots = points.flatMap(({ estimate: { mean, interval } }, place) => {
    const x = asPercent((100 * (place + 0.5)) / points.length);
    return mean === null ? [] : { x, mean, ...(interval ?? { low: mean, high: mean }) };
  });
  return (
    <svg aria-hidden>
      {ticks.map((tick) => (
        <g key={tick}>
          <line x2="100%" y1={y(tick)} y2={y(tick)} />
          <text y={y(tick)}>{tick}</text>
        </g>
      ))}
      {dots.map(({ x, low, high }) => (
        <line key={x} className="margin" x1={x} x2={x} y1={y(low)} y2={y(high)} />
      ))}
      {dots.map(({ x, mean }, place) => {
        const next = dots[place + 1];
        return next && <line key={x} x1={x} y1={y(mean)} x2={next.x} y2={y(next.mean)} />;
      })}
      {dots.map(({ x, mean }) => (
        <circle key={x} cx={x} cy={y(mean)} r="5" />
      ))}
    </svg>
  );
}

interface TrendProps {
  title: string;
  /** Oldest first. */
  points: TrendPoint[];
  options: Points;
  /** The means of the charts next to it, so that all have the same axis. */
  beside?: Estimate[];
}

/** Means over time. Under each stand its period, its interval and how many it rests on. */
export function TrendChart({ title, points, options, beside }: TrendProps) {
  const { settings } = useRelease();
  return (
    <figure className="trend">
      <figcaption dir="auto">{title}</figcaption>
      <Plot {...{ points, options, beside }} />
      <ol>
        {points.map(({ label, estimate: { mean, interval, n }, note }) => (
          <li key={label}>
            <span>{periodInShort(periodOf(label), settings)}</span> <b>{formatMean(mean)}</b>{' '}
            <span>{formatInterval(interval, options)}</span> <span>n {formatNumber(n)}</span>{' '}
            {note && <span>{note}</span>}
          </li>
        ))}
      </ol>
    </figure>
  );
}
