/** The words of questions and sections in other languages. */
import { canonicalTag, closestTo } from './languageTags';
import type { Question, Translated, Translation } from './questionnaire';
import { asText, childrenOf, isObject, readTexts } from './values';

function readTranslation(stored: unknown, optionCount: number): Translation {
  const { description, caption, options, notApplicableLabel } = isObject(stored) ? stored : {};
  const labels = readTexts(options);
  const texts = Object.entries({ description, caption, notApplicableLabel });
  return {
    ...Object.fromEntries(
      texts.flatMap(([name, text]) => (asText(text) ? [[name, asText(text)] as const] : [])),
    ),
    // An answer is a position, so a list of another length would store the wrong one.
    ...(optionCount > 0 && labels.length === optionCount && { options: labels }),
  };
}

/** From a stored question or section. */
export function readTranslations(
  { translations }: Record<string, unknown>,
  optionCount = 0,
): Translated {
  const entries = childrenOf(translations)
    .filter(({ key }) => canonicalTag(key))
    .map(({ key, value }) => [key, readTranslation(value, optionCount)] as const);
  return entries.length > 0 ? { translations: Object.fromEntries(entries) } : {};
}

export const languagesOf = (items: Translated[]): string[] => [
  ...new Set(items.flatMap(({ translations = {} }) => Object.keys(translations))),
];

/**
 * The language of the questions' own words. Unless their file named it, it is the first of the
 * setting `languages` that they are not translated into.
 */
export function firstLanguageOf(questions: Question[], offered: string[]): string {
  const translated = languagesOf(questions);
  return questions[0]?.language ?? offered.find((tag) => !closestTo(tag, translated)) ?? 'en';
}
