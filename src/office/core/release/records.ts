/** Lecturers' records. The office has them from its notes of what was handed out, and a lecturer from their releases. */
import { paths } from '../../../domain/paths';
import type { Database } from '../database/database';
import type { Run } from '../report/release';
import { onceEach, recordIn, type CommentedRun } from '../report/record/runs';
import type { Context } from '../survey/context';
import { bySurvey, labelsWith, readInfos } from '../survey/labels';
import { parseRuns } from './handOuts';
import { readCounted } from './held';
import { readOwnReleases } from './publication/reading';
import { readState } from './publication/state';
import { statusOf } from './publication/status';

/** By the lecturer's key, oldest first. A formative survey is left out, and one that was taken back. */
export async function loadRecords(context: Context, except?: string): Promise<Map<string, Run[]>> {
  const infos = await readInfos(context.database);
  const records = new Map<string, Run[]>();
  for (const label of await labelsWith(context.database, paths.handedOut)) {
    const { formative = false, title = '' } = infos.get(label) ?? {};
    if (formative || label === except) continue;
    const state = await readState({ ...context, label });
    if (statusOf(state) === 'takenBack') continue;
    const { published, files } = await readCounted({ ...context, label }, state.live);
    // Files from before a correction of the teaching may have a class that was never theirs.
    const isPublished = published.length > 0;
    for (const { value } of isPublished ? published : files) {
      for (const [lecturer, run] of parseRuns(value, label)) {
        const theirs = records.get(lecturer) ?? [];
        records.set(lecturer, theirs);
        theirs.push({ ...run, label, title, isPublished });
      }
    }
  }
  return new Map(Array.from(records, ([lecturer, runs]) => [lecturer, onceEach(runs)]));
}

/** `database` is the lecturer's own. */
export async function readOwnRecord(database: Database, email: string): Promise<CommentedRun[]> {
  const live = (await readOwnReleases(database, email)).sort((a, b) => bySurvey(b.label, a.label));
  return recordIn(
    live.flatMap(({ releases }) => releases),
    live.map(({ label }) => label),
  );
}
