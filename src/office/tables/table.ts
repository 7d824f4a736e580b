/**
 * Reads named columns from a text file or a workbook. An import declares its `Columns` and gets
 * rows of tidy text. Where a file can be read in two ways, this throws an error that says how to
 * choose, and never guesses.
 */
import {
  cautionsOn,
  describeFields,
  findFields,
  unreadPlaces,
  valueIn,
  type Field,
} from './fields';
import { chooseGrid, type Grid } from './grid';
import { applyChoices, headerScore, required, sourcesOf, type Wanted } from './header';
import type { Caution, Columns, InputFile } from './input';
import type { Problem } from './problems';
import { selectRows } from './rows';
import type { SheetRow } from './sheet';
import { cannotRead, readSheets } from './sheets';
import { refuseUnsettledStatus } from './status';
import { type Message, say } from '../text/message';

/** Tidy text by column name, and the row's number in a spreadsheet. */
export type Row<Name extends string> = Record<Name, string> & { row: number };

export interface Table<Name extends string> {
  rows: Row<Name>[];
  /** Rows that could not be read are here instead. */
  problems: Problem[];
  /** The columns that the file has. */
  found: Name[];
}

const TOO_WIDE =
  'it has more cells than the header. Put text that holds the separator in quotation marks';

/**
 * An unquoted separator pushes a line's later cells one to the right, and the cell that is pushed
 * out may be empty. An empty extra cell is harmless only if every line has it, or if the last
 * column is one that cannot be empty.
 */
function overflowTest({ header, rows }: Grid, columns: Wanted[]): (row: SheetRow) => boolean {
  const { width = Infinity } = header;
  const narrowest = rows.reduce((least, row) => Math.min(least, row.width ?? 0), Infinity);
  const endsFilled = required(columns).some((column) =>
    sourcesOf(column, header)
      .flat()
      .includes(width - 1),
  );
  const allowed = endsFilled ? Infinity : Math.max(width, rows.length > 1 ? narrowest : 0);
  return (row) =>
    (row.width ?? 0) > allowed || [...row.cells.keys()].some((place) => place >= width);
}

const doubtsIn = ({ cells }: SheetRow, { label, source, hasDates }: Field): Message[] =>
  source.flatMap((place) => {
    const cell = cells.get(place);
    const isDoubtful = typeof cell === 'object' && !(hasDates && cell.date);
    return isDoubtful ? [say`"${label}" ${cell.doubt}`] : [];
  });

function toTable<Name extends string>(grid: Grid, fields: Field[]): Table<Name> {
  const found = fields.filter(({ source }) => source.length > 0).map(({ name }) => name as Name);
  const table: Table<Name> = { rows: [], problems: [], found };
  for (const row of grid.rows) {
    const doubts = fields.flatMap((field) => doubtsIn(row, field));
    table.problems.push(...doubts.map((text) => ({ row: row.number, text })));
    if (doubts.length > 0) continue;
    const values: Record<string, string | number> = { row: row.number };
    for (const { name, source, given } of fields) values[name] = given ?? valueIn(row, source);
    table.rows.push(values as Row<Name>);
  }
  return table;
}

async function read<Name extends string>(
  file: InputFile,
  columns: Columns<Name>,
  caution: Caution,
) {
  const wanted = applyChoices(columns, file.choices ?? {});
  const sheets = await readSheets(file, (row) => headerScore(row, wanted));
  const whole = chooseGrid(sheets, wanted, file);
  // A shifted row is set aside first, or a filter would test the wrong cell and drop it in silence.
  const overflows = overflowTest(whole, wanted);
  const shifted = whole.rows
    .filter(overflows)
    .map(({ number }) => ({ row: number, text: TOO_WIDE }));
  const rows = whole.rows.filter((row) => !overflows(row));
  if (rows.length === 0 && shifted.length > 0) return { rows: [], problems: shifted, found: [] };

  const grid = { ...whole, rows: selectRows({ ...whole, rows }, file) };
  const fields = findFields(applyChoices(columns, file.choices ?? {}, grid.header), grid);
  refuseUnsettledStatus(grid, unreadPlaces(fields, grid.header), file);
  file.onNote?.(describeFields(fields, grid.header));
  const { ignore = [], where = [] } = file.choices ?? {};
  const settled = [...ignore, ...where.map(([heading]) => heading)];
  for (const note of cautionsOn(fields, grid, settled, caution))
    (file.onCaution ?? file.onNote)?.(note);
  const table = toTable<Name>(grid, fields);
  return { ...table, problems: table.problems.concat(shifted) };
}

export const readTable = <Name extends string>(
  file: InputFile,
  columns: Columns<Name>,
  caution: Caution = () => undefined,
): Promise<Table<Name>> => read(file, columns, caution).catch(cannotRead(file));
