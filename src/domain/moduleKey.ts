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
