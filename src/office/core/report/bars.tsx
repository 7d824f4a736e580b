import { sum, type Counts } from '../results/statistics';
import { escaped } from './html';
import { halfOf, type Scale } from './scale';

/** The share of a side, in per cent, that one digit needs. */
const DIGIT_WIDTH = 6.5;

/** A question's own labels may be numbers too, as on a scale from 0 to 10. */
export function Legend({ scale: { options, colours, isOwn } }: { scale: Scale }) {
  const items = options.map((words, at) => {
    const label = isOwn ? `= <bdi>${escaped(words)}</bdi>` : escaped(words);
    return `<li><i class="${colours[at] ?? ''}"></i>${at + 1} ${label}</li>`;
  });
  return <ul className="legend" dangerouslySetInnerHTML={{ __html: items.join('') }} />;
}

/** The labels of a scale as they stand in a bar's title. */
const labels = new WeakMap<Scale, string[]>();

function inWords(counts: Counts, scale: Scale): string {
  const { options, isOwn } = scale;
  const known = labels.get(scale) ?? options.map((words) => escaped(words) + (isOwn ? ':' : ''));
  labels.set(scale, known);
  return known.map((words, at) => `${words} ${counts[at] ?? 0}`).join(', ');
}

/**
 * Each side of the axis is 100% long in every bar, so that any two bars can be compared. A middle
 * lies across the axis, half on each side.
 */
export function divergingBar(counts: Counts, scale: Scale): string {
  const { options, colours, hasMiddle } = scale;
  const middle = halfOf(options);
  const total = sum(counts);
  const widthOf = (count: number) => (total ? (100 * count) / total : 0);
  const halfOfMiddle = `${(widthOf(counts[middle] ?? 0) / 2).toFixed(2)}%`;
  let [left, right] = ['', ''];
  counts.forEach((count, index) => {
    if (count === 0) return;
    const width = widthOf(count);
    const margin = hasMiddle && index === middle ? `;margin-left:-${halfOfMiddle}` : '';
    const number = width >= DIGIT_WIDTH * String(count).length ? count : '';
    const segment = `<i class="${colours[index] ?? ''}" style="width:${width.toFixed(2)}%${margin}">${number}</i>`;
    if (index < middle) left += segment;
    else right += segment;
  });
  if (hasMiddle) left += `<i style="width:${halfOfMiddle}"></i>`;
  return `<div class="bar" role="img" title="${inWords(counts, scale)}"><div class="disagree">${left}</div><div class="agree">${right}</div></div>`;
}
