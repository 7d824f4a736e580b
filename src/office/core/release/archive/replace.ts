import { paths } from '../../../../domain/paths';
import { removalOf } from '../../database/batches';
import type { Changes } from '../../database/database';
import { archivePath, isStoredAs, writeArchive } from '../../results/archive/stored';
import type { Results } from '../../results/results';
import { editClosing, isArchived, type Archived } from '../../survey/closing';
import type { Context } from '../../survey/context';

/**
 * Puts these results in the place of the archive `from`, and makes `changes` as that is deleted.
 * Gives false, and changes nothing, if another officer has replaced it first. With `first`, a
 * period that nobody has begun to close takes that state.
 */
export async function replaceArchive(
  context: Context,
  from: string | undefined,
  results: Results,
  changes: Changes = {},
  first?: Omit<Archived, 'version'>,
): Promise<boolean> {
  const { database, label } = context;
  // Listed before ours can be the archive, so that no copy made from ours is among them.
  const earlier = await database.keys(paths.archive(label));
  const version = crypto.randomUUID();
  await writeArchive(context, version, results);
  // The officer who is first may delete this copy, whose check then fails.
  const isWhole = await isStoredAs(context, version, results).catch(() => false);
  const closing = await editClosing(context, (now) => {
    const replaced = now === null ? first : isArchived(now) && now.version === from && now;
    return isWhole && replaced ? { ...replaced, version } : now;
  });
  const current = isArchived(closing) ? closing.version : undefined;
  const isOurs = current === version;
  const doomed = (isOurs ? earlier : [version]).map((each) => archivePath(label, each));
  await database.update({ ...removalOf(doomed), ...(isOurs && changes) });
  if (current === from) throw new Error(`The new archive of ${label} was not stored whole.`);
  return isOurs;
}
