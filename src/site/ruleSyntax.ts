export interface RuleNode {
  [key: string]: RuleNode | string | boolean;
}

// An expression that hits a type error is false as a whole, even beside `|| true`. So every value
// that may be missing must have its type tested before it is used.
export const all = (...conditions: string[]) => `(${conditions.join(' && ')})`;
export const any = (...conditions: string[]) => `(${conditions.join(' || ')})`;

/** A pattern that matches an address or a domain, in which no other character is special. */
export const literally = (text: string) => text.replace(/[.+]/g, '\\$&');

/** The stored data at a path, in which each `$name` is a wildcard's value. */
export const stored = (path: string, below = 'root') =>
  below +
  `.child('${path.replace(/\$\w+/g, "' + $& + '")}')`.replace(" + '')", ')').replace("('' + ", '(');

/** `rules`, placed at a path. */
export const nested = (path: string, rules: RuleNode): RuleNode =>
  path.split('/').reduceRight<RuleNode>((inner, key) => ({ [key]: inner }), rules);

/** Both sets of rules in one. Where both have a rule in the same place, meeting either is enough. */
export function either(first: RuleNode, second: RuleNode): RuleNode {
  const merged = { ...first, ...second };
  for (const [key, ours] of Object.entries(first)) {
    const theirs = second[key];
    if (typeof ours === 'object' && typeof theirs === 'object') merged[key] = either(ours, theirs);
    if (typeof ours === 'string' && typeof theirs === 'string') merged[key] = any(ours, theirs);
  }
  return merged;
}
