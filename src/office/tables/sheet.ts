import { formatNumber } from '../text/words';

/** A cell's text, or why the text that its author saw cannot be known. */
export type Cell = string | { doubt: string };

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
}

export const MEGABYTE = 1_000_000;
const MAX_FILE_BYTES = 30 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 200 * MEGABYTE;
export const MAX_ROWS = 250_000;
/** Filled cells, in all of a workbook's sheets together. */
export const MAX_CELLS = 5_000_000;

/** How far down a header may be, under titles. */
export const HEADER_ROWS = 50;

export function refuseOversized(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

export const textOf = (cell: Cell | undefined): string => (typeof cell === 'string' ? cell : '');

export const tooManyRows = (): Error =>
  new Error(`it has more rows than the limit of ${formatNumber(MAX_ROWS)}`);
