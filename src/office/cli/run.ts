import { resolve } from 'node:path';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { isPeriodLabel } from '../../domain/academicPeriod';
import { addArchive } from './commands/archive';
import { addBuild } from './commands/build';
import { addCheck } from './commands/check';
import { addExport } from './commands/export';
import { addImportEnrolments } from './commands/importEnrolments';
import { addImportModules } from './commands/importModules';
import { addImportQuestions } from './commands/importQuestions';
import { addImportResults } from './commands/importResults';
import { addImportTeaching } from './commands/importTeaching';
import { addInit } from './commands/init';
import { addMail } from './commands/mail';
import { addPeriod } from './commands/period';
import { addPruneAccounts } from './commands/pruneAccounts';
import { addPublish } from './commands/publish';
import { addRemind } from './commands/remind';
import { addRename } from './commands/rename';
import { addReopen } from './commands/reopen';
import { addReplies } from './commands/replies';
import { addReport } from './commands/report';
import { addRestore } from './commands/restore';
import { addServe } from './commands/serve';
import { addStatus } from './commands/status';
import { addStudentData } from './commands/student';
import { addSurveys, surveyName } from './commands/surveys';
import { connect, type Connection } from './database/connect';
import { chooseTarget, type Target } from './database/target';
import type { Environment, Office } from './office';
import { readSettings, SETTINGS_FILE } from './settingsFile';
import { createTerminal, type Keyboard, type Stream } from './terminal';
import { saidBy } from '../text/failure';

/** Where the tool runs. All but the built site default to this process. */
export interface Host {
  siteDir: string;
  cwd: string;
  env: Environment;
  stdin: Keyboard;
  stdout: Stream;
  stderr: Stream;
  now: () => number;
  connect: (target: Target) => Promise<Connection>;
}

function parsePeriod(label: string): string {
  if (isPeriodLabel(label)) return label;
  throw new InvalidArgumentError('Write it as AY2026/Semester1.');
}

function createOffice(program: Command, host: Host): Office {
  const { siteDir, cwd, env, stdout, stderr, now } = host;
  const options = () => program.opts<{ period?: string; survey?: string; settings?: string }>();
  const survey = () => options().survey ?? '';
  const office: Office = {
    terminal: createTerminal(stdout, stderr, now, host.stdin, survey),
    env,
    siteDir,
    now,
    path: (typed) => resolve(cwd, typed),
    period: () => options().period,
    survey,
    settingsSource() {
      const named = options().settings ?? env.SURVEY_SETTINGS ?? '';
      return { file: office.path(named || SETTINGS_FILE), named: named !== '' };
    },
    settings: () => readSettings(office.settingsSource()),
    connect: async () => host.connect(chooseTarget(await office.settings(), env)),
  };
  return office;
}

function createProgram({ stdout, stderr }: Host): Command {
  return new Command('module-survey')
    .description("Sets up a college's module survey and reads its results.")
    .option(
      '--period <label>',
      'such as AY2026/Semester1 (default: the running survey)',
      parsePeriod,
    )
    .option(
      '--survey <name>',
      'one that "surveys add" made (default: the period\'s main survey)',
      surveyName,
    )
    .option('--settings <file>', `settings file (default: SURVEY_SETTINGS, or ${SETTINGS_FILE})`)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (t) => stdout.write(t), writeErr: (t) => stderr.write(t) })
    .exitOverride();
}

/** Runs one command and gives its exit code. A failure is printed as a message, never thrown. */
export async function run(argv: string[], given: Pick<Host, 'siteDir'> & Partial<Host>) {
  const { env, stdin, stdout, stderr } = process;
  const host = { cwd: process.cwd(), env, stdin, stdout, stderr, now: Date.now, connect, ...given };
  const program = createProgram(host);
  const office = createOffice(program, host);

  for (const add of [addInit, addBuild, addCheck, addPruneAccounts, addServe]) add(program, office);
  const imports = program
    .command('import')
    .description('load enrolments, questions, teaching, modules or earlier results');
  for (const add of [
    addImportEnrolments,
    addImportQuestions,
    addImportTeaching,
    addImportModules,
    addImportResults,
  ])
    add(imports, office);
  for (const add of [addPeriod, addStatus, addMail, addRemind]) add(program, office);
  for (const add of [addReopen, addRestore, addExport, addReport]) add(program, office);
  for (const add of [addSurveys, addPublish, addReplies, addArchive, addRename, addStudentData])
    add(program, office);

  try {
    await program.parseAsync(argv, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    office.terminal.note(saidBy(error));
    return 1;
  }
}
