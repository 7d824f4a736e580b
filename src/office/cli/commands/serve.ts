import { DEMO_SETTINGS } from '../../demo/staff';
import { readCatalogues } from '../catalogues';
import { DEFAULT_PORT } from '../defaultPort';
import type { AddCommand, Office } from '../office';
import { findLogo, hasNoSettings } from '../settingsFile';

const DATA_DIR = '.survey-data';
const MAX_PORT = 65_535;

function parsePort(text = ''): number {
  if (text === '') return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new Error(`PORT must be a number from 0 to ${MAX_PORT}, but is "${text}".`);
}

async function startServing(office: Office): Promise<void> {
  const { env, siteDir, terminal } = office;
  const settings = hasNoSettings(office.settingsSource()) ? DEMO_SETTINGS : await office.settings();
  const logoFile = await findLogo(settings, office.settingsSource());
  const catalogues = await readCatalogues(office, settings);
  const { SURVEY_DATA_DIR = '' } = env;
  const dataDir = office.path(SURVEY_DATA_DIR || DATA_DIR);
  // Loaded here, so that the other commands start without the local backend.
  const { serve } = await import('../serve/serve');
  const server = await serve({
    settings,
    logoFile,
    catalogues,
    siteDir,
    port: parsePort(env.PORT),
    dataDir,
    onMail: (email, link) => terminal.print(`To verify ${email}, open ${link}`),
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());

  terminal.print(`Module Survey is at ${server.url}`);
  if (settings.officers.length > 0) {
    terminal.print(
      `Officers sign in at ${server.url}/office, and lecturers at ${server.url}/results`,
    );
  }
  if (settings.firebase) {
    terminal.print(`It uses the Firebase project ${settings.firebase.projectId}.`);
    return;
  }
  terminal.print(`It uses the local backend, with its data in ${dataDir}.`);
  const { host, port } = new URL(server.url);
  if (Number(port) !== DEFAULT_PORT) {
    terminal.print(`Other commands reach it with FIREBASE_DATABASE_EMULATOR_HOST=${host}`);
  }
}

export const addServe: AddCommand = (parent, office) => {
  parent
    .command('serve')
    .description('serve the survey on this machine, with a local backend if no project is set')
    .addHelpText(
      'after',
      `\nPORT sets the port (${DEFAULT_PORT}), and SURVEY_DATA_DIR the data folder (${DATA_DIR}).`,
    )
    .action(() => startServing(office));
};
