import { parsePath, PRIORITY } from './path';
import { childOf, contentOf, isBranch, keysOf, type Tree, type Write } from './tree';

/**
 * `root`, `data` or `newData` in a rule: a view of the stored tree with proposed writes laid over
 * it. Nothing is copied, so a rule costs only what it looks at, however large the database is.
 */
export class Snapshot {
  private readonly stored: Tree;
  /** Those below this node, with their paths relative to it. */
  private readonly writes: Write[];

  constructor(
    stored: Tree,
    writes: Write[] = [],
    private readonly above?: Snapshot,
  ) {
    const replacement = writes.find(({ path }) => path.length === 0);
    this.stored = replacement ? replacement.tree : stored;
    this.writes = replacement ? [] : writes;
  }

  /** `child` for a key that is known to be valid. */
  at(key: string): Snapshot {
    const writes = this.writes
      .filter(({ path }) => path[0] === key)
      .map(({ path, tree }) => ({ path: path.slice(1), tree }));
    return new Snapshot(childOf(this.stored, key), writes, this);
  }

  child(path: string): Snapshot {
    return parsePath(path).reduce<Snapshot>((snapshot, key) => snapshot.at(key), this);
  }

  parent(): Snapshot {
    if (!this.above) throw new Error('The root has no parent.');
    return this.above;
  }

  /** For a node with children, an object that equals nothing, as in Firebase. */
  val(): unknown {
    if (this.hasChildren()) return {};
    return isBranch(this.stored) ? null : contentOf(this.stored);
  }

  getPriority(): unknown {
    return this.at(PRIORITY).val();
  }

  exists(): boolean {
    return this.val() !== null;
  }

  hasChild(path: string): boolean {
    return this.child(path).exists();
  }

  hasChildren(names?: string[]): boolean {
    if (names) return names.every((name) => this.hasChild(name));
    if (this.writes.length === 0) return isBranch(this.stored);
    return (
      this.writes.some(({ path, tree }) => tree !== null && path.at(-1) !== PRIORITY) ||
      keysOf(this.stored).some((key) => this.at(key).exists())
    );
  }

  isNumber(): boolean {
    return typeof this.val() === 'number';
  }

  isString(): boolean {
    return typeof this.val() === 'string';
  }

  isBoolean(): boolean {
    return typeof this.val() === 'boolean';
  }
}
