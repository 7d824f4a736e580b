/** Decides which language the page is in. Import it only through `loadLanguages`. */
import { isEnglish } from '../../domain/language';
import { closestTo } from '../../domain/languageTags';
import { showLanguage, shownTranslator } from '../language';
import { catalogueOf, loadTranslator } from './catalogues';
import { presentChoice, rememberChoice } from './choice';
import { translateShell } from './shell';

export interface Visit {
  languages: string[];
  isSignedIn: boolean;
}

const RETRY_DELAY = 5000;

let visit: Visit;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A download can end after the student has asked for something else, or has left. */
let requests = 0;
let visitors = 0;

function wanted(chosen: string | undefined): string {
  const preferences = [chosen ?? [], navigator.languages].flat();
  const [best] = preferences.flatMap((language) => closestTo(language, visit.languages) ?? []);
  return best ?? visit.languages[0] ?? 'en';
}

async function show(): Promise<void> {
  const request = ++requests;
  clearTimeout(timer);
  const choice = presentChoice(visit.isSignedIn);
  const language = wanted(choice?.language);
  const t = await loadTranslator(language, visit.languages).catch(console.warn);
  if (request !== requests) return;
  if (t && t.language !== shownTranslator().language) showLanguage(t);
  const again = t ? choice?.until && choice.until - Date.now() : RETRY_DELAY;
  if (again !== undefined) timer = setTimeout(() => void show(), again);
}

/** Call this whenever the settings change, or someone signs in or out. It never fails. */
export function followVisit(next: Visit): Promise<void> {
  if (!next.isSignedIn) visitors++;
  visit = next;
  return show();
}

/** Before the app has started. */
export async function beginVisit(first: Visit, documentParsed: Promise<unknown>): Promise<void> {
  await Promise.all([followVisit(first), documentParsed]);
  const t = shownTranslator();
  if (!isEnglish(t.language)) translateShell(t, Object.keys(await catalogueOf(t.language)));
}

let lastAsked: string;

/**
 * Fails, and changes nothing, if the language cannot be downloaded. If nobody signs in, the choice
 * lapses at `until`.
 */
export async function chooseLanguage(language: string, until: number): Promise<void> {
  const visitor = visitors;
  lastAsked = language;
  await loadTranslator(language, visit.languages);
  if (visitor !== visitors || language !== lastAsked) return;
  rememberChoice(language, visit.isSignedIn, until);
  await show();
}
