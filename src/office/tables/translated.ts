/** A column may have translations beside it, headed as in "Statement (de)". */
import { canonicalTag } from '../../domain/languageTags';
import type { Column, Columns } from './input';

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** Undefined if no language has this tag. */
export function englishNameOf(text: string): string | undefined {
  const tag = canonicalTag(text);
  return tag && ENGLISH_NAMES.of(tag);
}

/** "Statement" and "de", if the heading ends with a language's tag in brackets. */
export function splitHeading(heading: string): { stem: string; language: string } | undefined {
  const [, stem = '', text = ''] = /^(.+?)\s*[(（]\s*([\w-]+)\s*[)）]$/.exec(heading) ?? [];
  const language = canonicalTag(text.replaceAll('_', '-'));
  return language && englishNameOf(language) ? { stem, language } : undefined;
}

/** The name in a row of a column's translation. */
export const translatedName = (name: string, language: string): string => `${name}:${language}`;

/** The languages of the translations among these names of columns. */
export const languagesIn = (names: string[]): string[] => [
  ...new Set(names.flatMap((name) => name.split(':').slice(1))),
];

/** The columns, and one more for each translation that the headings name. */
export function withTranslations(
  columns: Columns,
  headings: string[],
  isHeadingOf: (column: Column, stem: string) => boolean,
): Columns {
  const all = { ...columns };
  for (const heading of headings) {
    const { stem = '', language = '' } = splitHeading(heading) ?? {};
    for (const [name, column] of Object.entries(columns)) {
      if (!language || !column.translatable || !isHeadingOf(column, stem)) continue;
      const key = translatedName(name, language);
      const known = all[key]?.headings ?? [`${column.headings[0]} (${language})`];
      all[key] = { headings: [...known, heading], optional: true };
    }
  }
  return all;
}
