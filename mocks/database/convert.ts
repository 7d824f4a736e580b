import { isObject, type Json } from '../json';
import { invalidRequest, notSupported } from '../refusal';
import { checkKey, MAX_DEPTH, PRIORITY } from './path';
import { childOf, contentOf, isBranch, keysOf, VALUE, withPriority } from './tree';
import type { Branch, Tree } from './tree';

const MAX_TEXT_BYTES = 10 * 1024 * 1024;

export function priorityFromJson(value: unknown): Tree {
  if (value === undefined || value === null) return null;
  if (typeof value === 'string' || typeof value === 'number') return value;
  throw invalidRequest('A priority must be text, a number or null.');
}

/** What Firebase would store for a value at that depth, or a Refusal that says why it would not. */
export function fromJson(value: unknown, now: number, depth = 0): Tree {
  if (value === null) return null;
  if (depth > MAX_DEPTH) throw invalidRequest(`Data cannot be over ${MAX_DEPTH} levels deep.`);
  if (typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (typeof value === 'string') {
    if (Buffer.byteLength(value) > MAX_TEXT_BYTES) throw invalidRequest('A text is over 10 MB.');
    return value;
  }
  if (!isObject(value)) throw invalidRequest(`This ${typeof value} value cannot be stored.`);
  return withPriority(contentFromJson(value, now, depth), priorityFromJson(value[PRIORITY]));
}

function contentFromJson(value: Record<string, unknown>, now: number, depth: number): Tree {
  if (VALUE in value) return fromJson(value[VALUE], now, depth);
  if ('.sv' in value) {
    if (value['.sv'] === 'timestamp') return now;
    throw notSupported('A server value other than "timestamp"');
  }
  const branch: Branch = new Map();
  for (const key of Object.keys(value)) {
    if (key === PRIORITY) continue;
    checkKey(key);
    const child = fromJson(value[key], now, depth + 1);
    if (child !== null) branch.set(key, child);
  }
  return branch.size > 0 ? branch : null;
}

/** With priorities and without arrays, so that `fromJson` gives the same tree back. */
export function toExport(tree: Tree): Json {
  if (!(tree instanceof Map)) return tree;
  return Object.fromEntries(Array.from(tree, ([key, child]) => [key, toExport(child)]));
}

/** As `val()` gives it: no priorities, and an array where over half of its places are filled. */
export function toValue(tree: Tree): Json {
  const content = contentOf(tree);
  if (!isBranch(content)) return content;
  const keys = keysOf(content);
  const valueAt = (key: string) => toValue(childOf(content, key));
  if (keys.every((key) => /^(0|[1-9]\d*)$/.test(key))) {
    const last = keys.reduce((highest, key) => Math.max(highest, Number(key)), 0);
    if (last < 2 * keys.length) return Array.from({ length: last + 1 }, (_, i) => valueAt(`${i}`));
  }
  return Object.fromEntries(keys.map((key) => [key, valueAt(key)]));
}

/** A leaf's value, or `true` for each child. */
export function toShallow(tree: Tree): Json {
  return isBranch(tree)
    ? Object.fromEntries(keysOf(tree).map((key) => [key, true]))
    : toValue(tree);
}
