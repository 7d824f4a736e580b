import { formatNumber, tidy } from '../text/words';
import { MAX_CELL_LENGTH, type Usage } from './limits';
import type { Cell } from './sheet';
import { say, advice } from '../text/message';

/** `#N/A`, `#REF!` and their like, in Excel's European languages and in LibreOffice. */
const ERROR_VALUE = /^(#(N\/[ABD]|NV|##+|[¡¿]?[A-Z][A-Z/0]+[!?])|Err:\d{3})$/;

/** Excel saves a long number to CSV as it shows it, such as 1.23457E+11. */
const SHORTENED_NUMBER = /^\d([.,]\d+)?E\+\d\d$/;

/** Exports write `="0420"` to stop Excel from dropping the zero. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** Stands for every cell whose bytes are not text in the chosen encoding. */
export const UNDECODED = {
  doubt: say`is not UTF-8 text. ${advice('nameEncoding')}, or save the file as "CSV UTF-8"`,
};

export const errorCell = (value: string): Cell => ({
  doubt: `is the spreadsheet error ${value}. Correct the cell or its formula`,
});

/** `instant` is in UTC. The start and the end of a day both stand for the whole of it. */
export function dateCell(instant: number): Cell {
  const date = new Date(instant);
  const text = Number.isNaN(date.getTime()) ? '' : date.toISOString();
  const [, year, month, day, time] = /^(\d{4})-(..)-(..)T(.....)/.exec(text) ?? [];
  const isWholeDay = time === '00:00' || time === '23:59';
  return {
    doubt: 'is stored as a date. Format the column as Text and type it again',
    date: year ? `${day}/${month}/${year}${isWholeDay ? '' : ` ${time}`}` : '',
  };
}

const TOO_LONG: Cell = { doubt: `is over ${formatNumber(MAX_CELL_LENGTH)} characters` };

/** Text from a file as a cell. Empty for one that holds only spaces. */
export function toCell(raw: string): Cell {
  if (raw.length > MAX_CELL_LENGTH) return TOO_LONG;
  if (raw.includes('\ufffd')) return UNDECODED;
  const text = tidy(raw).replace(TEXT_FORMULA, '$1').trim();
  if (ERROR_VALUE.test(text)) return errorCell(text);
  if (!SHORTENED_NUMBER.test(text)) return text;
  return {
    doubt: `is ${text}, a number that a spreadsheet has shortened. Format the column as Text`,
  };
}

const REMEMBERED_TEXTS = 100_000;
const REMEMBERED_LENGTH = 200;

/** `toCell` for one file. A text that recurs, as a module's name does, is tidied and stored once. */
export function cellReader(usage: Usage): (raw: string) => Cell {
  const known = new Map<string, Cell>();
  return (raw) => {
    usage.addCell(raw.length);
    if (raw.length > REMEMBERED_LENGTH) return toCell(raw);
    if (known.size >= REMEMBERED_TEXTS) known.clear();
    const cell = known.get(raw) ?? toCell(raw);
    known.set(raw, cell);
    return cell;
  };
}
