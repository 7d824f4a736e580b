// saxen's own decoder mangles characters above U+FFFF.
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';

/** An attribute of the current element. `:id` is `id` with any prefix. Empty if there is none. */
export type Attribute = (name: string) => string;

export interface Visitor {
  open?: (tag: string, attribute: Attribute) => void;
  /** `text` is that of the `t` and `v` elements since the last cell or shared string began. */
  close?: (tag: string, text: string) => void;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
const unescape = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Visits the elements of one part of a workbook, and builds no tree of them. */
export function walk(xml: string, { open, close }: Visitor): void {
  const parser = new Parser();
  let text = '';
  let inText = false;
  // Japanese text carries its pronunciation in `rPh`, which is not part of the cell's value.
  let inPhonetics = false;
  parser.on('openTag', (name, attributes) => {
    const tag = withoutPrefix(name);
    if (tag === 'c' || tag === 'si') text = '';
    if (tag === 'rPh') inPhonetics = true;
    inText = !inPhonetics && (tag === 't' || tag === 'v');
    open?.(tag, (wanted) => {
      const all = attributes();
      const key = wanted.startsWith(':')
        ? Object.keys(all).find((k) => k.endsWith(wanted))
        : wanted;
      return decodeXML(all[key ?? ''] ?? '');
    });
  });
  parser.on('text', (value) => (text += inText ? unescape(decodeXML(value)) : ''));
  parser.on('cdata', (value) => (text += inText ? value : ''));
  parser.on('closeTag', (name) => {
    const tag = withoutPrefix(name);
    if (tag === 'rPh') inPhonetics = false;
    inText = false;
    close?.(tag, text);
  });
  parser.on('error', (cause) => {
    throw new Error('the workbook is damaged. Open it in Excel and save it again', { cause });
  });
  if (xml) parser.parse(xml);
}
