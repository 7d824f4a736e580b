/** The second half of closing. Each step finds what is left, so a second run finishes the job. */
import { paths } from '../../../../domain/paths';
import { archivePath, readArchive } from '../../results/archive/stored';
import { alterations, readDecisions } from '../../results/screening/decisions';
import { readClosing, type Archived } from '../../survey/closing';
import type { Context } from '../../survey/context';
import { removeNamedData } from '../../survey/namedData';
import { followArchive, removeHiddenWords } from '../words';

const isErasing = async (context: Context) => (await readClosing(context))?.state === 'erasing';

export async function eraseNamedData(context: Context, { version }: Archived): Promise<void> {
  const { database, label } = context;
  // An interrupted closing may be finished days later, so this throws if the archive has been lost.
  const archive = await readArchive(context, version);
  // Read before the state, so that a copy or a decision made after the closing has ended is kept.
  const versions = await database.keys(paths.archive(label));
  const decisions = await readDecisions(context);
  if (!(await isErasing(context))) {
    await removeNamedData(context);
    // An earlier release left the originals of redacted comments in the published reports.
    if (alterations(decisions).length === 0) await followArchive(context, archive, decisions);
    return removeHiddenWords(context);
  }
  const spareCopies = versions.filter((v) => v !== version).map((v) => archivePath(label, v));
  await removeNamedData(context, spareCopies);
  const decided = await followArchive(context, archive, decisions);
  if (Object.keys(decided).length > 0 && (await isErasing(context))) await database.update(decided);
  await database.update({ [`${paths.closing(label)}/state`]: 'closed' });
}
