import { readFile } from 'node:fs/promises';
import { readBackup } from '../../core/setup/backup/file';
import { applyRestore, planRestore } from '../../core/setup/backup/restore';
import { withContext } from '../context';
import { cannot } from '../failure';
import { addText } from '../inputFile';
import type { AddCommand, Office } from '../office';

async function restore(office: Office, file: string, corrected?: string[]): Promise<void> {
  const backup = readBackup(file, await readFile(file).catch(cannot('read', file)));
  const lines = await withContext(office, async (context) => {
    const plan = await planRestore(context, backup, corrected);
    for (const warning of plan.warnings) office.terminal.note(warning);
    return applyRestore(context, plan);
  });
  office.terminal.print(lines.join('\n'));
}

export const addRestore: AddCommand = (parent, office) => {
  parent
    .command('restore')
    .description('put removed records back into their period, keeping any newer answer')
    .argument('<file>', 'the backup that was saved when they were removed')
    .option(
      '--correct <fieldname>',
      'this question has only had a typing error corrected since (repeatable)',
      addText,
    )
    .action((file: string, { correct }: { correct?: string[] }) =>
      restore(office, office.path(file), correct),
    );
};
