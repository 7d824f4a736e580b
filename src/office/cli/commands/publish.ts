import { Option } from 'commander';
import type { Context } from '../../core/survey/context';
import { NOTHING_PUBLISHED, type PublicationSummary } from '../../core/release/publication/plan';
import { publish, takeBack } from '../../core/release/publication/publish';
import { readersInWords } from '../../core/release/publication/readers';
import { ANSWERS_CHANGED } from '../../core/release/answers';
import { counted, surveyInWords } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';

interface Options {
  takeBack?: true;
  allowChangedFigures?: true;
}

async function publishResults({ print, confirm }: Terminal, context: Context, options: Options) {
  const { allowChangedFigures } = options;
  if (context.settings.officers.length === 0) {
    context.onWarning('Nobody can read the reports until the setting "officers" is deployed.');
  }
  async function review({ answersChanged, warnings }: PublicationSummary) {
    if (answersChanged && !allowChangedFigures) {
      throw new Error(`${ANSWERS_CHANGED} To publish them, add --allow-changed-figures.`);
    }
    for (const warning of warnings) context.onWarning(warning);
    if (warnings.length > 0 && !(await confirm('Publish?'))) throw new Error(NOTHING_PUBLISHED);
  }
  const summary = await publish(context, { allowChangedFigures, review });
  const { modules, waiting } = summary;
  const part = waiting ? `${counted(modules, 'module')} of ` : '';
  const readers = readersInWords(summary);
  print(`Published ${part}${surveyInWords(context.label)} to ${readers}, who read it at /results.`);
  if (summary.summaries > 0)
    print(`Students can read a summary of ${counted(summary.summaries, 'module')}.`);
  if (waiting) print(`${waiting} Publish again then.`);
}

async function takeResultsBack({ print }: Terminal, context: Context) {
  const survey = surveyInWords(context.label);
  print((await takeBack(context)) ? `Took back ${survey}.` : `${survey} is not published.`);
}

export const addPublish: AddCommand = (parent, office) => {
  parent
    .command('publish')
    .description(
      'let each lecturer, head and dean read their reports on finished modules at /results',
    )
    .option('--take-back', 'withdraw the published reports')
    .addOption(
      new Option(
        '--allow-changed-figures',
        'publish again although figures or comments differ',
      ).conflicts('takeBack'),
    )
    .action((options: Options) =>
      withContext(office, (context) =>
        (options.takeBack ? takeResultsBack : publishResults)(office.terminal, context, options),
      ),
    );
};
