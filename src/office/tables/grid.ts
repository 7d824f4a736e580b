import { quoted } from '../text/words';
import { essence, headerScore, likeliestHeader, missingFrom, required } from './header';
import type { Wanted } from './header';
import type { InputFile } from './input';
import { textOf, type Sheet, type SheetRow } from './sheet';
import { type Message, joined, say, advice } from '../text/message';
import { Failure } from '../text/failure';

/** The part of a sheet that is a table: its header and the rows below. */
export interface Grid {
  name: string;
  header: SheetRow;
  rows: SheetRow[];
}

/** A header for a list that has only the values of the one required column. */
function impliedHeader({ rows: [first] }: Sheet, columns: Wanted[]): SheetRow | undefined {
  const [column, ...others] = required(columns);
  if (!column || others.length > 0 || first?.cells.size !== 1) return undefined;
  if (!column.looksLike?.test(textOf(first.cells.get(0)))) return undefined;
  return { ...first, number: 0, cells: new Map([[0, column.label]]) };
}

function gridsOf(sheet: Sheet, columns: Wanted[]): Grid[] {
  const likeliest = likeliestHeader(sheet.rows, columns);
  if (!likeliest) return [];
  const isHeader = headerScore(likeliest, columns) > 0;
  const header = isHeader ? likeliest : (impliedHeader(sheet, columns) ?? likeliest);
  const rows = sheet.rows.filter(({ number }) => number > header.number);
  return [{ name: sheet.name, header, rows }];
}

function describeMissing(header: SheetRow | undefined, columns: Wanted[]): Message {
  const missing = header ? missingFrom(header, columns) : required(columns);
  const names = missing.map(({ chosen, label }) => `"${chosen ?? label}"`).join(' or ');
  const found = [...(header?.cells.values() ?? [])].map(textOf).filter(Boolean);
  const hints = [
    found.length > 0 && advice('listHeadings', quoted(found)),
    header && advice('nameHeading', missing[0]?.label ?? ''),
    header && found.length < header.cells.size && advice('suspectEncoding'),
    ...new Set(missing.map(({ hint }) => hint)),
  ];
  return joined(
    [`no column is headed ${names}`, ...hints.flatMap((hint) => (hint ? [hint] : []))],
    '. ',
  );
}

/** Whether another sheet may hold more rows of the same list, under slightly different headings. */
function isSimilar({ header, rows }: Grid, chosen: Grid, columns: Wanted[]): boolean {
  const score = headerScore(header, columns);
  const needed = required(columns).length;
  if (rows.length === 0 || header.cells.size < needed) return false;
  return score >= needed / 2 || (score > 0 && header.cells.size === chosen.header.cells.size);
}

/** A hidden sheet is often an old copy that its owner has forgotten, so it is read only by name. */
function sheetsToSearch(sheets: Sheet[], name: string | undefined): Sheet[] {
  if (name === undefined) return sheets.filter(({ hidden }) => !hidden);
  const named = sheets.filter((sheet) => essence(sheet.name) === essence(name));
  const names = sheets.map((sheet) => sheet.name).filter(Boolean);
  if (named.length > 0) return named;
  throw new Error(`it has no sheet "${name}"${names.length > 0 ? `, only ${quoted(names)}` : ''}`);
}

/** Each sheet's table, the one most like the import's first. */
export const rankGrids = (sheets: Sheet[], columns: Wanted[], file: InputFile) =>
  sheetsToSearch(sheets, file.choices?.sheet)
    .flatMap((sheet) => gridsOf(sheet, columns))
    .map((grid) => ({ ...grid, score: headerScore(grid.header, columns) }))
    .sort((a, b) => b.score - a.score || Number(!a.rows[0]) - Number(!b.rows[0]));

/** The one sheet that has the columns. Taking one of several would lose the others' rows. */
export function chooseGrid(sheets: Sheet[], columns: Wanted[], file: InputFile): Grid {
  const [best, ...others] = rankGrids(sheets, columns, file);
  const unread = file.choices?.sheet === undefined ? sheets.filter(({ hidden }) => hidden) : [];
  const hidden = unread.length > 0 && `Hidden, and not read: ${quoted(unread.map((s) => s.name))}`;
  if (!best || best.score < required(columns).length) {
    const hint = hidden ? say`. ${hidden}. ${advice('chooseSheet')}` : '';
    throw new Failure([describeMissing(best?.header, columns), hint]);
  }
  const similar = others.filter((other) => isSimilar(other, best, columns));
  if (similar.length > 0) {
    const names = quoted([best, ...similar].map(({ name }) => name));
    throw new Failure(
      say`the sheets ${names} each have some or all of the columns. ${advice('chooseSheet')}, or put all rows on one sheet`,
    );
  }
  if (others.length > 0) {
    file.onNote?.(`Read the sheet "${best.name}". Ignored ${quoted(others.map((o) => o.name))}.`);
  }
  if (hidden) file.onNote?.(`${hidden}.`);
  return best;
}
