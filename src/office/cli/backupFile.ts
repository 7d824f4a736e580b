import { writeFile } from 'node:fs/promises';
import { backupLines, backupName } from '../core/setup/backup/file';
import type { SaveBackup } from '../core/setup/backup/remove';
import { counted } from '../text/words';
import { cannot } from './failure';
import type { Office } from './office';

export interface BackupOptions {
  backup?: string;
  yes?: true;
}

/** Asks on a terminal, and then writes the backup to a new file that only its owner can read. */
export const saveBackupFile =
  (office: Office, options: BackupOptions): SaveBackup =>
  async (backup, answered) => {
    const { confirm, print } = office.terminal;
    const records = `${counted(answered, 'record')} with answers`;
    const name = options.backup ?? backupName(office.now());
    if (!options.yes && !(await confirm(`This removes ${records} from ${backup.period}. Go on?`))) {
      throw new Error('Nothing was written.');
    }
    const file = office.path(name);
    await writeFile(file, backupLines(backup), { flag: 'wx', mode: 0o600, flush: true }).catch(
      cannot('write', file),
    );
    print(`Saved ${records} to ${name} before removing. It names students, so keep it private.`);
    print(`To put them back, run: module-survey restore ${name}`);
  };
