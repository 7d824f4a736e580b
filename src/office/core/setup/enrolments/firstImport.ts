import { childrenOf } from '../../../../domain/values';
import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { BYTES_A_MINUTE } from '../../database/pace';

/** With no more students than this, a period is cheap to write whole. The demo has three. */
const FEW_STUDENTS = 100;

/**
 * Stores a period's first large import in one transaction, which is much faster than one for each
 * student. `students` has their records by user key. A stored student is left as they are. Gives
 * the user keys that it stored, which may be none: the caller writes the rest one at a time.
 */
export async function storeFirstImport(
  { database, label }: Context,
  students: Record<string, unknown>,
): Promise<Set<string>> {
  const path = paths.surveys(label);
  const none = new Set<string>();
  const userKeys = Object.keys(students);
  if (userKeys.length <= FEW_STUDENTS || JSON.stringify(students).length > BYTES_A_MINUTE)
    return none;
  if ((await database.list(path, FEW_STUDENTS + 1)).length > FEW_STUDENTS) return none;

  let present = new Map<string, unknown>();
  let attempts = 0;
  const merge = (current: unknown) => {
    present = new Map(childrenOf(current).map(({ key, value }) => [key, value]));
    // The first attempt is a guess. A third would mean that students are answering.
    if (++attempts > 2 || present.size > FEW_STUDENTS) return undefined;
    return { ...students, ...Object.fromEntries(present) };
  };
  // A slow link can time out on so large a write, and still carry the small ones.
  const isStored = await database.transact(path, merge).catch(() => false);
  return isStored ? new Set(userKeys.filter((userKey) => !present.has(userKey))) : none;
}
