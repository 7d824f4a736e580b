import { format, isDateFormat, isValidFormat } from 'numfmt';
import { toCell } from '../cell';
import type { Cell } from '../sheet';
import { walk } from './xml';

const GENERAL = 'General';

/** The formats that a workbook names only by number, and that are the same in every country. */
const BUILT_IN: Partial<Record<string, string>> = {
  0: GENERAL,
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  49: '@',
};

/** The built-in formats for dates and times. */
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

/** Excel keeps 15 digits, and writes 1.1 as 1.1000000000000001. */
const DIGITS = 15;

export const DATE: Cell = {
  doubt: 'is stored as a date. Format the column as Text and type it again',
};

/** The number format of each cell style, by the style's index. Empty where it is not known. */
export function readFormats(styles: string): string[] {
  const custom = new Map<string, string>();
  const ids: string[] = [];
  let list = '';
  walk(styles, {
    open(tag, attribute) {
      // `numFmt` and `xf` also occur in other lists, which no cell refers to.
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(tag)) list = tag;
      if (tag === 'numFmt' && list === 'numFmts') {
        custom.set(attribute('numFmtId'), attribute('formatCode'));
      }
      if (tag === 'xf' && list === 'cellXfs') ids.push(attribute('numFmtId') || '0');
    },
  });
  return ids
    .map((id) => custom.get(id) ?? BUILT_IN[id] ?? (BUILT_IN_DATE.test(id) ? 'd/m/y' : ''))
    .map((pattern) => (isValidFormat(pattern) ? pattern : ''));
}

/** A number as the spreadsheet shows it: 101 is 0101 under `0000`, and CS101 under `"CS"0`. */
export function showNumber(value: number, pattern = GENERAL): Cell {
  if (/^(general|@)$/i.test(pattern)) return String(Number(value.toPrecision(DIGITS)));
  if (!pattern) {
    return { doubt: `is the number ${value} in an unknown format. Format the column as Text` };
  }
  return isDateFormat(pattern) ? DATE : toCell(format(pattern, value));
}

/** A format can add to text too, as `"CS"@` does. */
export const showText = (text: string, pattern = GENERAL): Cell =>
  toCell(text && pattern.includes('@') ? format(pattern, text) : text);
