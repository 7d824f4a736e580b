/** The students' words are written in English, which is also their key in a catalogue. */

export type Values = Record<string, string | number>;

export interface Translator {
  /** `t('Closes {date}', { date })`. Text that the catalogue lacks stays as it is. */
  (message: string, values?: Values): string;
  /** `t.plural(2, '{count} answer', '{count} answers')` */
  plural(count: number, one: string, other: string, values?: Values): string;
  /** Whether the catalogue has this text, which may be a college's own. */
  has(text: string): boolean;
  /** A stored day or timestamp, as this language writes it. */
  date(stored: string | undefined): string;
  /** A BCP 47 tag. */
  language: string;
  dir: 'ltr' | 'rtl';
}

/** Marks a message that is written in one place, and given to `t` in another. */
export const msg = <Text extends string>(message: Text): Text => message;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** The key of a message that has plural forms, in ICU's syntax. */
export const pluralKey = (one: string, other: string): string =>
  `{count, plural, one {${one}} other {${other}}}`;

const fill = (message: string, values: Values = {}) =>
  message.replace(PLACEHOLDER, (placeholder, name: string) => String(values[name] ?? placeholder));

/** It needs neither a catalogue nor the library that reads one. */
export const english: Translator = Object.assign(fill, {
  plural: (count: number, one: string, other: string, values?: Values) =>
    fill(count === 1 ? one : other, { ...values, count }),
  has: () => false,
  date: (stored = '') => stored,
  language: 'en-GB',
  dir: 'ltr' as const,
});

export const isEnglish = (language: string): boolean => /^en\b/i.test(language);

/** On the site, and beside a college's settings. */
export const LANGUAGES_FOLDER = 'languages';

/** A catalogue with no translations, from which a new language begins. */
export const TEMPLATE = 'messages.pot';

/** Where the site has a language's compiled catalogue. */
export const cataloguePath = (language: string): string => `/${LANGUAGES_FOLDER}/${language}.json`;
