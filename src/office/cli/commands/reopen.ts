import { Option } from 'commander';
import { addressProblem } from '../../core/setup/enrolments/file';
import { withdrawMoreTime } from '../../core/fieldwork/moreTime';
import { reopen } from '../../core/fieldwork/reopen';
import type { Context } from '../../core/survey/context';
import { readWindow } from '../../core/survey/records';
import { describeClose, describeWindow } from '../../core/survey/window';
import { counted, tidy } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand, Office } from '../office';
import type { Terminal } from '../terminal';
import { dateOption } from './period';

interface Options {
  until?: string;
  withdraw?: true;
}

async function unlock({ print }: Terminal, context: Context, email: string, until?: string) {
  const { label, settings } = context;
  const { modules, counting, window } = await reopen(context, email, until);
  if (modules > 0) print(`Reopened ${counted(modules, 'module')} for ${email} in ${label}.`);
  else if (!until)
    print(`${email} has submitted nothing in ${label}, so there is nothing to reopen.`);
  if (counting > 0) print('The submitted answers count until they are submitted again.');
  if (counting < modules) {
    const which = counting > 0 ? ` of ${counted(modules - counting, 'module')}` : '';
    print(`The answers${which} are kept, and count again once they are submitted.`);
  }
  if (until) print(`${email} can answer ${label} until ${describeClose(window, settings)}.`);
}

async function withdraw({ print }: Terminal, context: Context, email: string) {
  const had = await withdrawMoreTime(context, email);
  print(`${email} ${had ? 'no longer has' : 'does not have'} more time than the others.`);
  print(describeWindow(context, await readWindow(context)));
}

async function reopenStudent(office: Office, email: string, options: Options): Promise<void> {
  const problem = addressProblem(email, await office.settings());
  if (problem) throw new Error(`Nothing was reopened: ${problem}.`);
  await withContext(office, (context) =>
    options.withdraw
      ? withdraw(office.terminal, context, email)
      : unlock(office.terminal, context, email, options.until),
  );
}

export const addReopen: AddCommand = (parent, office) => {
  parent
    .command('reopen')
    .description('let one student edit and submit again')
    .argument('<email>', "the student's address")
    .option('--until <date>', 'their own last day, as day/month/year', dateOption)
    .addOption(new Option('--withdraw', 'take their own last day away').conflicts('until'))
    .action((email: string, options: Options) =>
      reopenStudent(office, tidy(email).toLowerCase(), options),
    );
};
