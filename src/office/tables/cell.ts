import { wording } from '../text/wording';
import { tidy } from '../text/words';
import type { Cell } from './sheet';

/** `#N/A`, `#REF!` and their like, in Excel's European languages and in LibreOffice. */
const ERROR_VALUE = /^(#(N\/[ABD]|NV|##+|[¡¿]?[A-Z][A-Z/0]+[!?])|Err:\d{3})$/;

/** Excel saves a long number to CSV as it shows it, such as 1.23457E+11. */
const SHORTENED_NUMBER = /^\d([.,]\d+)?E\+\d\d$/;

/** Exports write `="0420"` to stop Excel from dropping the zero. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** Stands for every cell whose bytes are not text in the chosen encoding. */
export const UNDECODED = {
  get doubt() {
    return `is not UTF-8 text. ${wording.nameEncoding}, or save the file as "CSV UTF-8"`;
  },
};

export const errorCell = (value: string): Cell => ({
  doubt: `is the spreadsheet error ${value}. Correct the cell or its formula`,
});

/** Text from a file as a cell. Empty for one that holds only spaces. */
export function toCell(raw: string): Cell {
  if (raw.includes('\ufffd')) return UNDECODED;
  const text = tidy(raw).replace(TEXT_FORMULA, '$1').trim();
  if (ERROR_VALUE.test(text)) return errorCell(text);
  if (!SHORTENED_NUMBER.test(text)) return text;
  return {
    doubt: `is ${text}, a number that a spreadsheet has shortened. Format the column as Text`,
  };
}
