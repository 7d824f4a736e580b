import type { Addresses } from '../../core/privacy/rename/addresses';
import { applyRename, backupsFor, planRename } from '../../core/privacy/rename/rename';
import type { Context } from '../../core/survey/context';
import { saveBackupFile } from '../backupFile';
import { withContext } from '../context';
import type { AddCommand, Office } from '../office';

interface Options {
  merge?: true;
  yes?: true;
  dryRun?: true;
}

async function rename(office: Office, context: Context, typed: Addresses, options: Options) {
  const { print, note, confirm } = office.terminal;
  const plan = await planRename(context, typed);
  const { from, to, periods, warnings } = plan;
  const backups = backupsFor(plan);
  note([`To move from ${from} to ${to}:`, ...periods.map(({ line }) => line)].join('\n- '));
  for (const warning of warnings) note(warning);
  if (options.dryRun) {
    print('Dry run: nothing was written.');
    return;
  }
  if (backups.length > 0 && !options.merge) {
    throw new Error(
      'If they are one person, add --merge, which first saves both sets of answers. Nothing was changed.',
    );
  }
  if (!options.yes && !(await confirm('Move it?'))) throw new Error('Nothing was changed.');
  const save = saveBackupFile(office, { yes: true });
  for (const { backup, answered } of backups) await save(backup, answered);
  await applyRename(context, plan);
  print(`Renamed ${from} to ${to}. Use the new address in the files that you import.`);
}

export const addRename: AddCommand = (parent, office) => {
  parent
    .command('rename')
    .description("move a student's or a lecturer's answers, teaching and reports to a new address")
    .argument('<old-email>', 'the address that is stored')
    .argument('<new-email>', 'the address that they have now')
    .option('--merge', 'go on if a student has answered a module under both addresses')
    .option('--yes', 'do not ask first')
    .option('--dry-run', 'list what would move and write nothing')
    .action((from: string, to: string, options: Options) =>
      withContext(office, (context) => rename(office, context, { from, to }, options)),
    );
};
