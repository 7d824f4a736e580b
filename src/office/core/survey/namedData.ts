/** Removes all of a survey that names a student. It finds what is left, so it can be run again. */
import { paths } from '../../../domain/paths';
import { batchesOf, removalOf } from '../database/batches';
import type { Context } from './context';

/** Firebase refuses a write that would delete too much at once. */
const AT_ONCE = 200;

export async function removeAll({ database }: Context, doomed: string[]): Promise<void> {
  for (const batch of batchesOf(doomed, AT_ONCE)) await database.update(removalOf(batch));
}

async function removeRecords({ database, label, onProgress }: Context): Promise<void> {
  const userKeys = await database.keys(paths.surveys(label));
  let done = 0;
  for (const batch of batchesOf(userKeys, AT_ONCE)) {
    await database.update(removalOf(batch.map((userKey) => paths.records(label, userKey))));
    onProgress({ step: 'erase', done: (done += batch.length), total: userKeys.length });
  }
}

/** Only for a survey that has its archive. The paths in `also` go too. */
export async function removeNamedData(context: Context, also: string[] = []): Promise<void> {
  const { database, label } = context;
  await removeRecords(context);
  const addressKeys = await database.keys(paths.extensions);
  await removeAll(context, [
    ...[paths.roster, paths.count, paths.reminded].map((pathOf) => pathOf(label)),
    ...addressKeys.map((addressKey) => `${paths.extensionsOf(addressKey)}/${label}`),
    ...also,
  ]);
}
