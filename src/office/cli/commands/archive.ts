import { closePeriod, previewClosing, requireName } from '../../core/release/archive/close';
import { readClosing } from '../../core/survey/closing';
import { NOTHING_ERASED } from '../../core/release/archive/copy';
import type { Context } from '../../core/survey/context';
import { withContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';

async function archive({ print, note, confirm }: Terminal, context: Context, typed: string) {
  const { label } = context;
  requireName(context, typed);
  if ((await readClosing(context)) === null) {
    const { losses, warnings } = await previewClosing(context);
    note([`Closing ${label} erases for good:`, ...losses].join('\n- '));
    for (const warning of warnings) note(warning);
    if (!(await confirm(`Close ${label}?`))) throw new Error(NOTHING_ERASED);
  }
  await closePeriod(context, typed);
  print(`Closed ${label}. Its records are erased, and its results now come from the archive.`);
}

export const addArchive: AddCommand = (parent, office) => {
  parent
    .command('archive')
    .description('close a finished period: keep its results with no names, and erase its records')
    .requiredOption('--confirm <label>', "the period's name, such as AY2026/Semester1")
    .action(({ confirm }: { confirm: string }) =>
      withContext(office, (context) => archive(office.terminal, context, confirm)),
    );
};
