/**
 * An XLSX file's parts are read here directly, because an import must know which rows are hidden
 * and how numbers are shown, and must spend no memory on empty cells.
 */
import { cellReader } from '../cell';
import { Usage } from '../limits';
import type { Sheet } from '../sheet';
import { DAY_ZERO, readFormats } from './formats';
import { damaged, notAWorkbook, Package, partName } from './package';
import { isTrue, readWorksheet } from './worksheet';
import { unescapeText, withRun } from './xml';

const WORKBOOK_TYPE = /\.(spreadsheetml|ms-excel)\.(sheet|template)(\.macroEnabled)?\.main\+xml$/i;
const STYLES_TYPE = /\.spreadsheetml\.styles\+xml$/i;
const STRINGS_TYPE = /\.spreadsheetml\.sharedStrings\+xml$/i;

/** A relationship says where a part is. Failing that, its content type does, or its usual name. */
async function findParts(parts: Package) {
  const types = [...(await parts.contentTypes())];
  const ofType = (type: RegExp) => types.find(([, other]) => type.test(other))?.[0];
  const main = (await parts.relationshipsOf('/')).find(({ kind }) => kind === 'officeDocument');
  const workbook = main?.part ?? ofType(WORKBOOK_TYPE) ?? '/xl/workbook.xml';
  if (types.some(([part, type]) => part === workbook && !/xml$/i.test(type))) throw notAWorkbook();

  const related = await parts.relationshipsOf(workbook);
  const find = (wanted: string, type: RegExp) =>
    related.find(({ kind }) => kind === wanted)?.part ??
    ofType(type) ??
    partName(`${wanted}.xml`, workbook);
  return {
    workbook,
    byId: new Map(related.map(({ id, part }) => [id, part])),
    styles: find('styles', STYLES_TYPE),
    strings: find('sharedStrings', STRINGS_TYPE),
  };
}

async function readStrings(parts: Package, part: string): Promise<string[]> {
  const strings: string[] = [];
  const usage = new Usage();
  let runs = '';
  await parts.walkCells(part, {
    close(tag, text) {
      if (tag === 't') runs = withRun(runs, text);
      if (tag !== 'si') return;
      usage.addCell(runs.length);
      strings.push(runs);
      runs = '';
    },
  });
  return strings;
}

async function readContents(parts: Package, workbook: string) {
  const sheets: { id: string; name: string; hidden: boolean }[] = [];
  let dayZero = DAY_ZERO.usual;
  await parts.walk(workbook, {
    open(tag, attribute) {
      if (tag === 'workbookPr' && isTrue(attribute('date1904'))) dayZero = DAY_ZERO.of1904;
      // A sheet with no id stands for a macro's code.
      if (tag !== 'sheet' || !attribute(':id')) return;
      const hidden = /hidden/i.test(attribute('state'));
      sheets.push({ id: attribute(':id'), name: unescapeText(attribute('name')), hidden });
    },
  });
  if (sheets.length === 0) throw notAWorkbook();
  return { listed: sheets, dayZero };
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = await Package.open(bytes);
  const { workbook, byId, styles, strings } = await findParts(parts);
  const { listed, dayZero } = await readContents(parts, workbook);
  const usage = new Usage();
  const shared = {
    strings: await readStrings(parts, strings),
    formats: await readFormats(parts, styles),
    dayZero,
    usage,
    toCell: cellReader(usage),
  };
  const sheets: Sheet[] = [];
  for (const { id, name, hidden } of listed) {
    const part = byId.get(id) ?? '';
    if (!parts.has(part)) throw damaged();
    sheets.push({ name, hidden, rows: await readWorksheet(parts, part, shared) });
  }
  return sheets;
}
