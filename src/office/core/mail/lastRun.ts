/** The last run tells the office's page whether `mail` runs. It names nobody. */
import * as v from 'valibot';
import { paths } from '../../../domain/paths';
import type { Context } from '../survey/context';

const RUN = v.object({
  /** When the first run of all began. */
  since: v.number(),
  at: v.number(),
  /** The scheduler's settings can differ from the site's. */
  reminderDays: v.optional(v.array(v.number()), []),
  /** It stays `unfinished` if the run is killed. */
  outcome: v.picklist(['unfinished', 'finished', 'overQuota', 'stopped']),
});

export type Run = v.InferOutput<typeof RUN>;

/** Null if `mail` has never run. */
export async function readLastRun({ database }: Context): Promise<Run | null> {
  const parsed = v.safeParse(v.nullable(RUN), await database.read(paths.mailRun));
  if (parsed.success) return parsed.output;
  throw new Error(`The value at ${paths.mailRun} is damaged, or is from a later release.`);
}

export async function noteRun(context: Context, since: number, outcome: Run['outcome']) {
  const { database, now, settings } = context;
  const run: Run = { since, at: now, reminderDays: settings.reminderDays, outcome };
  await database.update({ [paths.mailRun]: run });
}
