import { sum, type Counts } from '../results/statistics';
import { useRelease } from './context';
import { middleOf, type Scale } from './scale';

/** The share of a side, in per cent, that one digit needs. */
const DIGIT_WIDTH = 6.5;

const colourOf = (index: number, settings: Scale): string =>
  settings.neutralMiddle && index === middleOf(settings) ? 'neutral' : `r${index + 1}`;

export function Legend() {
  const { settings } = useRelease();
  return (
    <ul className="legend">
      {settings.scale.map((words, index) => (
        <li key={index}>
          <i className={colourOf(index, settings)} />
          {index + 1} {words}
        </li>
      ))}
    </ul>
  );
}

/**
 * Each side of the axis is 100% long in every bar, so that any two bars can be compared. A neutral
 * middle lies across the axis, half on each side.
 */
export function DivergingBar({ counts, numbered = true }: { counts: Counts; numbered?: boolean }) {
  const { settings } = useRelease();
  const { scale, neutralMiddle } = settings;
  const middle = middleOf(settings);
  const widthOf = (count: number) => (100 * count) / sum(counts);
  const segments = counts.map((count, index) => {
    if (count === 0) return null;
    const width = widthOf(count);
    const colour = colourOf(index, settings);
    const marginLeft = colour === 'neutral' ? `-${(width / 2).toFixed(2)}%` : undefined;
    return (
      <i key={index} className={colour} style={{ width: `${width.toFixed(2)}%`, marginLeft }}>
        {numbered && width >= DIGIT_WIDTH * String(count).length && count}
      </i>
    );
  });
  const halfOfNeutral = { width: `${(widthOf(counts[middle] ?? 0) / 2).toFixed(2)}%` };
  const inWords = scale.map((words, index) => `${words} ${counts[index] ?? 0}`).join(', ');
  return (
    <div className="bar" role="img" title={inWords}>
      <div className="disagree">
        {segments.slice(0, middle)}
        {neutralMiddle && <i style={halfOfNeutral} />}
      </div>
      <div className="agree">{segments.slice(middle)}</div>
    </div>
  );
}
