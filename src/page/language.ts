/** The language that the page is in. The boot script and the app share it. */
import { english, isEnglish, type Translator } from '../domain/language';

let current = english;
const listeners = new Set<() => void>();

export const shownTranslator = (): Translator => current;

export function onLanguageShown(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function showLanguage(t: Translator): void {
  current = t;
  Object.assign(document.documentElement, { lang: t.language, dir: t.dir });
  document.title = t('Module Survey');
  for (const listener of listeners) listener();
}

/** All else about languages is a download of its own, which most pages never need. */
export const loadLanguages = () => import(/* webpackChunkName: "languages" */ './languages');

export const needsLanguages = (languages: string[] = []): boolean =>
  current !== english || languages.length > 1 || !languages.every(isEnglish);
