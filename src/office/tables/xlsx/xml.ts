// saxen's own decoder mangles characters above U+FFFF.
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { MAX_CELL_LENGTH, moreThan } from '../limits';

/** An attribute of the current element. `:id` is `id` with any prefix. Empty if there is none. */
export type Attribute = (name: string) => string;

/** Tags have no prefix, so the standard's strict and transitional namespaces are read alike. */
export interface Visitor {
  open?: (tag: string, attribute: Attribute) => void;
  /** `text` is the element's own, if it has no children. */
  close?: (tag: string, text: string) => void;
}

/**
 * `rPh` is the pronunciation of Japanese text. The others are for programs that know some extension,
 * and a `Choice` has a `Fallback` beside it for those that do not.
 */
const SKIPPED = ['rPh', 'extLst', 'Choice'];

/** Well above the longest cell with every character escaped. The parser slows down on more. */
const MAX_STORED_TEXT = 2_000_000;

function refuseEndless(length: number): void {
  if (length > MAX_STORED_TEXT) throw moreThan(MAX_CELL_LENGTH, 'characters in a cell');
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

function attributeIn(attributes: Record<string, string>, name: string): string {
  const key = name.startsWith(':') ? Object.keys(attributes).find((k) => k.endsWith(name)) : name;
  return decodeXML(attributes[key ?? ''] ?? '');
}

function parserFor({ open, close }: Visitor, onTag: () => void): Parser {
  const parser = new Parser();
  let text = '';
  let skippedDepth = 0;
  parser.on('openTag', (name, attributes) => {
    const tag = withoutPrefix(name);
    onTag();
    text = '';
    if (skippedDepth > 0 || SKIPPED.includes(tag)) skippedDepth++;
    else open?.(tag, (wanted) => attributeIn(attributes(), wanted));
  });
  parser.on('text', (value) => (text += decodeXML(value)));
  parser.on('cdata', (value) => (text += value));
  parser.on('closeTag', (name) => {
    if (skippedDepth > 0) skippedDepth--;
    else close?.(withoutPrefix(name), text);
  });
  parser.on('error', (error) => {
    throw error;
  });
  return parser;
}

/** The standard allows a part to be UTF-8, or UTF-16 with a byte-order mark. */
const decoderFor = ([first]: Uint8Array) =>
  new TextDecoder(first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8');

/** Takes a part's bytes as they are unpacked and visits its elements. It keeps none of them. */
export function xmlSink(visitor: Visitor): WritableStream<Uint8Array> {
  let sinceTag = 0;
  let decoder: TextDecoder | undefined;
  const parser = parserFor(visitor, () => (sinceTag = 0));
  return new WritableStream({
    write(bytes) {
      sinceTag += bytes.length;
      decoder ??= decoderFor(bytes);
      parser.write(decoder.decode(bytes, { stream: true }));
      refuseEndless(sinceTag);
    },
    close() {
      if (decoder) parser.end();
    },
  });
}

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
export const unescapeText = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Text whose parts are formatted differently is stored as a run for each. */
export function withRun(text: string, run: string): string {
  refuseEndless(text.length + run.length);
  return text + unescapeText(run);
}
