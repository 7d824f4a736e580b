import { childrenOf, isObject, type Child } from '../../../domain/values';
import { eachAtOnce } from './atOnce';

/** Values by path. Null removes. */
export type Changes = Record<string, unknown>;

/** The database stores its own clock's time in place of this value. */
export const SERVER_TIME = { '.sv': 'timestamp' };

/** The database as the office sees it. Every call settles, whatever the network does. */
export interface Database {
  read(path: string): Promise<unknown>;
  /** The keys of the children, without their values and in no order. */
  keys(path: string): Promise<string[]>;
  /** The first `limit` children in key order, from the key `from` on. */
  list(path: string, limit: number, from?: string): Promise<Child[]>;
  /** Applies all of the changes or none, and resolves on the server's acknowledgement. */
  update(changes: Changes): Promise<void>;
  /**
   * Replaces a value with what `next` makes of it, with no other write in between, and gives
   * whether it did. `next` gives undefined to leave the value alone. It may be called several
   * times, and first with a guess of null, to which it must not answer undefined.
   */
  transact(path: string, next: (current: unknown) => unknown): Promise<boolean>;
}

/** How far a long job has got. `describeProgress` puts it in words. */
export type Progress =
  | { step: 'read'; students: number }
  | { step: 'write'; students: number; total: number }
  | { step: 'mail' | 'render' | 'publish' | 'erase'; done: number; total: number };

/** 200 students with 60 modules and the longest comments stay under Firebase's 256 MB a read. */
const PAGE = 200;

/** Far below Firebase's 16 MB a write, so that students' answers never wait long behind one. */
const BATCH_CHARACTERS = 250_000;

/** Transactions under way at once, so that an import does not wait for each round trip in turn. */
const STUDENTS_AT_ONCE = 50;

/** Compares as Firebase does, to which an array is an object and a null child is no child. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  const children = childrenOf(a);
  return (
    children.length === childrenOf(b).length &&
    children.every(({ key, value }) => isSameValue(value, b[key]))
  );
}

/** Every child in key order. The next page is fetched while this one is being used. */
export async function* eachChild(database: Database, path: string): AsyncGenerator<Child> {
  let coming: Promise<Child[]> | undefined = database.list(path, PAGE + 1);
  while (coming) {
    const page: Child[] = await coming;
    const next = page[PAGE];
    coming = next && database.list(path, PAGE + 1, next.key);
    // A failure is thrown by the `await` above. Until then it must not count as unhandled.
    coming?.catch(() => undefined);
    yield* page.slice(0, PAGE);
  }
}

export async function listAll(database: Database, path: string): Promise<Child[]> {
  const children: Child[] = [];
  for await (const child of eachChild(database, path)) children.push(child);
  return children;
}

/** Writes in batches that never split a group, so an interruption leaves each whole or undone. */
export async function updateInBatches(database: Database, groups: Changes[]): Promise<void> {
  let batch: Changes = {};
  let size = 0;
  for (const [index, group] of groups.entries()) {
    Object.assign(batch, group);
    size += JSON.stringify(group).length;
    if (size < BATCH_CHARACTERS && index < groups.length - 1) continue;
    await database.update(batch);
    batch = {};
    size = 0;
  }
}

/** Runs each student's writes, a limited number of students at a time, and reports progress. */
export async function writeEach<T>(
  { onProgress }: { onProgress: (progress: Progress) => void },
  students: T[],
  write: (student: T) => Promise<unknown>,
): Promise<void> {
  let done = 0;
  await eachAtOnce(students, STUDENTS_AT_ONCE, async (student) => {
    await write(student);
    onProgress({ step: 'write', students: ++done, total: students.length });
  });
}
