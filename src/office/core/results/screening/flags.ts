/** Finds what may identify someone in a comment. It knows no student's name: an officer still reads. */
import { namesIn, type Lecturers } from './names';
import { plainTextOf, type Range } from './plainText';

export interface Flag extends Range {
  kind: 'email' | 'phone' | 'studentNumber' | 'lecturer';
}

const pattern = (...shapes: RegExp[]) =>
  new RegExp(shapes.map(({ source }) => source).join('|'), 'giu');

/** Like `pattern`, but not inside a longer number or Latin word. Chinese puts no space before one. */
const whole = (...shapes: RegExp[]) =>
  new RegExp(`(?<![a-z\\d]|\\d\\.)(?:${pattern(...shapes).source})(?![a-z\\d]|\\.\\d)`, 'giu');

/** In order of precedence. A match of kind null is harmless, and keeps later patterns off it. */
const PATTERNS: [Flag['kind'] | null, RegExp][] = [
  [
    'email',
    pattern(
      /[\w.%+'-]{1,64}(?:@| ?[([]at[)\]] ?)[a-z][\w-]*(?:(?:\.| ?[([]dot[)\]] ?)[\w-]+)*/, // ann@x.edu, ann (at) x (dot) edu
      /[\w.%+'-]{1,64}@\d[\w-]*(?:\.[a-z][\w-]*)+/, // ann@163.com, but not class@9am
    ),
  ],
  ['phone', whole(/\+\d(?:[ .()-]{0,2}\d){7,14}/)], // +44 (0)20 7946 0958
  [
    null,
    whole(
      /\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?/, // a date
      /(?:AY)?(?:19|20)\d\d[ /-]?(?:19|20)\d\d/, // two years
      /\d{1,2}[03]0-\d{1,2}[03]0|\d{2}\.[03]0-\d{2}\.[03]0|[1-9]\d?0{4,}/, // 0900-1030, 500-1000, 100000
    ),
  ],
  [
    'phone',
    whole(
      /(?:\(0\d{1,4}\)|0\d)(?:[ .-]?\d){7,12}/, // 07700 900123, 06 39 98 12 34
      /(?:\(\d{3}\) ?|\d{3}[ .-])\d{3,4}[ .-]\d{4}/, // (202) 555-0143, 138 0013 8000
      /[2-9]\d{3}[ -]\d{4}|[2-9]\d{2}-\d{4}|[6-9]\d{4}[ -]\d{5}/, // 9123 4567, 555-0143, 98765 43210
      /\d(?<=\b(?:call|phone|tel|mobile|whatsapp|text|sms)\b\D{1,12}\d)\d{6,14}/, // call me on 91234567
    ),
  ],
  [
    'studentNumber',
    whole(
      /[a-z]{0,3}\d{6,12}[a-z]{0,2}/, // 20231234, A0123456X
      /[a-z\d](?<=\b(?:student|matric\w*) (?:id|no|number)\b\W{1,3}(?:is )?.)[a-z/-]*\d[a-z\d/-]{3,}/, // student no. 21/1234
    ),
  ],
];

/** The flags in the order of the text. `moduleCodes`, in upper case, are never flagged. */
export function flagsIn(
  text: string,
  moduleCodes: ReadonlySet<string> = new Set(),
  lecturers?: Lecturers,
): Flag[] {
  const flags: Flag[] = [];
  const plain = plainTextOf(text);
  const add = (kind: Flag['kind'], range: Range) => flags.push({ kind, ...plain.written(range) });
  let rest = plain.text;
  for (const [kind, shapes] of PATTERNS) {
    // Blanking a match keeps the positions of the others, and no two flags overlap.
    rest = rest.replace(shapes, (match: string, start: number) => {
      const end = start + match.length;
      if (kind && !moduleCodes.has(match.toUpperCase())) add(kind, { start, end });
      return '\n'.repeat(match.length);
    });
  }
  if (lecturers) for (const range of namesIn(rest, lecturers)) add('lecturer', range);
  return flags.sort((a, b) => a.start - b.start);
}
