/** Who changed what, and when. An entry names no student, so erasing one never has to edit it. */
import { paths } from '../../../domain/paths';
import { asText, isObject } from '../../../domain/values';
import type { Context } from './context';
import { listAll, SERVER_TIME, type Changes } from '../database/database';

export interface LogEntry {
  id: string;
  by: string;
  at: number;
  change: string;
  /** False while it runs, and for ever if it failed or was interrupted. */
  finished: boolean;
}

/** The writes that begin and end a new entry. With no actor, they are empty. */
export function logEntry({ label, actor }: Context, change: string) {
  const id = crypto.randomUUID();
  const write = (below: string, value: unknown): Changes =>
    actor ? { [`${paths.log(label)}/${id}${below}`]: value } : {};
  return {
    id,
    begun: write('', { by: actor, at: SERVER_TIME, change }),
    finished: write('/finished', true),
    refused: write('/refused', true),
  };
}

/** Logs work that changes nothing, such as handing out a student's data. Otherwise see `change`. */
export async function logged<T>(context: Context, entry: string, work: () => Promise<T>) {
  if (!context.actor) return work();
  const { begun, finished } = logEntry(context, entry);
  await context.database.update(begun);
  const result = await work();
  await context.database.update(finished);
  return result;
}

/** The newest first. A change that was refused did nothing, and is left out. */
export async function readLog({ database, label }: Context): Promise<LogEntry[]> {
  return (await listAll(database, paths.log(label)))
    .flatMap(({ key: id, value }) => {
      const { by, at, change, finished, refused } = isObject(value) ? value : {};
      const entry = { id, by: asText(by), at: Number(at), change: asText(change) };
      return refused ? [] : [{ ...entry, finished: finished === true }];
    })
    .sort((a, b) => b.at - a.at);
}
