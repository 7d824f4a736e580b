/** The second half of closing. Each step finds what is left, so a second run finishes the job. */
import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { alterations, decisionPath, readDecisions } from '../../results/screening/decisions';
import { readClosing, type Archived } from '../../survey/closing';
import { archivePath, readArchive } from '../../results/archive/stored';
import { removeAll, removeNamedData } from '../../survey/namedData';

/** Read before the state, so that a decision made after another officer has finished is kept. */
async function eraseDecisions(context: Context): Promise<void> {
  const made = alterations(await readDecisions(context));
  if ((await readClosing(context))?.state !== 'erasing') return;
  await removeAll(
    context,
    made.map(([id]) => decisionPath(context.label, id)),
  );
}

export async function eraseNamedData(context: Context, archived: Archived): Promise<void> {
  const { database, label } = context;
  // An interrupted closing may be finished days later, so this throws if the archive has been lost.
  await readArchive(context, archived.version);
  const versions = await database.keys(paths.archive(label));
  const spareCopies = versions
    .filter((v) => v !== archived.version)
    .map((v) => archivePath(label, v));
  await removeNamedData(context, spareCopies);
  await eraseDecisions(context);
  await database.update({ [`${paths.closing(label)}/state`]: 'closed' });
}
