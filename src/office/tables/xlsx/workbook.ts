/**
 * An XLSX file is a zip of XML parts. They are read here directly, because an import must know
 * which rows are hidden and how numbers are shown, and must spend no memory on empty cells.
 */
import { strFromU8, unzipSync } from 'fflate';
import { formatNumber } from '../../text/words';
import { MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE, type Sheet } from '../sheet';
import { readFormats } from './formats';
import { readWorksheet } from './worksheet';
import { walk } from './xml';

/** The XML at a path, or nothing if the workbook has no such part. */
type Parts = (path: string) => string;

const NOT_A_WORKBOOK = 'it is not an XLSX workbook, or it has a password';

/** An oversized workbook is refused before it takes the memory. */
function unpack(bytes: Uint8Array): Parts {
  if (strFromU8(bytes.subarray(0, 2)) !== 'PK') throw new Error(NOT_A_WORKBOOK);
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size <= MAX_UNPACKED_BYTES) return /\.(xml|rels)$/.test(name);
      throw new Error(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
    },
  });
  return (path) => new TextDecoder().decode(files[path]);
}

/** The paths of the workbook's parts, by their ids and by their kinds, such as `styles`. */
function readPaths(parts: Parts): Map<string, string> {
  const paths = new Map([
    ['styles', 'xl/styles.xml'],
    ['sharedStrings', 'xl/sharedStrings.xml'],
  ]);
  walk(parts('xl/_rels/workbook.xml.rels'), {
    open(_, attribute) {
      const target = attribute('Target');
      const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
      paths.set(attribute('Id'), path).set(attribute('Type').replace(/.*\//, ''), path);
    },
  });
  return paths;
}

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  walk(xml, { close: (tag, text) => tag === 'si' && strings.push(text) });
  return strings;
}

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const parts = unpack(bytes);
  const paths = readPaths(parts);
  const part = (id: string) => parts(paths.get(id) ?? '');
  let cells = 0;
  const shared = {
    strings: readStrings(part('sharedStrings')),
    formats: readFormats(part('styles')),
    countCell() {
      if (++cells <= MAX_CELLS) return;
      throw new Error(`its sheets have more than the limit of ${formatNumber(MAX_CELLS)} cells`);
    },
  };
  const sheets: Sheet[] = [];
  walk(parts('xl/workbook.xml'), {
    open(tag, attribute) {
      if (tag !== 'sheet') return;
      sheets.push({ name: attribute('name'), rows: readWorksheet(part(attribute(':id')), shared) });
    },
  });
  if (sheets.length === 0) throw new Error(NOT_A_WORKBOOK);
  return sheets;
}
