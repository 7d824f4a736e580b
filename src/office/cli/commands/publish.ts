import { Option } from 'commander';
import type { Context } from '../../core/survey/context';
import { NOTHING_PUBLISHED, type PublicationSummary } from '../../core/release/publication/plan';
import { publish, takeBack } from '../../core/release/publication/publish';
import { ANSWERS_CHANGED } from '../../core/release/publication/state';
import { counted } from '../../text/words';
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
  const { lecturers, heads } = await publish(context, { allowChangedFigures, review });
  print(
    `Published ${context.label} to ${counted(lecturers, 'lecturer')} and ${counted(heads, 'head')}, who read it at /results.`,
  );
}

async function takeResultsBack({ print }: Terminal, context: Context) {
  const { label } = context;
  print((await takeBack(context)) ? `Took back ${label}.` : `${label} is not published.`);
}

export const addPublish: AddCommand = (parent, office) => {
  parent
    .command('publish')
    .description('let each lecturer and head read their own reports at /results')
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
