import { CsvError, parse } from 'csv-parse/sync';
import { HEADER_ROWS, MAX_ROWS, type Cell, type Sheet } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];

const UNDECODED = { doubt: 'is not UTF-8 text. Save the file as "CSV UTF-8" or as XLSX' };

/** The first `limit` rows. A row with an unclosed quote ends them, and is reported. */
function parseRows(bytes: Buffer, delimiter: string, limit: number) {
  const rows: Cell[][] = [];
  try {
    parse(bytes, {
      bom: true,
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      to: limit,
      on_record: (row: string[]) => {
        rows.push(row.map((cell) => (cell.includes('\ufffd') ? UNDECODED : cell)));
        return row;
      },
    });
    return { rows, unclosed: false };
  } catch (error) {
    if (!(error instanceof CsvError) || error.code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
    return { rows, unclosed: true };
  }
}

/** The delimiter is the one under which a header appears, so no title or name can mislead it. */
export function readCsv(bytes: Buffer, headerScore: (row: Cell[]) => number): Sheet {
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(0, ...parseRows(bytes, delimiter, HEADER_ROWS).rows.map(headerScore)),
  );
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
  const { rows, unclosed } = parseRows(bytes, delimiter, HEADER_ROWS + MAX_ROWS + 1);
  if (unclosed) throw new Error(`row ${rows.length + 1} opens a quotation mark that never closes`);
  return { name: '', rows };
}
