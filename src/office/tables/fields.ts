import { quoted } from '../text/words';
import type { Grid } from './grid';
import { essence, headingAt, placesOf, sourcesOf, type Source, type Wanted } from './header';
import type { Caution } from './input';
import { dateOf, textOf, type SheetRow } from './sheet';
import { type Message, say, advice } from '../text/message';
import { Failure } from '../text/failure';

/** A column, and where in the sheet its values are. The source is empty if they are not there. */
export interface Field extends Wanted {
  source: Source;
}

export function valueIn({ cells }: SheetRow, source: Source): string {
  return source
    .map((place) => dateOf(cells.get(place)) ?? textOf(cells.get(place)))
    .filter(Boolean)
    .join(' ');
}

export const headingOf = (header: SheetRow, source: Source) =>
  source.map((place) => headingAt(header, place)).join('+');

/** The places that have a value in some row, but for those under the `settled` headings. */
function filled(places: number[], { header, rows }: Grid, settled: string[]): number[] {
  const taken = placesOf(settled, header);
  return places.filter((place) => !taken.includes(place) && rows.some((r) => r.cells.has(place)));
}

/** Places under other headings that could also be meant for this column. */
function lookalikes(column: Wanted, columns: Wanted[], grid: Grid): Source[] {
  const { header, rows } = grid;
  const { resembles, chosen, excluded } = column;
  if (!resembles || chosen !== undefined) return [];
  const claimed = columns.flatMap((other) => sourcesOf(other, header).flat());
  const textsAt = (place: number) => rows.map((row) => valueIn(row, [place]));
  return filled([...header.cells.keys()], grid, excluded)
    .filter((place) => !claimed.includes(place))
    .filter((place) => resembles(essence(headingAt(header, place)), textsAt(place)))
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
  const rivals = [...others, ...lookalikes(column, columns, grid)];
  return [source, ...rivals.filter((other) => differs(grid, source, (row) => valueIn(row, other)))];
}

/** Nothing else would tell the user that an optional column was not found. */
function refuseLookalike(column: Wanted, columns: Wanted[], grid: Grid): void {
  const [source] = column.optional ? lookalikes(column, columns, grid) : [];
  if (!source) return;
  const heading = headingOf(grid.header, source);
  throw new Failure(
    say`the column "${heading}" could be "${column.label}". ${advice('chooseOrIgnore', column.label, heading)}`,
  );
}

function fieldOf(column: Wanted, columns: Wanted[], grid: Grid): Field {
  const { header } = grid;
  const { label, given } = column;
  const [source, ...others] = candidatesFor(column, columns, grid);
  if (!source) {
    refuseLookalike(column, columns, grid);
    return { ...column, source: [] };
  }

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

/** A note on each column that is not read and may matter, unless its heading is `settled`. */
export const cautionsOn = (
  fields: Field[],
  grid: Grid,
  settled: string[],
  caution: Caution,
): Message[] =>
  filled(unreadPlaces(fields, grid.header), grid, settled).flatMap((place) => {
    const heading = headingAt(grid.header, place);
    const note = caution(essence(heading), heading);
    return note ? [say`The column "${heading}" is not read. ${note}.`] : [];
  });
