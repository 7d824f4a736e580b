import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { parseSettings } from '../../../domain/parseSettings';
import { DEFAULT_SETTINGS } from '../../../domain/settings';
import { GOOGLE, isOidc, isSaml, MICROSOFT } from '../../../domain/signIn';
import { optionFaults } from '../check/providers';
import { cannot } from '../failure';
import type { AddCommand, Office } from '../office';
import { findLogo, toJson } from '../settingsFile';

interface Options {
  projectId?: string;
  apiKey?: string;
  authDomain?: string;
  databaseUrl?: string;
  divisionName?: string;
  signIn?: string[];
  tenant?: string;
  signOutUrl?: string;
  force?: true;
}

/** None when no part of a project is given. */
function projectFrom({ projectId, apiKey, databaseUrl, authDomain }: Options) {
  if (!(projectId ?? apiKey ?? databaseUrl ?? authDomain)) return null;
  if (!projectId || !apiKey || !databaseUrl) {
    throw new Error('A Firebase project needs all of --project-id, --api-key and --database-url.');
  }
  return {
    projectId,
    apiKey,
    databaseURL: databaseUrl,
    authDomain: authDomain ?? `${projectId}.firebaseapp.com`,
  };
}

/** Each of `--sign-in` is a provider, or `provider=label`. */
function signInFrom({ signIn = [GOOGLE], tenant, signOutUrl }: Options) {
  const options = signIn.map((item) => {
    const [provider = '', label] = item.split(/=(.*)/);
    const isOwn = isOidc(provider) || isSaml(provider);
    return {
      provider,
      label,
      ...(provider === MICROSOFT && { tenant }),
      ...(isOwn && { signOutUrl }),
    };
  });
  if (tenant && !options.some((option) => option.tenant)) {
    throw new Error('--tenant needs --sign-in microsoft.');
  }
  if (signOutUrl && options.filter((option) => option.signOutUrl).length !== 1) {
    throw new Error('--sign-out-url needs exactly one OIDC or SAML provider in --sign-in.');
  }
  return options;
}

/** Text that is no number stays text, so that the settings' own check can quote it. */
const asNumber = (text: string) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text);

const asList = (text: string) => text.split(',').map((item) => item.trim());

/** The settings' own default is one college's division. This is true of any college. */
const ANY_DIVISION = 'survey office';

async function askDivision({ terminal }: Office): Promise<string> {
  const typed = await terminal.ask(`Students are told to "Contact the …". Whom? [${ANY_DIVISION}]`);
  if (typed) return typed.replace(/^the /i, '');
  terminal.note(
    `Students are told to contact the ${ANY_DIVISION}. The setting divisionName changes that.`,
  );
  return ANY_DIVISION;
}

async function init(office: Office, options: Options): Promise<void> {
  const source = office.settingsSource();
  if (existsSync(source.file) && !options.force) {
    throw new Error(`${source.file} exists. Edit it, or replace it with --force.`);
  }
  const given = Object.entries(options).filter(([name]) => Object.hasOwn(DEFAULT_SETTINGS, name));
  const settings = parseSettings({
    ...Object.fromEntries(given),
    signIn: signInFrom(options),
    firebase: projectFrom(options),
  });
  await findLogo(settings, source);
  const divisionName = options.divisionName ?? (await askDivision(office));
  await writeFile(source.file, toJson({ ...settings, divisionName })).catch(
    cannot('write', source.file),
  );
  for (const { problem, remedy } of settings.firebase ? optionFaults(settings.signIn) : []) {
    office.terminal.note(`${problem} ${remedy}`);
  }
  const next = settings.firebase ? 'build --out site' : 'serve';
  office.terminal.print(`Wrote ${source.file}. Next: module-survey ${next}`);
}

export const addInit: AddCommand = (parent, office) => {
  parent
    .command('init')
    .description("write a college's settings file")
    .requiredOption('--domain <domain>', "the part of students' addresses after the @")
    .requiredOption('--college-name <name>', "the college's name")
    .option('--other-domains <domains>', 'further such domains, with commas between', asList)
    .option(
      '--division-name <name>',
      `whom students are told to contact (default: asks, or "${ANY_DIVISION}")`,
    )
    .option('--time-zone <zone>', `such as Europe/London (default: ${DEFAULT_SETTINGS.timeZone})`)
    .option(
      '--semesters <months>',
      `the months in which they begin, first semester first (default: ${DEFAULT_SETTINGS.semesters.join()})`,
      (text) => asList(text).map(asNumber),
    )
    .option(
      '--sign-in <providers>',
      'google (the default), microsoft, oidc.NAME or saml.NAME, each with an optional =LABEL, with commas between',
      asList,
    )
    .option('--tenant <id>', "the id or domain of the college's Microsoft directory")
    .option('--sign-out-url <url>', 'the sign-out page of its OIDC or SAML provider')
    .option('--project-id <id>', "projectId in the Firebase web app's config")
    .option('--api-key <key>', 'apiKey in that config')
    .option('--database-url <url>', 'databaseURL in that config')
    .option('--auth-domain <host>', 'authDomain in that config (default: <id>.firebaseapp.com)')
    .option('--logo <image>', 'an image file beside the settings, or an https address')
    .option('--help-contact <address>', 'an e-mail or https address for students who need help')
    .option('--min-responses <n>', 'withhold the results of modules with fewer', asNumber)
    .option('--officers <addresses>', 'who may use /office, with commas between', asList)
    .option('--force', 'replace an existing settings file')
    .action((options: Options) => init(office, options));
};
