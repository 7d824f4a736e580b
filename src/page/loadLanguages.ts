import { english, isEnglish } from '../domain/language';
import { shownTranslator } from './language';

/** All else about languages is a download of its own, which most pages never need. */
export const loadLanguages = () => import(/* webpackChunkName: "languages" */ './languages');

export const needsLanguages = (languages: string[] = []): boolean =>
  shownTranslator() !== english || languages.length > 1 || !languages.every(isEnglish);
