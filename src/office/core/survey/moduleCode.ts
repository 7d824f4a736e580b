import { moduleKey } from '../../../domain/moduleKey';

/**
 * The same for codes that differ only in case, spaces or leading zeros, and so are probably one
 * module. A zero after a dot counts, because 6.006 and 6.06 are different modules.
 */
export const looseCode = (code: string): string =>
  moduleKey(code.replaceAll(' ', '').replace(/(?<=^|\p{L}-?)0+(?=\d)/gu, '')).toLowerCase();

/** What makes two codes one module. With `allowSimilar`, only a shared key does. */
export const identityOf = (code: string, allowSimilar = false): string =>
  allowSimilar ? moduleKey(code) : looseCode(code);
