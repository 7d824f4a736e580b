/** Finds lecturers' names in a comment. Many names are ordinary words too, such as Long or May. */
import { plainTextOf, type Range } from './plainText';

/** The names that have each word. A word is plain and in lower case. */
export type NameIndex = Map<string, Set<string>>;

export interface Lecturers {
  /** Of the whole period. */
  index: NameIndex;
  /** The names of those who teach the comment's module. */
  ofModule: string[];
  /** The name of the one whom the comment is about. */
  subject: string | null;
}

/** Chinese and Japanese put no space between words, so each of their characters counts as one. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})\p{L}){2,}/gu;
const TITLE = /^(dr|prof|professor|assoc|asst|mr|mrs|ms|miss|mx|mdm|madam|sir)$/;
const WITHIN_A_NAME = /^[ .'-]{0,2}$/;

interface Word extends Range {
  key: string;
}

const wordsIn = (text: string): Word[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));

export function indexNames(names: Iterable<string>): NameIndex {
  const index: NameIndex = new Map();
  for (const name of new Set(names)) {
    for (const { key } of wordsIn(plainTextOf(name).text)) {
      if (!TITLE.test(key)) index.set(key, (index.get(key) ?? new Set<string>()).add(name));
    }
  }
  return index;
}

/** One or more words in a row that are all in each of `names`. */
interface Mention extends Range {
  names: string[];
  words: number;
  hasTitle: boolean;
}

function mentionsIn(text: string, index: NameIndex): Mention[] {
  const mentions: Mention[] = [];
  let previous: Word | undefined;
  for (const word of wordsIn(text)) {
    const before = WITHIN_A_NAME.test(text.slice(previous?.end, word.start)) ? previous : undefined;
    previous = word;
    const names = index.get(word.key);
    if (!names) continue;
    const last = mentions.at(-1);
    const shared = last?.end === before?.end ? last?.names.filter((name) => names.has(name)) : [];
    if (last && shared?.length) {
      Object.assign(last, { names: shared, words: last.words + 1, end: word.end });
    } else {
      const { start, end } = word;
      const hasTitle = TITLE.test(before?.key ?? '');
      mentions.push({ start, end, names: [...names], words: 1, hasTitle });
    }
  }
  return mentions;
}

/**
 * Two words of a name count, and so does one after a title. One word alone needs a capital. Where
 * any word would have one, as at the start of a sentence, it counts only for the module's lecturers.
 */
function isName(text: string, mention: Mention, ofModule: string[]): boolean {
  if (mention.words > 1 || mention.hasTitle) return true;
  const word = text.slice(mention.start, mention.end);
  if (/^(\p{Ll}|\p{sc=Han})/u.test(word)) return false;
  const isMidSentence = /[\p{L}\d,;] [("']?$/u.test(text.slice(0, mention.start).slice(-3));
  return (
    (isMidSentence && /^\p{Lu}\p{Ll}/u.test(word)) ||
    mention.names.some((name) => ofModule.includes(name))
  );
}

/** Where a plain text names a lecturer whom it is not about. */
export const namesIn = (text: string, { index, ofModule, subject }: Lecturers): Range[] =>
  mentionsIn(text, index)
    .filter(({ names }) => subject === null || !names.includes(subject))
    .filter((mention) => isName(text, mention, ofModule))
    .map(({ start, end }) => ({ start, end }));
