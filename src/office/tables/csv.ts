import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { cellReader, toCell } from './cell';
import { MAX_COLUMNS, Usage } from './limits';
import { HEADER_ROWS, type Cell, type Sheet, type SheetRow } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  trim: true,
  relax_column_count: true,
  relax_quotes: true,
  ignore_last_delimiters: MAX_COLUMNS,
};

/** In a browser the parser copies all the text that it is given, and slowly, even for a few rows. */
const HEADER_CHARACTERS = 100_000;

export type HeaderScore = (row: SheetRow) => number;

function toRow(fields: string[], number: number, read = toCell): SheetRow {
  const cells = new Map<number, Cell>();
  for (const [place, field] of fields.entries()) {
    const cell = field && read(field);
    if (cell) cells.set(place, cell);
  }
  return { number, cells, width: fields.length };
}

/** Under one delimiter: the row most like a header, the line where it starts, and the rows above. */
function bestHeader(text: string, delimiter: string, scoreOf: HeaderScore) {
  let best = { delimiter, score: 0, line: 1, rowsAbove: 0 };
  let line = 1;
  try {
    parse(text.slice(0, HEADER_CHARACTERS), {
      ...LENIENT,
      delimiter,
      to: HEADER_ROWS,
      on_record(fields, { records, lines }) {
        const score = scoreOf(toRow(fields, records));
        if (score > best.score) best = { delimiter, score, line, rowsAbove: records - 1 };
        line = lines + 1;
        return fields;
      },
    });
  } catch (error) {
    // Quotes make no sense under a wrong delimiter. Under the right one, `readCsv` reports them.
    if (!(error instanceof CsvError)) throw error;
  }
  return best;
}

/** The web's own way of decoding: a byte-order mark decides, and otherwise `label`. */
export function decode(bytes: Uint8Array, label = 'utf-8'): string {
  const encoding = normalizeEncoding(label);
  if (!encoding) throw new Error(`"${label}" is not an encoding, such as windows-1252 or gbk`);
  return legacyHookDecode(bytes, encoding);
}

/** The delimiter is the one under which a header appears, so no title or name can mislead it. */
export const findLayout = (text: string, scoreOf: HeaderScore) =>
  DELIMITERS.map((delimiter) => bestHeader(text, delimiter, scoreOf)).reduce((best, other) =>
    other.score > best.score ? other : best,
  );

export function readCsv(text: string, layout: ReturnType<typeof findLayout>): Sheet {
  const { delimiter, line, rowsAbove } = layout;
  const usage = new Usage();
  // Counting the lines first refuses too long a file before the slow part.
  for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text);) usage.addRow();
  const read = cellReader(usage);
  const rows: SheetRow[] = [];
  try {
    parse(text, {
      ...LENIENT,
      delimiter,
      // The parser is ten times slower on rows that are not as wide as its first, so skip any title.
      from_line: line,
      on_record(fields, { records }) {
        const row = toRow(fields, rowsAbove + records, read);
        if (row.cells.size > 0) rows.push(row);
        return null;
      },
    });
    return { name: '', rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = rowsAbove + Number(error.records) + 1;
    throw new Error(`row ${row} has a stray quotation mark`, { cause: error });
  }
}
