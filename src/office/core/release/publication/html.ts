/** Before releases were data, a report was published as its HTML. These edit such a report. */
import { fromHex, toHex } from '@exodus/bytes/hex.js';
import { decodeHTML, escapeUTF8 } from 'entities';
import { lecturerKeyOf } from '../../../../domain/lecturer';
import { counted } from '../../../text/words';
import type { Subject } from '../../results/screening/decisions';

/** Gives the comments that are to stand in place of these. */
export type Revise = (subject: Subject, texts: string[]) => string[];

/** An anchor has, in hex, a module's code and then any lecturer's address on a second line. */
const ANCHOR = /(?<=<(?:article|section|a) [^>]*"#?m-)[\da-f]+(?=")/g;
const ANCHOR_OR_COMMENTS =
  /<(?:article|section)[^>]* id="m-([\da-f]+)"|<table class="comments">.*?<\/table>/gs;
const COMMENT = /<p dir="auto">(.*?)<\/p>/gs;

const linesIn = (hex: string) => new TextDecoder().decode(fromHex(hex)).split('\n');

function reviseTable(table: string, subject: Subject, revise: Revise): string {
  const texts = [...table.matchAll(COMMENT)].map(([, text = '']) => decodeHTML(text));
  const revised = revise(subject, texts);
  if (JSON.stringify(revised) === JSON.stringify(texts)) return table;
  const rows = revised.map((text) => `<tr><td><p dir="auto">${escapeUTF8(text)}</p></td></tr>`);
  return table
    .replace(/(?<=<span>)[\d,]+ comments?/, counted(revised.length, 'comment'))
    .replace(/(?<=<tbody>).*(?=<\/tbody>)/s, () => rows.join(''));
}

export function reviseHtml(html: string, revise: Revise): string {
  let subject: Subject = { code: '', lecturerKey: '' };
  return html.replace(ANCHOR_OR_COMMENTS, (found, anchor?: string) => {
    if (anchor === undefined) return reviseTable(found, subject, revise);
    const [code = '', email = ''] = linesIn(anchor);
    subject = { code, lecturerKey: lecturerKeyOf(email) };
    return found;
  });
}

export const renameInHtml = (html: string, from: string, to: string): string =>
  html.replace(ANCHOR, (hex) => {
    const [code, email] = linesIn(hex);
    return email === from ? toHex(new TextEncoder().encode(`${code}\n${to}`)) : hex;
  });
