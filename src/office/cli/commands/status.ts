import type { Context } from '../../core/survey/context';
import { storeCount } from '../../core/fieldwork/count';
import { warnOfStaleInstants } from '../../core/setup/dates';
import { totalOf } from '../../core/results/tally';
import { addressesOf, readStatus, type ModuleStatus } from '../../core/fieldwork/status';
import { describeClose, describeWindow } from '../../core/survey/window';
import { counted, formatNumber, percent } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';
import { describeUnfinishedWork, readState } from '../../core/survey/state';

function moduleTable(modules: ModuleStatus[]): string[] {
  const width = Math.max('Module'.length, ...modules.map(({ code }) => code.length));
  const line = (code: string, figures: string[], name: string) =>
    [code.padEnd(width), ...figures.map((figure) => figure.padStart(9)), name].join('  ');
  return [
    line('Module', ['Submitted', 'Enrolled', 'Rate'], 'Name'),
    ...modules.map(({ code, name, submitted, enrolled, withheld }) =>
      line(
        code,
        [formatNumber(submitted), formatNumber(enrolled), percent(submitted, enrolled)],
        withheld ? `${name} (results withheld)` : name,
      ),
    ),
  ];
}

const rate = (done: number, all: number, noun: string) =>
  `${formatNumber(done)} of ${counted(all, noun)} submitted (${percent(done, all)}).`;

async function showStatus({ print, note }: Terminal, context: Context, listPending: boolean) {
  const { label } = context;
  const status = await readStatus(context);
  const { survey, modules, students, pending, extensions } = status;
  if (context.settings.officers.length > 0) await storeCount(context, status);
  if (!survey.state.closing && survey.questionnaire.questions.length === 0)
    note('There are no questions yet. Run "import questions".');
  await warnOfStaleInstants(context);
  const state = await readState(context);
  for (const line of describeUnfinishedWork(context, state)) note(line);

  if (listPending) {
    for (const address of await addressesOf(context, pending)) print(address);
    note(`${formatNumber(pending.length)} of ${counted(students, 'student')} pending in ${label}.`);
    return;
  }
  print(describeWindow(context, survey.window));
  for (const { email, window: own } of extensions) {
    print(`${email} can answer until ${describeClose(own, context.settings)}.`);
  }
  if (modules.length === 0) {
    print('It has no enrolments.');
    return;
  }
  const { submitted, enrolled } = totalOf(modules);
  if (state.stage === 'closed')
    print('It is archived, so it has rates for modules and none for students.');
  else if (state.stage === 'erasing') print('Its closing has not finished.');
  else print(rate(students - pending.length, students, 'student'));
  print(`${rate(submitted, enrolled, 'enrolment')}\n`);
  print(moduleTable(modules).join('\n'));
}

export const addStatus: AddCommand = (parent, office) => {
  parent
    .command('status')
    .description('show the response rate, overall and per module')
    .option('--pending', 'list who has not submitted instead, one address a line')
    .action(({ pending }: { pending?: true }) =>
      withContext(office, (context) => showStatus(office.terminal, context, pending ?? false)),
    );
};
