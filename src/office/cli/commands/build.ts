import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { LANGUAGES_FOLDER } from '../../../domain/language';
import { publicSettings, type FirebaseProject, type Settings } from '../../../domain/settings';
import { isStaffFile } from '../../../domain/staffRoutes';
import { hostingConfig } from '../../../site/hosting';
import { pageFor } from '../../../site/page';
import { generateRules } from '../../../site/rules';
import { readCatalogues } from '../catalogues';
import { databaseName } from '../database/target';
import { cannot } from '../failure';
import type { AddCommand, Office } from '../office';
import { findLogo, toJson } from '../settingsFile';

const SITE = 'public';
const RULES = 'database.rules.json';

/** Marks a folder as ours, and so as safe to overwrite. */
const MARK = '.module-survey';

const asUrlPath = (name: string) => `/${name.replaceAll(sep, '/')}`;

/**
 * Hosting compresses by itself, the catalogues are the college's own, and a college with no officers
 * has no pages for its staff.
 */
const isDeployed = (path: string, { officers }: Settings) =>
  !/\.(br|gz)$/.test(path) &&
  !path.startsWith(`/${LANGUAGES_FOLDER}/`) &&
  (officers.length > 0 || !isStaffFile(path));

const configFiles = (
  settings: Settings,
  { projectId, databaseURL }: FirebaseProject,
  page: string,
  files: string[],
) => ({
  [`${SITE}/settings.json`]: publicSettings(settings),
  [RULES]: generateRules(settings),
  '.firebaserc': { projects: { default: projectId } },
  'firebase.json': {
    database: [{ instance: databaseName(databaseURL), rules: RULES }],
    hosting: { public: SITE, ...hostingConfig(settings, page, files) },
  },
});

async function build(office: Office, out: string): Promise<void> {
  const settings = await office.settings();
  const { firebase } = settings;
  if (!firebase) throw new Error('The settings name no Firebase project. See "init --help".');
  const logoFile = await findLogo(settings, office.settingsSource());
  const catalogues = await readCatalogues(office, settings);
  const folder = office.path(out);
  const present = existsSync(folder) ? await readdir(folder).catch(cannot('read', folder)) : [];
  if (present.length > 0 && !present.includes(MARK)) {
    throw new Error(`${folder} holds other files. Name a new folder, or that of an earlier build.`);
  }

  const write = async () => {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, MARK), '"module-survey build" overwrites this folder.\n');
    await rm(join(folder, SITE), { recursive: true, force: true });
    const filter = (file: string) =>
      isDeployed(asUrlPath(relative(office.siteDir, file)), settings);
    await cp(office.siteDir, join(folder, SITE), { recursive: true, filter });
    for (const [path, json] of catalogues) await writeFile(join(folder, SITE, path), json);
    if (logoFile) await copyFile(logoFile, join(folder, SITE, settings.logo));
    const page = pageFor(settings, await readFile(join(office.siteDir, 'index.html'), 'utf8'));
    await writeFile(join(folder, SITE, 'index.html'), page);
    const names = await readdir(join(folder, SITE), { recursive: true });
    const files = names.map(asUrlPath).sort();
    for (const [name, content] of Object.entries(configFiles(settings, firebase, page, files))) {
      await writeFile(join(folder, name), toJson(content));
    }
  };
  await write().catch(cannot('write', folder));
  office.terminal.print(`Wrote ${out} for ${firebase.projectId}. In it, run: firebase deploy`);
}

export const addBuild: AddCommand = (parent, office) => {
  parent
    .command('build')
    .description('write the site, its headers and the database rules, ready for "firebase deploy"')
    .requiredOption('--out <folder>', 'a new folder, or that of an earlier build')
    .action(({ out }: { out: string }) => build(office, out));
};
