import { Option } from 'commander';
import { addressProblem } from '../../core/setup/enrolments/file';
import { withdrawMoreTime } from '../../core/fieldwork/moreTime';
import { reopen } from '../../core/fieldwork/reopen';
import type { Context } from '../../core/survey/context';
import { readTiming } from '../../core/survey/timing';
import { describeTiming } from '../../core/survey/window';
import { counted, surveyInWords, tidy } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand, Office } from '../office';
import type { Terminal } from '../terminal';
import { dateOption } from './period';

interface Options {
  until?: string;
  withdraw?: true;
  module?: string;
}

async function unlock({ print }: Terminal, context: Context, email: string, options: Options) {
  const { until, module } = options;
  const survey = surveyInWords(context.label);
  const { modules, counting, days, left } = await reopen(context, email, until, module);
  if (modules > 0) print(`Reopened ${counted(modules, 'module')} for ${email} in ${survey}.`);
  else if (!until) {
    const where = left.length > 0 ? 'an open module' : (module ?? survey);
    print(`${email} has submitted nothing in ${where}, so there is nothing to reopen.`);
  }
  if (counting > 0) print('The submitted answers count until they are submitted again.');
  if (counting < modules) {
    const which = counting > 0 ? ` of ${counted(modules - counting, 'module')}` : '';
    print(`The answers${which} are kept, and count again once they are submitted.`);
  }
  for (const line of [...days, ...left]) print(line);
}

async function withdraw({ print }: Terminal, context: Context, email: string, { module }: Options) {
  const had = await withdrawMoreTime(context, email, module);
  const where = module ? ` in ${module}` : '';
  print(`${email} ${had ? 'no longer has' : 'does not have'} more time than the others${where}.`);
  const timing = await readTiming(context);
  const isOwnDay = timing.deadlines.some(
    (day) => day.module?.toLowerCase() === module?.toLowerCase(),
  );
  if (had && !isOwnDay) print('That goes for all of their modules that close with the survey.');
  print(describeTiming(context, timing));
}

async function reopenStudent(office: Office, email: string, options: Options): Promise<void> {
  const problem = addressProblem(email, await office.settings());
  if (problem) throw new Error(`Nothing was reopened: ${problem}.`);
  await withContext(office, (context) =>
    (options.withdraw ? withdraw : unlock)(office.terminal, context, email, options),
  );
}

export const addReopen: AddCommand = (parent, office) => {
  parent
    .command('reopen')
    .description('let one student edit and submit again')
    .argument('<email>', "the student's address")
    .option('--until <date>', 'their own last day, as day/month/year', dateOption)
    .option('--module <code>', 'only this module')
    .addOption(new Option('--withdraw', 'take their own last day away').conflicts('until'))
    .action((email: string, options: Options) =>
      reopenStudent(office, tidy(email).toLowerCase(), options),
    );
};
