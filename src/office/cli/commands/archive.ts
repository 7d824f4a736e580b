import {
  closePeriod,
  describeOtherRecords,
  previewClosing,
  requireName,
} from '../../core/release/archive/close';
import { readClosing } from '../../core/survey/closing';
import { NOTHING_ERASED } from '../../core/release/archive/copy';
import type { Context } from '../../core/survey/context';
import { surveyInWords } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';

async function archive({ print, note, confirm }: Terminal, context: Context, typed: string) {
  const survey = surveyInWords(context.label);
  requireName(context, typed);
  if ((await readClosing(context)) === null) {
    const { losses, warnings } = await previewClosing(context);
    note([`Closing ${survey} erases for good:`, ...losses].join('\n- '));
    for (const warning of warnings) note(warning);
    if (!(await confirm(`Close ${survey}?`))) throw new Error(NOTHING_ERASED);
  }
  await closePeriod(context, typed);
  print(`Closed ${survey}. Its records are erased, and its results now come from the archive.`);
  const others = await describeOtherRecords(context);
  if (others) print(others);
}

export const addArchive: AddCommand = (parent, office) => {
  parent
    .command('archive')
    .description('close a finished period: keep its results with no names, and erase its records')
    .requiredOption(
      '--confirm <label>',
      "the period's name, such as AY2026/Semester1, or with --survey the survey's",
    )
    .action(({ confirm }: { confirm: string }) =>
      withContext(office, (context) => archive(office.terminal, context, confirm)),
    );
};
