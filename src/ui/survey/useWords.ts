/** The college's own words in the page's language, where it has translated them. */
import { english, type Translator } from '../../domain/language';
import { closestTo, directionOf } from '../../domain/languageTags';
import {
  SCALE,
  type Question,
  type Translated,
  type Translation,
} from '../../domain/questionnaire';
import { selectFirstLanguage } from '../../store/questionnaire/selectors';
import type { RootState } from '../../store/reducer';
import { useSelector } from '../hooks';
import { useT } from '../translator';
import { NOT_APPLICABLE_WORDS } from '../words';

/** The props of an element. Text in another language than the page's says which. */
export interface Text {
  children: string;
  lang?: string;
  dir?: 'ltr' | 'rtl';
}

/** `first` is the language of the questions as they are stored. */
function wordsIn(t: Translator, first: string, scale: readonly string[]) {
  const marked = (children: string, lang: string): Text =>
    closestTo(t.language, [lang]) ? { children } : { children, lang, dir: directionOf(lang) };

  function pick<Name extends keyof Translation>(item: Translated & Translation, name: Name) {
    const { translations = {} } = item;
    const offered = Object.keys(translations).filter((tag) => translations[tag]?.[name]);
    const lang = closestTo(t.language, [first, ...offered]) ?? first;
    return { value: translations[lang]?.[name] ?? item[name], lang };
  }

  function of(item: Translated & Translation, name: Exclude<keyof Translation, 'options'>): Text {
    const { value = '', lang } = pick(item, name);
    return marked(value, lang);
  }

  /** A catalogue translates the setting `scale`. Half a scale would mislead, so it is all or none. */
  function scaleTexts(): Text[] {
    const isTranslated = scale.every((label) => t.has(label));
    const lang = scale.join() === SCALE.join() ? english.language : first;
    return scale.map((label) => (isTranslated ? { children: t(label) } : marked(label, lang)));
  }

  function optionsOf(question: Translated & Translation): Text[] {
    const { value, lang } = pick(question, 'options');
    return value?.map((label) => marked(label, lang)) ?? scaleTexts();
  }

  return {
    of,
    optionsOf,
    labelsOf: (question: Question) => optionsOf(question).map(({ children }) => children),
    notApplicableOf: (question: Translated & Translation): Text =>
      pick(question, 'notApplicableLabel').value
        ? of(question, 'notApplicableLabel')
        : { children: t(NOT_APPLICABLE_WORDS) },
  };
}

export type Words = ReturnType<typeof wordsIn>;

export const wordsOfState = (state: RootState, t: Translator): Words =>
  wordsIn(t, selectFirstLanguage(state), state.settings.scale);

export function useWords(): Words {
  const scale = useSelector((state) => state.settings.scale);
  return wordsIn(useT(), useSelector(selectFirstLanguage), scale);
}
