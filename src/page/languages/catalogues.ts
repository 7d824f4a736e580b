/** Catalogues are kept in local storage, as the settings are, so that a reload waits for nothing. */
import { browserStorage } from '../../device/webStorage';
import { cataloguePath, english, isEnglish, type Translator } from '../../domain/language';
import { translatorOf, type Catalogue } from '../../domain/translator';

const { localStorage } = browserStorage;

const TIME_LIMIT = 10_000;

const keyOf = (language: string) => `catalogue.${language}`;

const downloads = new Map<string, Promise<Catalogue>>();

export async function fetchCatalogue(language: string): Promise<Catalogue> {
  const signal = AbortSignal.timeout(TIME_LIMIT);
  const response = await fetch(cataloguePath(language), { signal });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const catalogue = (await response.json()) as Catalogue;
  localStorage.set(keyOf(language), catalogue);
  return catalogue;
}

/** Once for each page, unless it fails. A correction is thus shown from the next visit. */
function download(language: string): Promise<Catalogue> {
  const known = downloads.get(language);
  if (known) return known;
  const begun = fetchCatalogue(language);
  downloads.set(language, begun);
  begun.catch(() => downloads.delete(language));
  return begun;
}

export async function catalogueOf(language: string): Promise<Catalogue> {
  return (localStorage.get(keyOf(language)) as Catalogue | null) ?? download(language);
}

/**
 * Whoever reads one translation gets them all. A switch then works offline, and what is stored does
 * not show which language they read.
 */
export async function loadTranslator(language: string, languages: string[]): Promise<Translator> {
  if (isEnglish(language)) return english;
  const catalogue = await catalogueOf(language);
  for (const other of languages) if (!isEnglish(other)) void download(other);
  return translatorOf(language, catalogue);
}
