import { compareKeys } from './path';
import { childOf, isBranch, sortedKeysOf, type Branch, type Tree } from './tree';

/** A page of a list in key order: the one kind of query that the backend answers. */
export interface KeyQuery {
  startAt?: string;
  startAfter?: string;
  limitToFirst?: number;
}

export function select(tree: Tree, { startAt, startAfter, limitToFirst }: KeyQuery): Tree {
  if (!isBranch(tree)) return null;
  const page: Branch = new Map();
  for (const key of sortedKeysOf(tree)) {
    if (page.size === limitToFirst) break;
    if (startAt !== undefined && compareKeys(key, startAt) < 0) continue;
    if (startAfter !== undefined && compareKeys(key, startAfter) <= 0) continue;
    const child = childOf(tree, key);
    if (child !== null) page.set(key, child);
  }
  return page.size > 0 ? page : null;
}
