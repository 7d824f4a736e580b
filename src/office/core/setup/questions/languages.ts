/** What an import tells the office about a questionnaire's languages. */
import { closestTo, nameOfLanguage } from '../../../../domain/languageTags';
import type { Question, Questionnaire, Section } from '../../../../domain/questionnaire';
import { firstLanguageOf, languagesOf } from '../../../../domain/translations';
import { essence } from '../../../tables/header';
import { englishNameOf } from '../../../tables/translated';
import { listed } from '../../../text/words';

const named = (language: string) => `${nameOfLanguage(language, 'en')} (${language})`;

const itemsOf = ({ questions, sections }: Questionnaire) => [...questions, ...sections];
const nameOf = (item: Question | Section) =>
  'fieldname' in item ? item.fieldname : `section ${item.id}`;

function lacks(item: Question | Section, language: string): boolean {
  const translation = item.translations?.[language] ?? {};
  return (['description', 'caption', 'options', 'notApplicableLabel'] as const).some(
    (name) => (item as typeof translation)[name] && !translation[name],
  );
}

/** A line for each language whose words are new, changed or removed. */
export function describeTranslations(before: Questionnaire, after: Questionnaire): string[] {
  const wordsIn = (questionnaire: Questionnaire, language: string) =>
    new Map(
      itemsOf(questionnaire).flatMap((item) => {
        const { description, caption, options, notApplicableLabel } =
          item.translations?.[language] ?? {};
        const words = [description, caption, options, notApplicableLabel];
        return words.some(Boolean) ? [[nameOf(item), JSON.stringify(words)] as const] : [];
      }),
    );
  return languagesOf([...itemsOf(before), ...itemsOf(after)]).flatMap((language) => {
    const [was, is] = [wordsIn(before, language), wordsIn(after, language)];
    const changed = [...new Set([...is.keys(), ...was.keys()])].filter(
      (name) => was.get(name) !== is.get(name),
    );
    if (changed.length === 0) return [];
    const what =
      was.size === 0 ? 'is new' : is.size === 0 ? 'is removed' : `changes in ${listed(changed)}`;
    return [`The translation into ${named(language)} ${what}.`];
  });
}

/** `offered` is the setting `languages`. */
export function warnOfLanguages(questionnaire: Questionnaire, offered: string[]): string[] {
  const items = itemsOf(questionnaire);
  const translated = languagesOf(items);
  const first = firstLanguageOf(questionnaire.questions, offered);
  const shown = offered.map((language) => ({
    language,
    own: closestTo(language, [first, ...translated]),
  }));
  const unused = translated.filter((language) => !shown.some(({ own }) => own === language));
  return [
    ...unused.map(
      (language) =>
        `No student sees the translation into ${named(language)}, as the setting "languages" does not list it.`,
    ),
    ...shown.flatMap(({ language, own }) => {
      if (own === first) return [];
      const gaps = own
        ? listed(items.filter((item) => lacks(item, own)).map(nameOf))
        : 'all questions';
      return gaps
        ? `Students who choose ${named(language)} see untranslated words in ${gaps}.`
        : [];
    }),
  ];
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** These are languages' tags too. */
const COMMON_WORD = /^(am|an|as|be|co|id|is|my|na|no|nr|or|so|to)$/;

/** The two-letter tags, and those languages' names in English and in themselves. */
function wordsForLanguages(): string[] {
  const tags = LETTERS.flatMap((a) => LETTERS.map((b) => a + b)).filter(englishNameOf);
  const names = tags.flatMap((tag) => [nameOfLanguage(tag, 'en'), nameOfLanguage(tag)]);
  return [...tags, ...names.map(essence)].filter((word) => !COMMON_WORD.test(word));
}

let languageWords: string[] | undefined;

/** For a column that is not read: "Statement_de", "Question (German)", "Deutsch". */
export function mayBeTranslation(heading: string): boolean {
  const known = (languageWords ??= wordsForLanguages());
  const words = heading.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u).map(essence);
  return (
    /translat|^(statement|question|description|section).*[([（]/i.test(heading) ||
    words.some((word) => known.includes(word))
  );
}
