import type { Settings } from '../../../domain/settings';
import { isGoogleOnly } from '../../../domain/signIn';
import { ruleCases } from '../../../site/ruleCases';
import type { Context } from '../../core/survey/context';
import { DEMO_SETTINGS } from '../../demo/staff';
import { counted } from '../../text/words';
import { authAdmin, authService } from '../accounts/authAdmin';
import { checkProviders } from '../check/providers';
import type { Finding } from '../check/finding';
import { areRulesOf, checkCalls, checkRules, readRules } from '../check/rules';
import { checkSignIn } from '../check/signIn';
import { checkSite } from '../check/site';
import { checkDates, checkEnrolments, checkQuestions } from '../check/survey';
import { contextFor } from '../context';
import type { Connection } from '../database/connect';
import { createHttp } from '../database/http';
import { chooseTarget } from '../database/target';
import type { AddCommand, Office } from '../office';
import { hasNoSettings } from '../settingsFile';
import { hostedSite, siteOption } from '../siteOption';
import type { Terminal } from '../terminal';
import { forTerminal } from '../wording';
import { saidBy } from '../../text/failure';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Prints each part of the check as it ends. A part that throws is a fault, and the rest go on. */
class Checklist {
  faults = 0;

  constructor(private readonly terminal: Terminal) {}

  async run(name: string, part: () => Finding | Promise<Finding>): Promise<void> {
    try {
      const { summary, faults } = await part();
      if (faults.length === 0) this.terminal.print(`ok     ${name}: ${summary}`);
      for (const { problem, remedy } of faults) this.fail(name, `${problem}\n       ${remedy}`);
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      this.fail(name, forTerminal(saidBy(error)));
    }
  }

  private fail(name: string, text: string): void {
    this.faults++;
    this.terminal.print(`FAULT  ${name}: ${text}`);
  }
}

class Interrupted extends Error {}

/** Holds off Ctrl-C and the like, so that the scratch period is removed before the process ends. */
async function makeCalls({ terminal, now }: Office, connection: Connection, settings: Settings) {
  const cases = ruleCases(settings, now());
  const controller = new AbortController();
  const stop = () =>
    controller.abort(new Interrupted('Interrupted. The scratch period is removed.'));
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    const finding = await checkCalls(connection, cases, {
      signal: controller.signal,
      onCase: (done) => terminal.progress(`Made ${done} of ${counted(cases.length, 'call')}`),
    });
    controller.signal.throwIfAborted();
    return finding;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

async function checkDatabase(office: Office, list: Checklist, settings: Settings): Promise<void> {
  let reached: { connection: Connection; rules: unknown; context: Context } | undefined;
  await list.run('Credentials', async () => {
    const connection = await office.connect();
    const rules = await readRules(connection);
    reached = { connection, rules, context: await contextFor(office, connection.database) };
    const { host } = new URL(chooseTarget(settings, office.env).url);
    return { summary: `the database at ${host} accepts them as an administrator's.`, faults: [] };
  });
  if (!reached) {
    office.terminal.print('       So the rules, dates, questions and enrolments were not checked.');
    return;
  }
  const { connection, rules, context } = reached;
  // With no settings file, `serve` lists the demo's officer.
  const isDemo = hasNoSettings(office.settingsSource()) && areRulesOf(DEMO_SETTINGS, rules);
  const deployed = isDemo ? DEMO_SETTINGS : settings;
  await list.run('Rules', () => checkRules(rules, deployed));
  await list.run('Access', () => makeCalls(office, connection, deployed));
  await list.run('Dates', () => checkDates(context));
  await list.run('Questions', () => checkQuestions(context));
  await list.run('Enrolments', () => checkEnrolments(context));
}

/** With a local database nothing is asked of Google: the site and sign-in are local too. */
async function checkWeb(office: Office, list: Checklist, settings: Settings, given?: URL) {
  const { url, projectId, noProxy } = chooseTarget(settings, office.env);
  const http = createHttp({ noProxy });
  const site = given ?? (projectId ? hostedSite(projectId) : new URL(url));
  const service = authService(settings, office.env);
  await list.run('Site', () => checkSite(http, site, settings));
  await list.run('Sign-in', () => checkSignIn(http, site, service));
  // A local backend has every provider, and Google needs nothing of the project's other settings.
  if (service.isLocal || isGoogleOnly(settings.signIn)) return;
  await list.run('Providers', async () =>
    checkProviders(await authAdmin(settings, office.env), settings.signIn),
  );
}

async function check(office: Office, site?: URL): Promise<void> {
  const settings = await office.settings();
  const list = new Checklist(office.terminal);
  await checkDatabase(office, list, settings);
  await checkWeb(office, list, settings, site);
  if (list.faults > 0) throw new Error(`Found ${counted(list.faults, 'fault')}.`);
  office.terminal.print('Found no faults.');
}

export const addCheck: AddCommand = (parent, office) => {
  parent
    .command('check')
    .description(
      'test the deployed rules, site, sign-in and survey, and say how to mend each fault',
    )
    .addOption(siteOption())
    .action(({ site }: { site?: URL }) => check(office, site));
};
