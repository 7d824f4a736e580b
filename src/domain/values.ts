/** Readers for values from the database, which anyone with the console can mistype. */

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Text as it is, a number as its digits, and anything else as empty. */
export const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** Hears about each part of the data that had to be left out. */
export type OnSkipped = (problem: string) => void;

export const ignoreSkipped: OnSkipped = () => undefined;

/** One child of a database list. */
export interface Child {
  key: string;
  value: unknown;
}

/** Firebase gives children with keys such as 1 and 2 as an array, with holes or nulls between. */
export function childrenOf(value: unknown): Child[] {
  const children: Child[] = [];
  if (isObject(value))
    for (const key in value) if (value[key] !== null) children.push({ key, value: value[key] });
  return children;
}

export const readTexts = (stored: unknown): string[] =>
  childrenOf(stored).map(({ value }) => asText(value));
