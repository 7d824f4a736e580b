/** The second half of closing. Each step finds what is left, so a second run finishes the job. */
import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { batchesOf, removalOf } from '../../database/batches';
import { alterations, decisionPath, readDecisions } from '../../results/screening/decisions';
import { readClosing, type Archived } from '../../survey/closing';
import { archivePath, readArchive } from '../../results/archive/stored';

/** Firebase refuses a write that would delete too much at once. */
const AT_ONCE = 200;

async function removeAll({ database }: Context, doomed: string[]): Promise<void> {
  for (const batch of batchesOf(doomed, AT_ONCE)) await database.update(removalOf(batch));
}

async function eraseRecords({ database, label, onProgress }: Context): Promise<void> {
  const userKeys = await database.keys(paths.surveys(label));
  let done = 0;
  for (const batch of batchesOf(userKeys, AT_ONCE)) {
    await database.update(removalOf(batch.map((userKey) => paths.records(label, userKey))));
    onProgress({ step: 'erase', done: (done += batch.length), total: userKeys.length });
  }
}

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
  await eraseRecords(context);
  const addressKeys = await database.keys(paths.extensions);
  const versions = await database.keys(paths.archive(label));
  await removeAll(context, [
    ...[paths.roster, paths.count, paths.reminded].map((pathOf) => pathOf(label)),
    ...addressKeys.map((addressKey) => `${paths.extensionsOf(addressKey)}/${label}`),
    ...versions.filter((v) => v !== archived.version).map((v) => archivePath(label, v)),
  ]);
  await eraseDecisions(context);
  await database.update({ [`${paths.closing(label)}/state`]: 'closed' });
}
