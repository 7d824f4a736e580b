import type { Path } from './path';

/** Told which places changed, relative to its own path. An empty path means all of it. */
export type Watcher = (changed: Path[]) => void;

/** Watchers indexed by path, so that a write visits only those that it concerns. */
export class Watchers {
  private readonly here = new Set<Watcher>();
  private readonly below = new Map<string, Watchers>();

  add([key, ...rest]: Path, watcher: Watcher): void {
    if (key === undefined) {
      this.here.add(watcher);
      return;
    }
    const child = this.below.get(key) ?? new Watchers();
    this.below.set(key, child);
    child.add(rest, watcher);
  }

  remove([key, ...rest]: Path, watcher: Watcher): void {
    if (key === undefined) {
      this.here.delete(watcher);
      return;
    }
    const child = this.below.get(key);
    child?.remove(rest, watcher);
    if (child?.here.size === 0 && child.below.size === 0) this.below.delete(key);
  }

  /** Each watcher above, at or below any of the paths, once, with all that changed for it. */
  concernedBy(paths: Path[]): Map<Watcher, Path[]> {
    const found = new Map<Watcher, Path[]>();
    for (const path of paths) this.collect(path, found);
    return found;
  }

  private collect(path: Path, found: Map<Watcher, Path[]>): void {
    for (const watcher of this.here) {
      const changed = found.get(watcher) ?? [];
      changed.push(path);
      found.set(watcher, changed);
    }
    const [key, ...rest] = path;
    if (key !== undefined) this.below.get(key)?.collect(rest, found);
    else for (const child of this.below.values()) child.collect([], found);
  }
}
