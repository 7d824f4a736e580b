import type { Usage } from '../limits';
import { textOf, type SheetRow } from '../sheet';
import { placeOf, rowNumberOf } from './address';

/** The index of the first row that has this number or a higher one. */
function indexFrom(rows: SheetRow[], number: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((rows[middle]?.number ?? number) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A merged range, such as `D2:E4`, shows only its first cell. Each row that it covers gets that
 * cell, in the range's first column, and loses whatever is stored out of sight beneath the range.
 */
export function applyMerge(rows: SheetRow[], range: string, usage: Usage): void {
  const [from = '', to = from] = range.split(':');
  const [left, right, top] = [placeOf(from), placeOf(to), rowNumberOf(from)];
  const covered = rows.slice(indexFrom(rows, top), indexFrom(rows, rowNumberOf(to) + 1));
  const shown = covered[0]?.number === top ? covered[0].cells.get(left) : undefined;
  for (const { cells } of covered) {
    usage.addCell(textOf(shown).length);
    for (const place of cells.keys()) if (place > left && place <= right) cells.delete(place);
    if (shown) cells.set(left, shown);
    else cells.delete(left);
  }
}
