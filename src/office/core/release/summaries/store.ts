/** Summaries are part of a publication's version, so they go live and are taken back with it. */
import { moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { summaryPaths, type Version } from '../../../../domain/summaryPaths';
import { removalOf } from '../../database/batches';
import { updateInBatches, type Changes } from '../../database/database';
import type { Audience } from '../../results/audience';
import type { LoadedResults } from '../../results/load';
import type { Context } from '../../survey/context';
import { readState } from '../publication/state';
import { summariesOf } from './summarise';

/** `readers` has each reader's reports, by address key. */
export async function storeSummaries(
  { database }: Context,
  at: Version,
  { results, readers }: { results: LoadedResults; readers: Map<string, Audience[]> },
): Promise<void> {
  const summaries = summariesOf(results);
  const { title = '' } = results;
  const ofModules = summaries.flatMap((summary) =>
    summary.codes.map(moduleKey).map((key): Changes => ({
      // With every batch, so that no version is listed and not stored, or the other way round.
      [summaryPaths.listing(at)]: title,
      [`${summaryPaths.names(at)}/${key}`]: summary.name,
      [summaryPaths.module(at, key)]: summary,
    })),
  );
  const summarised = new Set(summaries.map(({ code }) => code));
  const keysIn = (audiences: Audience[]) =>
    Object.fromEntries(
      audiences
        .flatMap(({ modules }) => modules.filter(({ code }) => summarised.has(code)))
        .map(({ code }) => [moduleKey(code), true]),
    );
  const ofReaders = [...readers].flatMap(([addressKey, audiences]): Changes[] => {
    const teaches = keysIn(audiences.filter(({ kind }) => kind === 'lecturer'));
    const oversees = keysIn(audiences.filter(({ kind }) => kind !== 'lecturer'));
    if (Object.keys({ ...teaches, ...oversees }).length === 0) return [];
    return [{ [summaryPaths.reader(at, addressKey)]: { title, teaches, oversees } }];
  });
  await updateInBatches(database, [...ofModules, ...ofReaders]);
}

/** As with reports, the versions are listed before the state is read. Replies are in no version. */
export async function removeOldSummaries(context: Context): Promise<void> {
  const { database, label } = context;
  const versions = await database.keys(paths.summaries(label));
  if (versions.length === 0) return;
  const { live, next } = await readState(context);
  for (const version of versions.filter((each) => each !== live && each !== next)) {
    const at = { label, version };
    await database.update(removalOf([summaryPaths.listing(at), summaryPaths.version(at)]));
  }
}
