import type { ChildEvent } from '../../../src/firebase/types';

/** A write's values, by their paths from the root. */
export type Changes = [path: string, value: unknown][];

const childrenIn = (value: unknown) => (value ?? {}) as Record<string, unknown>;

function withValue(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  return { ...childrenIn(tree), [key]: withValue(childrenIn(tree)[key], rest, value) };
}

/** The server's value at `path`, with unacknowledged changes laid over it. */
export const withEchoes = (path: string, value: unknown, changes: Changes) =>
  changes
    .filter(([target]) => target.startsWith(`${path}/`))
    .reduce(
      (tree, [target, v]) => withValue(tree, target.slice(path.length + 1).split('/'), v),
      value,
    );

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(childrenIn(a)[key], childrenIn(b)[key]))
  );
}

export const childrenOf = (value: unknown) =>
  Object.keys(childrenIn(value))
    .sort()
    .map((key) => ({ key, value: childrenIn(value)[key] }));

/** What turns one value into the next. `before` is undefined until the first has loaded. */
export function childEvents(before: unknown, now: unknown): ChildEvent[] {
  const events: ChildEvent[] = childrenOf(before)
    .filter(({ key }) => !(key in childrenIn(now)))
    .map((child) => ({ type: 'removed', child }));
  let after: string | null = null;
  for (const child of childrenOf(now)) {
    const old = childrenIn(before)[child.key];
    if (!isSame(old, child.value)) {
      events.push({ type: old === undefined ? 'added' : 'changed', child, after });
    }
    after = child.key;
  }
  return before === undefined ? [...events, { type: 'loaded' }] : events;
}
