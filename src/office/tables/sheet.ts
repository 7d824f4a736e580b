import type { Message } from '../text/message';

/**
 * A cell's text, or why the text that its author saw cannot be known. A workbook's date has `date`,
 * as day/month/year with any time of day. It is empty if the calendar has no such day.
 */
export type Cell = string | { doubt: Message; date?: string };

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

export const dateOf = (cell: Cell | undefined): string | undefined =>
  typeof cell === 'object' ? cell.date : undefined;
