/** Decides which rows under the header are data. Whatever it leaves out, it tells the user. */
import { counted, listed, quoted } from '../text/words';
import type { Grid } from './grid';
import { essence, placesOf } from './header';
import type { InputFile } from './input';
import { dateOf, textOf, type Cell, type SheetRow } from './sheet';
import { say, advice } from '../text/message';
import { Failure } from '../text/failure';

const TOTAL = /^(grand )?totals?( (students|rows|records|count|enrol+ments))?:?( \d+( \w+)?)?$/i;
const FIGURE = /^\d[\d.,]*( \p{L}+)?$/u;

const numbersOf = (rows: SheetRow[]) =>
  `${rows.length === 1 ? 'row' : 'rows'} ${listed(rows.map(({ number }) => String(number)))}`;

function isTotal({ cells }: SheetRow): boolean {
  const [first = '', ...rest] = [...cells.values()].map(textOf);
  return TOTAL.test(first) && rest.every((text) => !text || FIGURE.test(text));
}

/** Without repeated headers, a closing Total row, and rows with nothing under any heading. */
export function dataRows(
  { header, rows }: Grid,
  { onNote }: Pick<InputFile, 'onNote'>,
): SheetRow[] {
  const headings = [...header.cells];
  const isHeaded = (place: number) => header.cells.has(place);
  const stray = rows.filter(({ cells }) => ![...cells.keys()].every(isHeaded));
  if (stray.length > 0) onNote?.(`Cells under no heading are not read: ${numbersOf(stray)}.`);

  const data = rows.filter(
    ({ cells }) =>
      [...cells.keys()].some(isHeaded) &&
      !headings.every(([place, heading]) => cells.get(place) === heading),
  );
  const last = data.at(-1);
  if (!last || !isTotal(last)) return data;
  onNote?.(`Skipped row ${last.number}, the Total row.`);
  return data.slice(0, -1);
}

const shown = (cell: Cell = ''): string =>
  typeof cell === 'string' ? cell : dateOf(cell) === undefined ? '(unreadable)' : '(a date)';

/** A column's different values. Case makes no difference. */
export function valuesAt(place: number, rows: SheetRow[]): string[] {
  const values = [...new Set(rows.map(({ cells }) => shown(cells.get(place))))];
  return [...new Map(values.map((value) => [value.toLowerCase(), value])).values()];
}

/** The rows that have, under `heading`, one of `values`. */
function keepWhere({ header, rows }: Grid, heading: string, values: string[]): SheetRow[] {
  const [place, second] = placesOf([heading], header);
  if (place === undefined || second !== undefined) {
    const headings = quoted([...header.cells.values()].map(textOf));
    throw new Failure(
      say`${advice('rowFilter')} needs one column headed "${heading}", but it has ${headings}`,
    );
  }
  const wanted = values.map((value) => value.toLowerCase());
  return rows.filter((row) => {
    const cell = row.cells.get(place) ?? '';
    if (typeof cell === 'string') return wanted.includes(cell.toLowerCase());
    // However a date is shown, it is not an empty cell.
    if (cell.date !== undefined && wanted.every((value) => !value)) return false;
    throw new Failure(say`in row ${row.number}, "${heading}" ${cell.doubt}`);
  });
}

function filterRows(grid: Grid, { choices: { where = [] } = {}, onNote }: InputFile): SheetRow[] {
  let { rows } = grid;
  for (const [heading] of where) {
    const values = where.filter(([h]) => essence(h) === essence(heading)).map(([, value]) => value);
    const found = placesOf([heading], grid.header).flatMap((place) => valuesAt(place, rows));
    rows = keepWhere({ ...grid, rows }, heading, values);
    if (rows.length > 0) continue;
    throw new Error(`no row has ${quoted(values)} under "${heading}", only ${quoted(found)}`);
  }
  if (where.length > 0)
    onNote?.(
      say`${advice('rowFilter')} left out ${counted(grid.rows.length - rows.length, 'row')}.`,
    );
  return rows;
}

/** A row hidden by a filter may be meant to stay out, or may have been forgotten there. */
function settleHidden(rows: SheetRow[], { choices, onNote }: InputFile): SheetRow[] {
  const hidden = rows.filter((row) => row.hidden);
  if (hidden.length === 0) return rows;
  if (!choices?.hiddenRows) {
    const verb = hidden.length === 1 ? 'is' : 'are';
    throw new Failure(say`${numbersOf(hidden)} ${verb} hidden. ${advice('settleHiddenRows')}`);
  }
  const skip = choices.hiddenRows === 'skip';
  onNote?.(`${skip ? 'Skipped' : 'Included'} the hidden ${numbersOf(hidden)}.`);
  return skip ? rows.filter((row) => !row.hidden) : rows;
}

export function selectRows(grid: Grid, file: InputFile): SheetRow[] {
  const rows = dataRows(grid, file);
  if (rows.length === 0) throw new Error('it has only a header');
  const selected = settleHidden(filterRows({ ...grid, rows }, file), file);
  if (selected.length === 0) throw new Error('all of its rows are hidden');
  return selected;
}
