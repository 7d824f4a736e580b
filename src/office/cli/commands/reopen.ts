import { addressProblem } from '../../core/setup/enrolments/file';
import { reopen } from '../../core/fieldwork/reopen';
import { describeClose } from '../../core/survey/window';
import { counted, tidy } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand, Office } from '../office';
import { dateOption } from './period';

async function reopenStudent(office: Office, email: string, until?: string): Promise<void> {
  const { print } = office.terminal;
  const problem = addressProblem(email, await office.settings());
  if (problem) throw new Error(`Nothing was reopened: ${problem}.`);

  await withContext(office, async (context) => {
    const { label, settings } = context;
    const { modules, window } = await reopen(context, email, until);
    if (modules > 0) {
      print(`Reopened ${counted(modules, 'module')} for ${email} in ${label}.`);
      print(
        until
          ? 'The submitted answers count until they are submitted again.'
          : 'The answers are kept, and count again once they are submitted.',
      );
    } else if (!until) {
      print(`${email} has submitted nothing in ${label}, so there is nothing to reopen.`);
    }
    if (until) print(`${email} can answer ${label} until ${describeClose(window, settings)}.`);
  });
}

export const addReopen: AddCommand = (parent, office) => {
  parent
    .command('reopen')
    .description('let one student edit and submit again')
    .argument('<email>', "the student's address")
    .option('--until <date>', 'their own last day, as day/month/year', dateOption)
    .action((email: string, { until }: { until?: string }) =>
      reopenStudent(office, tidy(email).toLowerCase(), until),
    );
};
