import { fingerprintOf } from '../../../core/database/fingerprint';
import type { Addresses } from '../../../core/privacy/rename/addresses';
import { applyRename, backupsFor, planRename } from '../../../core/privacy/rename/rename';
import type { RenamePlan } from '../../../core/privacy/rename/rename';
import { backupLines, backupName } from '../../../core/setup/backup/file';
import type { Context } from '../../../core/survey/context';
import { forPage } from '../wording';

/** Students go on answering while the officer reads, which matters only if it adds to these. */
const asSeen = (plan: RenamePlan) => fingerprintOf([plan.warnings, backupsFor(plan)]);

export async function reviewRename(context: Context, typed: Addresses) {
  const plan = await planRename(context, typed);
  const { from, to, periods, warnings } = plan;
  const backups = backupsFor(plan).map(({ backup }) => ({
    period: backup.period,
    name: backupName(context.now),
    content: new Blob([...backupLines(backup)]),
  }));
  return {
    from,
    to,
    lines: periods.map(({ line }) => line),
    warnings: warnings.map(forPage),
    backups,
    seen: asSeen(plan),
  };
}

export async function rename(context: Context, addresses: Addresses, seen: string): Promise<void> {
  const plan = await planRename(context, addresses);
  if (asSeen(plan) !== seen) {
    throw new Error(
      'The survey has changed since you were shown this, so nothing was written. Check it again.',
    );
  }
  await applyRename(context, plan);
}
