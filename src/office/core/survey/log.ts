/** Who changed what, and when. An entry names no student, so erasing one never has to edit it. */
import { paths } from '../../../domain/paths';
import { asText, isObject } from '../../../domain/values';
import type { Context } from './context';
import { listAll, SERVER_TIME } from '../database/database';

export interface LogEntry {
  by: string;
  at: number;
  change: string;
  /** False while it runs, and for ever if it failed or was interrupted. */
  finished: boolean;
}

/** The entry comes first, so that a change that is interrupted is in the log too. */
export async function logged<T>(
  { database, label, actor }: Context,
  change: string,
  work: () => Promise<T>,
): Promise<T> {
  if (!actor) return work();
  const entry = `${paths.log(label)}/${crypto.randomUUID()}`;
  await database.update({ [entry]: { by: actor, at: SERVER_TIME, change } });
  const result = await work();
  await database.update({ [`${entry}/finished`]: true });
  return result;
}

/** The newest first. */
export async function readLog({ database, label }: Context): Promise<LogEntry[]> {
  return (await listAll(database, paths.log(label)))
    .map(({ value }) => (isObject(value) ? value : {}))
    .map(({ by, at, change, finished }) => ({
      by: asText(by),
      at: Number(at),
      change: asText(change),
      finished: finished === true,
    }))
    .sort((a, b) => b.at - a.at);
}
