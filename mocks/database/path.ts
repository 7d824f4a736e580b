import { invalidRequest } from '../refusal';

export type Path = readonly string[];

export const PRIORITY = '.priority';
export const MAX_DEPTH = 32;
const MAX_KEY_BYTES = 768;

// eslint-disable-next-line no-control-regex -- Firebase forbids control characters in keys.
const FORBIDDEN = /[.#$/[\]\u0000-\u001f\u007f]/;

export function checkKey(key: string): void {
  if (key === '' || FORBIDDEN.test(key)) {
    throw invalidRequest(
      `Invalid key ${JSON.stringify(key)}: a key cannot be empty or contain . # $ / [ ] or a control character.`,
    );
  }
  if (Buffer.byteLength(key) > MAX_KEY_BYTES) {
    throw invalidRequest(`Invalid key "${key.slice(0, 20)}…": it is over ${MAX_KEY_BYTES} bytes.`);
  }
}

/** The keys of a path, of which only the last may be `.priority`. */
export function parsePath(text: string): Path {
  const path = text.split('/').filter((key) => key !== '');
  nodeOf(path).forEach(checkKey);
  return path;
}

/** The node that a path belongs to: itself, or the owner of a `.priority`. */
export const nodeOf = (path: Path): Path => (path.at(-1) === PRIORITY ? path.slice(0, -1) : path);

const asInteger = (key: string): number | null =>
  /^-?\d{1,10}$/.test(key) && Number(key) === (Number(key) | 0) ? Number(key) : null;

/** Firebase's order: 32-bit integers first, by value, then everything else as text. */
export function compareKeys(a: string, b: string): number {
  const [first, second] = [asInteger(a), asInteger(b)];
  if (first !== null && second !== null) return first - second || a.length - b.length;
  if (first !== null) return -1;
  if (second !== null) return 1;
  return a < b ? -1 : Number(a > b);
}
