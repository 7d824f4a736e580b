import { quoted } from '../text/words';
import type { Choices, Column, Columns } from './input';
import { HEADER_ROWS, textOf, type SheetRow } from './sheet';
import { say, advice } from '../text/message';
import { Failure } from '../text/failure';
import { splitHeading, withTranslations } from './translated';

/** A heading without its case, spaces and punctuation. */
export const essence = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || text;

export const headingAt = (header: SheetRow, place: number): string =>
  textOf(header.cells.get(place));

/** The places in a row that have one of the headings. */
export function placesOf(headings: string[], row: SheetRow): number[] {
  const wanted = headings.map(essence);
  return [...row.cells.keys()].filter((place) => wanted.includes(essence(headingAt(row, place))));
}

/** A column with the user's choices applied. */
export interface Wanted extends Column {
  name: string;
  label: string;
  /** The heading that the user named for it. */
  chosen: string | undefined;
  /** Headings that are not for it: those ignored, and those chosen for another column. */
  excluded: string[];
}

const isNamed = ({ headings }: Column, name: string) =>
  headings.map(essence).includes(essence(name));

/** Once the `header` is known, its translations are columns too. */
export function applyChoices(
  declared: Columns,
  { column = [], ignore = [] }: Choices,
  header?: SheetRow,
): Wanted[] {
  const named = [
    ...column.map(([name]) => name),
    ...[...(header?.cells.values() ?? [])].map(textOf),
  ];
  const columns = withTranslations(declared, named, isNamed);
  const all = Object.values(columns);
  const [unknown] = column.find(([name]) => !all.some((other) => isNamed(other, name))) ?? [];
  if (unknown !== undefined) {
    const labels = quoted(all.map(({ headings }) => headings[0]));
    throw new Failure(
      say`${advice('columnChoice')} names "${unknown}", which is not one of ${labels}`,
    );
  }
  const excluded = [
    ...ignore,
    ...column.flatMap(([, heading]) => [heading, ...heading.split('+')]),
  ];
  return Object.entries(columns).map(([name, spec]) => {
    const chosen = column.findLast(([named]) => isNamed(spec, named))?.[1];
    return { ...spec, name, label: spec.headings[0], chosen, excluded };
  });
}

/** The places that make up one value. There are several only where the user has joined headings. */
export type Source = number[];

/** Each way in which a header can supply a column. */
export function sourcesOf(column: Wanted, header: SheetRow): Source[] {
  const { chosen, headings, fallbacks = [], excluded } = column;
  const alone = (places: number[]) => places.map((place) => [place]);
  if (chosen !== undefined) {
    const whole = placesOf([chosen], header);
    const parts = chosen.split('+').map((part) => placesOf([part], header));
    return whole.length === 0 && parts.every((p) => p.length === 1) ? [parts.flat()] : alone(whole);
  }
  const taken = placesOf(excluded, header);
  const free = (names: string[]) => placesOf(names, header).filter((p) => !taken.includes(p));
  const found = free(headings).length > 0 ? free(headings) : free(fallbacks);
  if (found.length > 0 || !column.translatable || column.optional) return alone(found);
  const isTranslation = (place: number) =>
    isNamed(column, splitHeading(headingAt(header, place))?.stem ?? '');
  return alone(
    [...header.cells.keys()].filter((p) => !taken.includes(p) && isTranslation(p)).slice(0, 1),
  );
}

export const required = (columns: Wanted[]): Wanted[] =>
  columns.filter(({ optional, given, chosen }) => chosen !== undefined || !(optional ?? given));

/** The required columns that a row does not name. */
export const missingFrom = (row: SheetRow, columns: Wanted[]): Wanted[] =>
  required(columns).filter((column) => sourcesOf(column, row).length === 0);

/** How many of the required columns a row names. */
export const headerScore = (row: SheetRow, columns: Wanted[]): number =>
  required(columns).length - missingFrom(row, columns).length;

/** Of the first rows, the one that names most required columns, or else the widest. */
export function likeliestHeader(rows: SheetRow[], columns: Wanted[]): SheetRow | undefined {
  const top = rows.slice(0, HEADER_ROWS);
  const scores = top.map((row) => headerScore(row, columns));
  const best = Math.max(...scores);
  if (best > 0) return top[scores.indexOf(best)];
  return top.toSorted((a, b) => b.cells.size - a.cells.size)[0];
}
