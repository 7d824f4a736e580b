import { readFile } from 'node:fs/promises';
import { readBackup, restoreBackup } from '../../core/setup/backup';
import { withContext } from '../context';
import { cannot } from '../failure';
import type { AddCommand, Office } from '../office';

async function restore(office: Office, file: string): Promise<void> {
  const backup = readBackup(file, await readFile(file).catch(cannot('read', file)));
  const lines = await withContext(office, (context) => restoreBackup(context, backup));
  office.terminal.print(lines.join('\n'));
}

export const addRestore: AddCommand = (parent, office) => {
  parent
    .command('restore')
    .description('put removed records back into their period, keeping any newer answer')
    .argument('<file>', 'the backup that was saved when they were removed')
    .action((file: string) => restore(office, office.path(file)));
};
