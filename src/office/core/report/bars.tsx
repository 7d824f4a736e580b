import { sum, type Counts } from '../results/statistics';
import { halfOf, type Scale } from './scale';

/** The share of a side, in per cent, that one digit needs. */
const DIGIT_WIDTH = 6.5;

/** A question's own labels may be numbers too, as on a scale from 0 to 10. */
export const Legend = ({ scale: { options, colours, isOwn } }: { scale: Scale }) => (
  <ul className="legend">
    {options.map((words, index) => (
      <li key={index}>
        <i className={colours[index]} />
        {index + 1}{' '}
        {isOwn ? (
          <>
            = <bdi>{words}</bdi>
          </>
        ) : (
          words
        )}
      </li>
    ))}
  </ul>
);

interface Props {
  counts: Counts;
  scale: Scale;
  numbered?: boolean;
}

/**
 * Each side of the axis is 100% long in every bar, so that any two bars can be compared. A middle
 * lies across the axis, half on each side.
 */
export function DivergingBar({ counts, scale, numbered = true }: Props) {
  const { options, colours, hasMiddle, isOwn } = scale;
  const middle = halfOf(options);
  const total = sum(counts);
  const widthOf = (count: number) => (total ? (100 * count) / total : 0);
  const segments = counts.map((count, index) => {
    if (count === 0) return null;
    const width = widthOf(count);
    const marginLeft = hasMiddle && index === middle ? `-${(width / 2).toFixed(2)}%` : undefined;
    return (
      <i
        key={index}
        className={colours[index]}
        style={{ width: `${width.toFixed(2)}%`, marginLeft }}
      >
        {numbered && width >= DIGIT_WIDTH * String(count).length && count}
      </i>
    );
  });
  const halfOfMiddle = { width: `${(widthOf(counts[middle] ?? 0) / 2).toFixed(2)}%` };
  const inWords = options
    .map((words, at) => `${words}${isOwn ? ':' : ''} ${counts[at] ?? 0}`)
    .join(', ');
  return (
    <div className="bar" role="img" title={inWords}>
      <div className="disagree">
        {segments.slice(0, middle)}
        {hasMiddle && <i style={halfOfMiddle} />}
      </div>
      <div className="agree">{segments.slice(middle)}</div>
    </div>
  );
}
