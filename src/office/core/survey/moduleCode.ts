/** Firebase forbids these in a key. */
export const FORBIDDEN_IN_KEY = /[.#$[\]/]/;

/**
 * The key of a module's records. It is the code itself wherever Firebase allows that. Otherwise
 * each forbidden character, and each `~`, becomes `~` and its hex code: `6.006` is `6~2E006`.
 */
export const moduleKey = (code: string): string =>
  FORBIDDEN_IN_KEY.test(code)
    ? code.replace(/[.#$[\]/~]/g, (mark) => `~${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    : code;

export function codeOfKey(key: string): string {
  const code = key.replace(/~([\dA-F]{2})/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return moduleKey(code) === key ? code : key;
}

/**
 * The same for codes that differ only in case, spaces or leading zeros, and so are probably one
 * module. A zero after a dot counts, because 6.006 and 6.06 are different modules.
 */
export const looseCode = (code: string): string =>
  moduleKey(code.replaceAll(' ', '').replace(/(?<=^|\p{L}-?)0+(?=\d)/gu, '')).toLowerCase();

/** What makes two codes one module. With `allowSimilar`, only a shared key does. */
export const identityOf = (code: string, allowSimilar = false): string =>
  allowSimilar ? moduleKey(code) : looseCode(code);
