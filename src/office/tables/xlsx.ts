import { strFromU8, unzipSync } from 'fflate';
import { MAX_UNPACKED_BYTES, MEGABYTE, type Cell, type Sheet } from './sheet';

const STYLES = 'xl/styles.xml';

/** A number format such as 0000, which shows 101 as 0101. */
const PADDED_FORMAT = /formatCode="(?:&quot;.*?&quot;|\\.)*00+[;"]/;

/** Unpacks only the styles, so that an oversized workbook is refused before it takes memory. */
function inspect(bytes: Buffer): { unpackedBytes: number; padsNumbers: boolean } {
  let unpackedBytes = 0;
  const { [STYLES]: styles } = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      unpackedBytes += originalSize;
      return name === STYLES && unpackedBytes <= MAX_UNPACKED_BYTES;
    },
  });
  return { unpackedBytes, padsNumbers: !!styles && PADDED_FORMAT.test(strFromU8(styles)) };
}

function toCell(value: unknown, padsNumbers: boolean): Cell {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (value === null) return '';
  if (typeof value !== 'number') {
    return { doubt: 'is stored as a date. Format the column as Text and type it again' };
  }
  if (!padsNumbers) return String(value);
  return {
    doubt: `is the number ${value}, which this workbook may show with leading zeros. Save the sheet as "CSV UTF-8"`,
  };
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  if (bytes.toString('latin1', 0, 2) !== 'PK') {
    throw new Error('it is not an XLSX workbook, or it has a password');
  }
  const { unpackedBytes, padsNumbers } = inspect(bytes);
  if (unpackedBytes > MAX_UNPACKED_BYTES) {
    throw new Error(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
  }
  const { default: readWorkbook } = await import('read-excel-file/node');
  return (await readWorkbook(bytes)).map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map((value) => toCell(value, padsNumbers))),
  }));
}
