/** The catalogues of a college's site: the product's, under the college's own corrections. */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { cataloguePath, isEnglish, LANGUAGES_FOLDER, TEMPLATE } from '../../domain/language';
import { isWrittenAlike } from '../../domain/languageTags';
import type { Settings } from '../../domain/settings';
import { labelOf } from '../../domain/signIn';
import type { CompiledCatalogue } from '../../site/catalogue';
import { counted } from '../text/words';
import { cannot, messageOf } from './failure';
import type { Office } from './office';

/** Loaded here, so that a college with no other language starts without the parsers. */
const loadCompiler = () => import('../../site/catalogue');

const namesIn = async (folder: string, extension: string) =>
  (existsSync(folder) ? await readdir(folder).catch(cannot('read', folder)) : [])
    .filter((name) => extname(name) === extension)
    .map((name) => basename(name, extension));

async function readOwn(file: string): Promise<CompiledCatalogue> {
  const bytes = await readFile(file).catch(cannot('read', file));
  const { compileCatalogue } = await loadCompiler();
  try {
    return compileCatalogue(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new Error(`The catalogue ${file} cannot be used.\n${messageOf(cause)}`, { cause });
  }
}

/** `de` serves `de-CH`, but `zh` does not serve `zh-Hant`. */
async function readShipped(siteDir: string, language: string) {
  const shipped = await namesIn(join(siteDir, LANGUAGES_FOLDER), '.json');
  const alike = shipped.find((tag) => isWrittenAlike(tag, language));
  if (!alike) return undefined;
  const text = await readFile(join(siteDir, cataloguePath(alike)), 'utf8');
  return JSON.parse(text) as CompiledCatalogue;
}

/** What the page shows of the settings, and a catalogue may translate too. */
const wordsOf = ({ scale, collegeName, divisionName, signIn }: Settings) => [
  ...scale,
  collegeName,
  divisionName,
  ...signIn.map(labelOf),
];

async function warnOfGaps(office: Office, settings: Settings, file: string, keys: string[]) {
  const { readPo } = await loadCompiler();
  const template = await readFile(join(office.siteDir, LANGUAGES_FOLDER, TEMPLATE), 'utf8');
  const messages = [...readPo(template).keys()];
  const warn = (text: string) => office.terminal.note(`Warning: ${file} ${text}`);

  const missing = messages.filter((message) => !keys.includes(message));
  if (missing.length > 0) {
    warn(`lacks ${counted(missing.length, 'message')}, such as "${missing[0]}". English is shown.`);
  }
  const labels = settings.scale.filter((label) => !keys.includes(label));
  if (labels.length > 0) {
    warn(`lacks "${labels[0]}" of the setting "scale", so the scale is not translated.`);
  }
  const known = [...messages, ...wordsOf(settings)];
  for (const key of keys.filter((other) => !known.includes(other))) {
    warn(`has "${key}", which is used only if it is a survey's title.`);
  }
}

/** The JSON of each language that students may choose, by its path on the site. */
export async function readCatalogues(office: Office, settings: Settings) {
  const folder = join(dirname(office.settingsSource().file), LANGUAGES_FOLDER);
  const languages = settings.languages.filter((language) => !isEnglish(language));
  const own = await namesIn(folder, '.po');
  for (const name of own.filter((tag) => !languages.includes(tag))) {
    const reason = isEnglish(name) ? 'the English is fixed' : `"languages" does not list ${name}`;
    office.terminal.note(`Warning: ${join(folder, `${name}.po`)} is not used, as ${reason}.`);
  }

  const catalogues = new Map<string, string>();
  for (const language of languages) {
    const file = join(folder, `${language}.po`);
    const shipped = await readShipped(office.siteDir, language);
    if (!shipped && !own.includes(language)) {
      const template = join(office.siteDir, LANGUAGES_FOLDER, TEMPLATE);
      throw new Error(
        `"languages" lists ${language}, which has no catalogue. Copy ${template} to ${file}, and translate it.`,
      );
    }
    const catalogue = { ...shipped, ...(own.includes(language) && (await readOwn(file))) };
    await warnOfGaps(office, settings, file, Object.keys(catalogue));
    catalogues.set(cataloguePath(language), JSON.stringify(catalogue));
  }
  return catalogues;
}
