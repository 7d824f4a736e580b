/** How large a file may be. A file within these limits can be read in a heap of 2 GB. */
import { formatNumber } from '../text/words';

const MEGABYTE = 1_000_000;
const MAX_FILE_BYTES = 150 * MEGABYTE;
const MAX_UNPACKED_BYTES = 600 * MEGABYTE;

// These three are Excel's own.
const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;
export const MAX_CELL_LENGTH = 32_767;

/** Of a workbook. The second is for a part that holds no cells, such as its list of styles. */
export const MAX_PARTS = 50_000;
export const MAX_LIST_BYTES = 50 * MEGABYTE;

const MAX_CELLS = 10_000_000;

/** A workbook stores a text once, however many cells show it, so its size does not limit this. */
const MAX_CHARACTERS = MAX_FILE_BYTES;

export class OverLimit extends Error {}

export const moreThan = (limit: number, things: string): OverLimit =>
  new OverLimit(`it has more than the limit of ${formatNumber(limit)} ${things}`);

export function refuseOversized(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new OverLimit(`it is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

export function refuseOversizedUnpacked(bytes: number): void {
  if (bytes <= MAX_UNPACKED_BYTES) return;
  throw new OverLimit(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
}

/** Counts what has been read of one file, in all its sheets, and throws as it passes a limit. */
export class Usage {
  private rows = 0;
  private cells = 0;
  private characters = 0;

  addRow(): void {
    if (++this.rows > MAX_ROWS) throw moreThan(MAX_ROWS, 'rows');
  }

  addCell(length: number): void {
    this.characters += length;
    if (++this.cells > MAX_CELLS) throw moreThan(MAX_CELLS, 'filled cells');
    if (this.characters > MAX_CHARACTERS) throw moreThan(MAX_CHARACTERS, 'characters in its cells');
  }
}
