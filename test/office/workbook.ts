import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Text, a number, or a cell's own XML. */
type Value = string | number | { xml: string };

/** Its cells, or a row's own XML. */
type Row = Value[] | string;

function cell(value: Value, address: string) {
  if (typeof value === 'object') return value.xml;
  return typeof value === 'number'
    ? `<c r="${address}" s="1"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export function rowXml(values: Value[], number: number, attributes = '') {
  const cells = values.map((value, c) => cell(value, `${'ABCDEFGH'[c]}${number}`));
  return values.length > 0 ? `<row r="${number}" ${attributes}>${cells.join('')}</row>` : '';
}

const worksheet = (rows: Row[]) =>
  `<worksheet ${MAIN}><sheetData>${rows
    .map((row, r) => (typeof row === 'string' ? row : rowXml(row, r + 1)))
    .join('')}</sheetData></worksheet>`;

/** The parts of a small XLSX file, whose numbers all have the given format. */
export function partsOf(
  sheets: Record<string, Row[]>,
  numberFormat = '0',
  strings = '',
): Record<string, string> {
  const names = Object.keys(sheets);
  const each = (xml: (name: string, id: number) => string) =>
    names.map((name, index) => xml(name, index + 1)).join('');
  return {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="s${id}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}>
      <numFmts><numFmt numFmtId="164" formatCode="${numberFormat}"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings}</sst>`,
    ...Object.fromEntries(names.map((name, i) => [`xl/s${i + 1}.xml`, worksheet(sheets[name])])),
  };
}

export const zipped = (parts: Record<string, string | Uint8Array>, level: 0 | 6 = 6) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [
        name,
        typeof xml === 'string' ? strToU8(xml) : xml,
      ]),
    ),
    { level },
  );

export const workbook = (...made: Parameters<typeof partsOf>) => zipped(partsOf(...made));
