/** How far the closing of a period has got. */
import * as v from 'valibot';
import { paths } from '../../../domain/paths';
import type { Context } from './context';

const CLOSING = v.nullable(
  v.variant('state', [
    // The period takes no changes, and its records are whole. `lock` tells one attempt from the next.
    v.object({ state: v.literal('copying'), lock: v.optional(v.string(), '') }),
    // The results are the archive's. `screening` is the fingerprint of the decisions that it holds,
    // and `comments` that of the comments before them.
    v.object({
      state: v.picklist(['erasing', 'closed']),
      version: v.string(),
      screening: v.optional(v.string(), ''),
      comments: v.optional(v.string()),
      // Its results came from another system, and it never had records.
      isImported: v.optional(v.literal(true)),
    }),
  ]),
);

/** Null for a period that nobody has begun to close. */
export type Closing = v.InferOutput<typeof CLOSING>;
export type Archived = Extract<Closing, { version: string }>;

type Period = Pick<Context, 'database' | 'label'>;

function parseClosing(stored: unknown, label: string): Closing {
  const parsed = v.safeParse(CLOSING, stored);
  if (parsed.success) return parsed.output;
  throw new Error(`The value at ${paths.closing(label)} is damaged, or is from a later release.`);
}

export const readClosing = async ({ database, label }: Period): Promise<Closing> =>
  parseClosing(await database.read(paths.closing(label)), label);

export const isArchived = (closing: Closing): closing is Archived =>
  closing !== null && closing.state !== 'copying';

/**
 * Reads from the records, or from the archive if the period has one. Erasing begins only after the
 * state has changed, so if it has not changed by the end of the read, the records were whole.
 */
export async function fromRecordsOrArchive<T>(
  period: Period,
  fromRecords: () => Promise<T>,
  fromArchive: (archived: Archived) => Promise<T>,
): Promise<T> {
  const before = await readClosing(period);
  if (isArchived(before)) return fromArchive(before);
  const read = await fromRecords();
  const after = await readClosing(period);
  return isArchived(after) ? fromArchive(after) : read;
}

/** Edits the state in a transaction, and gives it as it then stands. */
export async function editClosing({ database, label }: Period, edit: (now: Closing) => Closing) {
  let edited = null as Closing;
  await database.transact(
    paths.closing(label),
    (current) => (edited = edit(parseClosing(current, label))),
  );
  return edited;
}
