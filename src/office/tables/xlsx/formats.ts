import { format, isDateFormat, isValidFormat } from 'numfmt';
import { DAY, SECOND } from '../../../domain/time';
import { dateCell } from '../cell';
import { MAX_CELL_LENGTH } from '../limits';
import type { Cell } from '../sheet';
import type { Package } from './package';

/** A number format, such as `0.00`. Empty for one that is not known. */
export type Format = string;

const GENERAL = 'General';

/** As in Excel. */
const MAX_FORMAT_LENGTH = 255;

/**
 * The formats that a workbook names only by number: those of ECMA-376 part 1, 18.8.30, and Excel's
 * 41 and 43. The ones for money are missing, because their symbol depends on the reader's country.
 */
const BUILT_IN: Partial<Record<string, Format>> = {
  0: GENERAL,
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;[Red](#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;[Red](#,##0.00)',
  41: '#,##0;(#,##0);"-"',
  43: '#,##0.00;(#,##0.00);"-"',
  48: '##0.0E+0',
  49: '@',
};

/** The built-in formats for dates and times, with the East Asian and the Thai ones. */
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;

/** Excel keeps 15 digits, and writes 1.1 as 1.1000000000000001. */
const DIGITS = 15;

/** The number format of each cell style, by the style's index. */
export async function readFormats(parts: Package, styles: string): Promise<Format[]> {
  const custom = new Map<string, Format>();
  const ids: string[] = [];
  let list = '';
  await parts.walk(styles, {
    open(tag, attribute) {
      // `numFmt` and `xf` also occur in other lists, which no cell refers to.
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(tag)) list = tag;
      if (tag === 'numFmt' && list === 'numFmts') {
        const code = attribute('formatCode') || GENERAL;
        const isKnown = code.length <= MAX_FORMAT_LENGTH && isValidFormat(code);
        custom.set(attribute('numFmtId'), isKnown ? code : '');
      }
      if (tag === 'xf' && list === 'cellXfs') ids.push(attribute('numFmtId') || '0');
    },
  });
  return ids.map((id) => custom.get(id) ?? BUILT_IN[id] ?? (BUILT_IN_DATE.test(id) ? 'd/m/y' : ''));
}

/** A date is a number of days from one of these. The first is right for dates after February 1900. */
export const DAY_ZERO = { usual: Date.UTC(1899, 11, 30), of1904: Date.UTC(1904, 0, 1) };

/** A number as the spreadsheet shows it: 101 is 0101 under `0000`, and CS101 under `"CS"0`. */
export function showNumber(value: number, dayZero: number, pattern = GENERAL): Cell {
  if (/^(general|@)$/i.test(pattern)) return String(Number(value.toPrecision(DIGITS)));
  if (!pattern) {
    return { doubt: `is the number ${value} in an unknown format. Format the column as Text` };
  }
  if (!isDateFormat(pattern)) return format(pattern, value);
  return dateCell(dayZero + Math.round((value * DAY) / SECOND) * SECOND);
}

/** A format can add to text too, as `"CS"@` does. */
export const showText = (text: string, pattern = GENERAL): string =>
  text && text.length <= MAX_CELL_LENGTH && pattern.includes('@') ? format(pattern, text) : text;
