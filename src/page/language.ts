/** The language that the page is in. The boot script and the app share it. */
import { english, type Translator } from '../domain/language';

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
