import { errorCell } from '../cell';
import type { Cell, SheetRow } from '../sheet';
import { DATE, showNumber, showText } from './formats';
import { walk, type Attribute } from './xml';

/** What all of a workbook's sheets have in common. */
export interface Shared {
  strings: string[];
  formats: string[];
  /** Called for each filled cell. It throws once there are too many. */
  countCell: () => void;
}

interface StoredCell {
  type: string;
  style: number;
  hasFormula: boolean;
}

const UNCALCULATED: Cell = {
  doubt: 'is a formula with no stored result. Open the workbook in Excel and save it again',
};

function cellOf({ type, style, hasFormula }: StoredCell, value: string, shared: Shared): Cell {
  const pattern = shared.formats[style];
  if (type === 'str' || type === 'inlineStr') return showText(value, pattern);
  if (value === '') return hasFormula ? UNCALCULATED : '';
  if (type === 's') return showText(shared.strings[Number(value)] ?? '', pattern);
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'e') return errorCell(value);
  return type === 'd' ? DATE : showNumber(Number(value), pattern);
}

/** 0 for A7, and 26 for AA7. */
const placeOf = (address: string): number =>
  Array.from(address.replace(/\d+$/, '')).reduce((n, a) => n * 26 + parseInt(a, 36) - 9, 0) - 1;

const rowAfter = (previous: number, attribute: Attribute): SheetRow => ({
  number: Number(attribute('r')) || previous + 1,
  cells: new Map(),
  hidden: ['1', 'true'].includes(attribute('hidden')),
});

/** The rows that have a filled cell. A row or a cell with no address follows the one before. */
export function readWorksheet(xml: string, shared: Shared): SheetRow[] {
  const rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: new Map() };
  let place = -1;
  let stored: StoredCell = { type: '', style: 0, hasFormula: false };
  walk(xml, {
    open(tag, attribute) {
      if (tag === 'row') {
        row = rowAfter(row.number, attribute);
        place = -1;
      } else if (tag === 'c') {
        const address = attribute('r');
        place = address ? placeOf(address) : place + 1;
        stored = { type: attribute('t'), style: Number(attribute('s')), hasFormula: false };
      } else if (tag === 'f') {
        stored.hasFormula = true;
      }
    },
    close(tag, text) {
      if (tag === 'row' && row.cells.size > 0) rows.push(row);
      const cell = tag === 'c' && cellOf(stored, text, shared);
      if (!cell) return;
      shared.countCell();
      row.cells.set(place, cell);
    },
  });
  return rows;
}
