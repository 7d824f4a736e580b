import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN } from '../database/caller';
import { toExport } from '../database/convert';
import { Database, type DatabaseOptions } from '../database/database';
import type { Write } from '../database/tree';
import { Journal, readJournal } from './journal';
import { lockFolder } from './lock';

export const JOURNAL_FILE = 'database.jsonl';
const MIN_COMPACTION_BYTES = 4 * 1024 * 1024;

/** One atomic change. The first entry of a compacted journal sets the root. */
type Entry = [path: string, value: unknown][];

export interface StoredDatabase {
  database: Database;
  /** Nothing had ever been written to the folder's database. */
  isNew: boolean;
  close: () => Promise<void>;
}

type Options = Pick<DatabaseOptions, 'rules' | 'now'>;

/** A database whose every change is in the folder before anyone hears of it. */
export async function openFolder(folder: string, options: Options): Promise<StoredDatabase> {
  mkdirSync(folder, { recursive: true });
  const unlock = await lockFolder(folder);
  try {
    const stored = openFile(join(folder, JOURNAL_FILE), options);
    const close = () => {
      stored.close();
      return unlock();
    };
    return { ...stored, close };
  } catch (error) {
    await unlock();
    throw error;
  }
}

function replay(file: string, entries: unknown[], database: Database): void {
  for (const [index, entry] of entries.entries()) {
    try {
      for (const [path, value] of entry as Entry) database.set(ADMIN, path, value);
    } catch (cause) {
      throw new Error(`${file} is damaged: line ${index + 2} is not a change.`, { cause });
    }
  }
}

function openFile(file: string, options: Options) {
  let record: (writes: Write[]) => void = () => undefined;
  const database = new Database({ ...options, beforeCommit: (writes) => record(writes) });
  const entries = readJournal(file);
  replay(file, entries, database);

  const isNew = entries.length === 0;
  const snapshot = (): Entry => [['', database.read(ADMIN, '', { format: 'export' })]];
  let journal = Journal.write(file, isNew ? [] : [snapshot()]);
  let compactedBytes = journal.bytes;

  record = (writes) => {
    // Compacting only after the file has doubled keeps the average cost of a write constant.
    if (journal.bytes > Math.max(MIN_COMPACTION_BYTES, 2 * compactedBytes)) {
      const previous = journal;
      journal = Journal.write(file, [snapshot()]);
      compactedBytes = journal.bytes;
      previous.close();
    }
    journal.append(writes.map(({ path, tree }) => [path.join('/'), toExport(tree)]));
  };
  const close = () => {
    record = () => {
      throw new Error('The database is closed.');
    };
    journal.close();
  };
  return { database, isNew, close };
}
