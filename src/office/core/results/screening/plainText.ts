/** Keyboards and pasting write one digit, space or sign in many ways. Flags are sought in one. */

/** A part of a text, as for `slice`. */
export interface Range {
  start: number;
  end: number;
}

export interface PlainText {
  text: string;
  /** Where a part of `text` is in the text as it was written. */
  written: (range: Range) => Range;
}

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from 0 to 9. */
function valueOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (isDigit(zero - 1)) zero--;
  return String((code - zero) % 10);
}

/** Accents and invisible characters have no plain form, and are left out. */
const plainFormOf = (character: string): string =>
  character
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Nd}/gu, valueOf)
    .replace(/[\p{Zs}\t]/gu, ' ')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/’/g, "'");

export function plainTextOf(original: string): PlainText {
  if (/^[ -~\n]*$/.test(original)) return { text: original, written: (range) => range };
  let text = '';
  /** For each unit of `text`, and for its end, the place in the original. */
  const places: number[] = [];
  for (const { 0: character, index } of original.matchAll(/./gsu)) {
    text += plainFormOf(character);
    while (places.length < text.length) places.push(index);
  }
  const placeOf = (at: number) => places[at] ?? original.length;
  return { text, written: ({ start, end }) => ({ start: placeOf(start), end: placeOf(end) }) };
}
