import type { Message } from '../text/message';
/** A cell's text, or why the text that its author saw cannot be known. */
export type Cell = string | { doubt: Message };

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** The filled cells, by column from 0, so that a far-off cell costs no more than a near one. */
  cells: Map<number, Cell>;
  /** How many fields a line of text has, empty ones included. A workbook's rows have no width. */
  width?: number;
  hidden?: boolean;
}

export interface Sheet {
  name: string;
  /** The rows that have a filled cell. */
  rows: SheetRow[];
  hidden?: boolean;
}

/** How far down a header may be, under titles. */
export const HEADER_ROWS = 50;

export const textOf = (cell: Cell | undefined): string => (typeof cell === 'string' ? cell : '');
