import { nameOf } from '../../../domain/surveyId';
import { isArchived } from '../../core/survey/closing';
import type { Context } from '../../core/survey/context';
import { storeCount } from '../../core/fieldwork/count';
import { describeMoreReady, readPublication } from '../../core/release/publication/status';
import { warnOfStaleInstants } from '../../core/setup/dates';
import { totalOf } from '../../core/results/tally';
import { addressesOf, readStatus, type ModuleStatus } from '../../core/fieldwork/status';
import { describeClose, describeTiming } from '../../core/survey/window';
import { counted, formatNumber, listed, percent, surveyInWords } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';
import { commandIn } from '../wording';
import { describeUnfinishedWork, readState } from '../../core/survey/state';

function nameWithNotes({ name, dates, notOpen, countedWith, withheld }: ModuleStatus): string {
  const notes = [
    dates && `${dates.start || 'no start date'} to ${dates.closed || 'no closing date'}`,
    notOpen && 'not open yet',
    countedWith.length > 0 && `counted with ${listed(countedWith)}`,
    withheld && !notOpen && 'results withheld',
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join('; ')})` : name;
}

function moduleTable(modules: ModuleStatus[]): string[] {
  const width = Math.max('Module'.length, ...modules.map(({ code }) => code.length));
  const line = (code: string, figures: string[], name: string) =>
    [code.padEnd(width), ...figures.map((figure) => figure.padStart(9)), name].join('  ');
  return [
    line('Module', ['Submitted', 'Enrolled', 'Rate'], 'Name'),
    ...modules.map((module) => {
      const { code, submitted, enrolled, notOpen } = module;
      const rate = notOpen || !enrolled ? '-' : percent(submitted, enrolled);
      return line(
        code,
        [formatNumber(submitted), enrolled ? formatNumber(enrolled) : '-', rate],
        nameWithNotes(module),
      );
    }),
  ];
}

const nearLines = (modules: ModuleStatus[]): string[] =>
  modules.flatMap(({ code, countedWith, near }) =>
    near
      ? `${[code, ...countedWith].join(' / ')} needs ${counted(near.needs, 'more response')} for results, from ${counted(near.left, 'student')} yet to submit.`
      : [],
  );

const rate = (done: number, all: number, noun: string) =>
  `${formatNumber(done)} of ${counted(all, noun)} submitted (${percent(done, all)}).`;

async function showStatus({ print, note }: Terminal, context: Context, listPending: boolean) {
  const { label } = context;
  const status = await readStatus(context);
  const { survey, modules, students, pending, extensions } = status;
  if (context.settings.officers.length > 0) await storeCount(context, status);
  if (!survey.state.closing && survey.questionnaire.questions.length === 0)
    note(`There are no questions yet. Run ${commandIn(nameOf(label), 'import questions')}.`);
  await warnOfStaleInstants(context);
  const state = await readState(context);
  for (const line of describeUnfinishedWork(context, state)) note(line);

  if (listPending) {
    for (const address of await addressesOf(context, pending)) print(address);
    note(
      `${formatNumber(pending.length)} of ${counted(students, 'student')} pending in ${surveyInWords(label)}.`,
    );
    return;
  }
  print(describeTiming(context, survey.state));
  for (const { email, window, module } of extensions) {
    const what = module ? `${module} ` : '';
    print(`${email} can answer ${what}until ${describeClose(window, context.settings)}.`);
  }
  const moreReady = describeMoreReady(await readPublication(context));
  if (moreReady) print(moreReady);
  if (modules.length === 0) {
    print('It has no enrolments.');
    return;
  }
  const opened = modules.filter(({ notOpen }) => !notOpen);
  const { submitted, enrolled } = totalOf(opened);
  if (opened.length < modules.length) print('The rates leave out modules that have not opened.');
  const isImported = isArchived(state.closing) && state.closing.isImported;
  if (isImported) print('Its results were imported, so it has no rates.\n');
  else if (state.stage === 'closed')
    print('It is archived, so it has rates for modules and none for students.');
  else if (state.stage === 'erasing') print('Its closing has not finished.');
  else print(rate(status.submitted, students - status.toCome, 'student'));
  if (!isImported) print(`${rate(submitted, enrolled, 'enrolment')}\n`);
  print(moduleTable(modules).join('\n'));
  const near = nearLines(modules);
  if (near.length > 0) print(`\n${near.join('\n')}`);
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
