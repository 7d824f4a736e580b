import { quoted } from '../text/words';
import type { Grid } from './grid';
import { essence, headingAt, placesOf, sourcesOf, type Source, type Wanted } from './header';
import { textOf, type SheetRow } from './sheet';
import { say, advice } from '../text/message';
import { Failure } from '../text/failure';

/** A column, and where in the sheet its values are. The source is empty if they are not there. */
export interface Field extends Wanted {
  source: Source;
}

export function valueIn({ cells }: SheetRow, source: Source): string {
  return source
    .map((place) => textOf(cells.get(place)))
    .filter(Boolean)
    .join(' ');
}

export const headingOf = (header: SheetRow, source: Source) =>
  source.map((place) => headingAt(header, place)).join('+');

/** Places under other headings that could also be meant for this column. */
function lookalikes(column: Wanted, { header, rows }: Grid, claimed: number[]): Source[] {
  const { resembles, chosen, excluded } = column;
  if (!resembles || chosen !== undefined) return [];
  const taken = [...claimed, ...placesOf(excluded, header)];
  return [...header.cells.keys()]
    .filter((place) => {
      const heading = essence(headingAt(header, place));
      const first = rows.find(({ cells }) => cells.has(place))?.cells.get(place);
      return first && !taken.includes(place) && resembles(heading, textOf(first));
    })
    .map((place) => [place]);
}

function askWhich(label: string, headings: string[]): Error {
  if (new Set(headings.map(essence)).size === 1) {
    return new Error(`two columns are headed "${label}". Rename or remove one`);
  }
  return new Failure(
    say`any of the columns ${quoted(headings)} could be "${label}". ${advice('chooseHeading', label)}`,
  );
}

const differs = ({ rows }: Grid, source: Source, from: (row: SheetRow) => string) =>
  rows.some((row) => valueIn(row, source).toLowerCase() !== from(row).toLowerCase());

/** Where a column could be read from. Two that agree in every row leave nothing to choose. */
export function candidatesFor(column: Wanted, columns: Wanted[], grid: Grid): Source[] {
  const [source, ...others] = sourcesOf(column, grid.header);
  if (!source) return [];
  const claimed = columns.flatMap((other) => sourcesOf(other, grid.header).flat());
  const rivals = [...others, ...lookalikes(column, grid, claimed)];
  return [source, ...rivals.filter((other) => differs(grid, source, (row) => valueIn(row, other)))];
}

function fieldOf(column: Wanted, columns: Wanted[], grid: Grid): Field {
  const { header } = grid;
  const { label, given } = column;
  const [source, ...others] = candidatesFor(column, columns, grid);
  if (!source) return { ...column, source: [] };

  const heading = headingOf(header, source);
  if (given && differs(grid, source, () => given)) {
    throw new Failure(
      say`"${label}" is given as "${given}", but the column "${heading}" has other values. ${advice('filterOrIgnore', heading)}`,
    );
  }
  const rivals = others.map((other) => headingOf(header, other));
  if (rivals.length > 0) throw askWhich(label, [heading, ...rivals]);
  return { ...column, source };
}

/** Finds each column in the sheet. Throws where the user has to choose between two. */
export const findFields = (columns: Wanted[], grid: Grid): Field[] =>
  columns.map((column) => fieldOf(column, columns, grid));

/** The places under a heading that no field reads. */
export const unreadPlaces = (fields: Field[], header: SheetRow): number[] =>
  [...header.cells.keys()].filter((place) => !fields.some(({ source }) => source.includes(place)));

export function describeFields(fields: Field[], header: SheetRow): string {
  const read = fields
    .filter(({ source }) => source.length > 0)
    .map(({ label, source }) => {
      const heading = headingOf(header, source);
      return essence(heading) === essence(label) ? `"${heading}"` : `"${heading}" as ${label}`;
    });
  const ignored = unreadPlaces(fields, header).map((place) => headingAt(header, place));
  return `Columns read: ${read.join(', ')}.${ignored.length > 0 ? ` Ignored: ${quoted(ignored)}.` : ''}`;
}
