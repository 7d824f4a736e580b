/** What a file has, for a user who must make choices before it can be imported. */
import { UNDECODED } from './cell';
import { candidatesFor, unreadPlaces, valueIn } from './fields';
import { rankGrids, type Grid } from './grid';
import { applyChoices, headerScore, headingAt, placesOf } from './header';
import type { Columns, InputFile } from './input';
import { dataRows, valuesAt } from './rows';
import type { Sheet, SheetRow } from './sheet';
import { cannotRead, readSheets } from './sheets';
import { marksOutsiders } from './status';

const SAMPLE_ROWS = 3;

/** More would be too many to choose from. */
const MAX_VALUES = 500;

export interface Inspection {
  /** A text file has one, with no name. */
  sheets: Pick<Sheet, 'name' | 'hidden'>[];
  /** The sheet that the rest describes. */
  sheet: string;
  headings: string[];
  /** The first rows, with a text for each heading. */
  sample: string[][];
  /** `from` has the headings to read, which are none if it is missing or could be one of several. */
  columns: { label: string; required: boolean; isGiven: boolean; from: string[] }[];
  hiddenRows: number;
  /** Whether some bytes are not text in the chosen encoding. */
  undecoded: boolean;
  /** The headings that no column is read from, and that may mark rows which do not belong. */
  statuses: string[];
}

const NO_GRID: Grid = { name: '', header: { number: 0, cells: new Map() }, rows: [] };

async function open(file: InputFile, columns: Columns) {
  const wanted = applyChoices(columns, file.choices ?? {});
  // While no heading is recognised, the widest row is the header. Its score stays below 1.
  const scoreOf = (row: SheetRow) => headerScore(row, wanted) || 1 - 1 / row.cells.size;
  const sheets = await readSheets(file, scoreOf);
  const [whole = NO_GRID] = rankGrids(sheets, wanted, file);
  return {
    wanted: applyChoices(columns, file.choices ?? {}, whole.header),
    sheets,
    grid: { ...whole, rows: dataRows(whole, {}) },
  };
}

/** Throws only for a file that has no table to show, such as a damaged workbook. */
export async function inspectFile(file: InputFile, columns: Columns): Promise<Inspection> {
  const { wanted, sheets, grid } = await open(file, columns).catch(cannotRead(file));
  const { header, rows } = grid;
  const places = [...header.cells.keys()];
  const headingsAt = (some: number[]) => some.map((place) => headingAt(header, place));
  const fields = wanted.map((column) => {
    const [source = [], rival] = candidatesFor(column, wanted, grid);
    return { ...column, source: rival ? [] : source };
  });
  return {
    sheets: sheets.map(({ name, hidden }) => ({ name, hidden })),
    sheet: grid.name,
    headings: headingsAt(places),
    sample: rows.slice(0, SAMPLE_ROWS).map((row) => places.map((place) => valueIn(row, [place]))),
    columns: fields.map(({ label, optional, given, source }) => ({
      label,
      required: !(optional ?? given),
      isGiven: given !== undefined,
      from: headingsAt(source),
    })),
    hiddenRows: rows.filter(({ hidden }) => hidden).length,
    undecoded: [header, ...rows].some(({ cells }) => [...cells.values()].includes(UNDECODED)),
    statuses: headingsAt(
      unreadPlaces(fields, header).filter((place) => marksOutsiders(grid, place)),
    ),
  };
}

/** The first of the different values under a heading, in the file's order. */
export async function valuesUnder(file: InputFile, columns: Columns, heading: string) {
  const { grid } = await open(file, columns).catch(cannotRead(file));
  const [place] = placesOf([heading], grid.header);
  return place === undefined ? [] : valuesAt(place, grid.rows).slice(0, MAX_VALUES);
}
