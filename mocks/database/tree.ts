import { compareKeys, PRIORITY, type Path } from './path';

export type Leaf = string | number | boolean;

/**
 * Stored data, shaped like Firebase's export format: a map holds children, or else a `.value`, and
 * may also hold a `.priority`. A node with no content is null, never an empty map.
 */
export type Tree = Leaf | Branch | null;
export type Branch = Map<string, NonNullable<Tree>>;

export const VALUE = '.value';

export interface Write {
  path: Path;
  tree: Tree;
}

export const isBranch = (tree: Tree): tree is Branch => tree instanceof Map && !tree.has(VALUE);

export const childOf = (tree: Tree, key: string): Tree =>
  tree instanceof Map ? (tree.get(key) ?? null) : null;

export const treeAt = (tree: Tree, path: Path): Tree => path.reduce(childOf, tree);

/** The node without its priority, if it is a leaf. */
export const contentOf = (tree: Tree): Tree => childOf(tree, VALUE) ?? tree;

export const keysOf = (tree: Tree): string[] =>
  isBranch(tree) ? [...tree.keys()].filter((key) => key !== PRIORITY) : [];

const keyOrder = new WeakMap<Branch, readonly string[]>();

/** Remembered until a key comes or goes, so that paging through a list sorts it once. */
export function sortedKeysOf(branch: Branch): readonly string[] {
  const keys = keyOrder.get(branch) ?? keysOf(branch).sort(compareKeys);
  keyOrder.set(branch, keys);
  return keys;
}

export function withPriority(tree: Tree, priority: Tree): Tree {
  const content = contentOf(tree);
  if (content === null) return null;
  if (!isBranch(content)) {
    return priority === null ? content : new Map().set(VALUE, content).set(PRIORITY, priority);
  }
  if (priority === null) content.delete(PRIORITY);
  else content.set(PRIORITY, priority);
  return content;
}

/** Changes `tree` in place, at a cost that depends only on the path's length. Returns its root. */
export function applyWrite(tree: Tree, write: Write, depth = 0): Tree {
  const key = write.path[depth];
  if (key === undefined) return write.tree;
  if (key === PRIORITY) return withPriority(tree, write.tree);

  const child = applyWrite(childOf(tree, key), write, depth + 1);
  if (!isBranch(tree)) {
    return child === null ? tree : withPriority(new Map([[key, child]]), childOf(tree, PRIORITY));
  }
  if (child === null || !tree.has(key)) keyOrder.delete(tree);
  if (child === null) tree.delete(key);
  else tree.set(key, child);
  return tree.size > (tree.has(PRIORITY) ? 1 : 0) ? tree : null;
}
