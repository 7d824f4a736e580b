import { dateCell, errorCell } from '../cell';
import type { Usage } from '../limits';
import type { Cell, SheetRow } from '../sheet';
import { placeOf } from './address';
import { showNumber, showText, type Format } from './formats';
import { applyMerge } from './merged';
import type { Package } from './package';
import { unescapeText, withRun, type Attribute } from './xml';

/** What all of a workbook's sheets have in common. */
export interface Shared {
  strings: string[];
  /** By the index of a cell's style. */
  formats: Format[];
  dayZero: number;
  usage: Usage;
  toCell: (raw: string) => Cell;
}

interface StoredCell {
  type: string;
  style: number;
  hasFormula: boolean;
  value: string;
  /** Text that is written in the cell itself. A spreadsheet shows it in place of `value`. */
  inline?: string;
}

const UNCALCULATED: Cell = {
  doubt: 'is a formula with no stored result. Open the workbook in Excel and save it again',
};

const LOST_TEXT: Cell = { doubt: 'refers to a text that the workbook lacks. Type it again' };

/** What a spreadsheet shows in the cell, before it is tidied. */
function shownIn({ type, style, hasFormula, value, inline }: StoredCell, shared: Shared): Cell {
  const format = shared.formats[style];
  if (inline !== undefined) return showText(inline, format);
  if (type === 'str' || type === 'inlineStr') return showText(unescapeText(value), format);
  if (value.trim() === '') return hasFormula ? UNCALCULATED : '';
  if (type === 's') {
    const text = shared.strings[Number(value)];
    return text === undefined ? LOST_TEXT : showText(text, format);
  }
  if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
  if (type === 'e') return errorCell(value);
  if (type === 'd') return dateCell(Date.parse(value.replace(/T[\d:.]+$/, '$&Z')));
  return Number.isFinite(Number(value)) ? showNumber(Number(value), shared.dayZero, format) : value;
}

function cellOf(stored: StoredCell, shared: Shared): Cell {
  const shown = shownIn(stored, shared);
  if (typeof shown === 'string') return shown && shared.toCell(shown);
  shared.usage.addCell(0);
  return shown;
}

export const isTrue = (flag: string) => flag === '1' || flag === 'true';

const rowAfter = (previous: number, attribute: Attribute): SheetRow => ({
  number: Number(attribute('r')) || previous + 1,
  cells: new Map(),
  hidden:
    isTrue(attribute('hidden')) || (attribute('ht') === '0' && isTrue(attribute('customHeight'))),
});

/** The rows that have a filled cell. A row or a cell with no address follows the one before. */
export async function readWorksheet(parts: Package, part: string, shared: Shared) {
  const rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: new Map() };
  let place = -1;
  let stored: StoredCell = { type: '', style: 0, hasFormula: false, value: '' };
  await parts.walkCells(part, {
    open(tag, attribute) {
      if (tag === 'row') {
        row = rowAfter(row.number, attribute);
        place = -1;
      } else if (tag === 'c') {
        const address = attribute('r');
        place = address ? placeOf(address) : place + 1;
        const style = Number(attribute('s'));
        stored = { type: attribute('t'), style, hasFormula: false, value: '' };
      } else if (tag === 'mergeCell') {
        applyMerge(rows, attribute('ref'), shared.usage);
      }
    },
    close(tag, text) {
      if (tag === 'v') stored.value = text;
      else if (tag === 't') stored.inline = withRun(stored.inline ?? '', text);
      else if (tag === 'f') stored.hasFormula = true;
      else if (tag === 'c') {
        const cell = cellOf(stored, shared);
        if (cell) row.cells.set(place, cell);
      } else if (tag === 'row' && row.cells.size > 0) {
        shared.usage.addRow();
        rows.push(row);
      }
    },
  });
  return rows.filter(({ cells }) => cells.size > 0);
}
