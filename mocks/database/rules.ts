import targaryen, { type Rule, type RuleNode } from 'targaryen';
import { invalidRequest } from '../refusal';
import type { Auth } from './caller';
import { nodeOf, type Path } from './path';
import { Snapshot } from './snapshot';
import { childOf, keysOf, treeAt, type Tree, type Write } from './tree';

/** Parsed once, and never changed, so any number of databases can share them. */
export interface Rules {
  readonly source: unknown;
  readonly root: RuleNode;
}

/** Parsing takes long, and a test suite sets the same few rules again and again. By their JSON. */
const recent = new Map<string, RuleNode>();
const MOST_RECENT = 4;

export function parseRules(source: unknown): Rules {
  const text = JSON.stringify(source);
  try {
    const root = recent.get(text) ?? targaryen.ruleset(source).root;
    const [oldest = ''] = recent.set(text, root).keys();
    if (recent.size > MOST_RECENT) recent.delete(oldest);
    return { source, root };
  } catch (error) {
    throw invalidRequest(`Invalid rules: ${(error as Error).message}`);
  }
}

export interface Attempt {
  rules: Rules;
  tree: Tree;
  auth: Auth | null;
  now: number;
}

/** A node of the rules, with the variables that its expressions see there. */
interface Scope {
  node: RuleNode;
  variables: Record<string, unknown> & { data: Snapshot; newData: Snapshot };
  /** The writes of one update share the scopes above them, which are then validated only once. */
  children?: Map<string, Scope>;
  isValid?: boolean;
}

function rootScope({ rules, tree, auth, now }: Attempt, writes: Write[]): Scope {
  const root = new Snapshot(tree);
  const newData = new Snapshot(tree, writes);
  return { node: rules.root, variables: { auth, now, root, data: root, newData } };
}

const namedChild = (node: RuleNode, key: string) =>
  Object.hasOwn(node, key) ? (Reflect.get(node, key) as RuleNode) : null;

function childScope({ node, variables }: Scope, key: string): Scope | null {
  const named = namedChild(node, key);
  const child = named ?? node.$wildchild;
  if (!child) return null;
  const inner = { ...variables, data: variables.data.at(key), newData: variables.newData.at(key) };
  return { node: child, variables: named ? inner : { ...inner, [child.$name]: key } };
}

/** From the root down the path, as far as there are rules. */
function scopesAlong(root: Scope, path: Path): Scope[] {
  const scopes = [root];
  let scope = root;
  for (const key of path) {
    const child = scope.children?.get(key) ?? childScope(scope, key);
    if (!child) break;
    (scope.children ??= new Map()).set(key, child);
    scopes.push((scope = child));
  }
  return scopes;
}

/** As in Firebase, an expression that fails is false. */
function holds(rule: Rule | null, { variables }: { variables: Record<string, unknown> }): boolean {
  try {
    return rule?.evaluate(variables) === true;
  } catch {
    return false;
  }
}

const isValid = (scope: Scope): boolean =>
  (scope.isValid ??=
    !scope.node.$validate ||
    !scope.variables.newData.exists() ||
    holds(scope.node.$validate, scope));

/**
 * Gives a test of whether the caller's writes meet every validation from a node down, whatever the
 * data. A rule that is evaluated with `auth` alone fails as soon as it reads anything else, so one
 * that holds always does. This spares a large write the validation of each of its nodes.
 */
function waiverTest({ auth }: Attempt) {
  const known = new Map<RuleNode, boolean>();
  return function isWaived(node: RuleNode | null): boolean {
    if (!node) return true;
    const answer =
      known.get(node) ??
      ((!node.$validate || holds(node.$validate, { variables: { auth } })) &&
        [node.$wildchild, ...Object.keys(node).map((name) => namedChild(node, name))].every(
          isWaived,
        ));
    known.set(node, answer);
    return answer;
  };
}

export const mayRead = (attempt: Attempt, path: Path): boolean =>
  scopesAlong(rootScope(attempt, []), nodeOf(path)).some((scope) => holds(scope.node.$read, scope));

/**
 * Each write needs a grant at or above it, and every validation above, at and below it. A write to
 * `.priority` counts as a write of its whole node.
 */
export function mayWrite(attempt: Attempt, writes: Write[]): boolean {
  const isWaived = waiverTest(attempt);
  const isValidBelow = (scope: Scope, written: Tree): boolean =>
    keysOf(written).every((key) => {
      if (isWaived(namedChild(scope.node, key) ?? scope.node.$wildchild)) return true;
      const inner = childScope(scope, key);
      return !inner || (isValid(inner) && isValidBelow(inner, childOf(written, key)));
    });
  const root = rootScope(attempt, writes);
  return writes.every(({ path, tree }) => {
    const node = nodeOf(path);
    const scopes = scopesAlong(root, node);
    const target = scopes[node.length];
    const written = node.length < path.length ? treeAt(attempt.tree, node) : tree;
    return (
      scopes.findLast((scope) => holds(scope.node.$write, scope)) !== undefined &&
      scopes.every(isValid) &&
      (!target || isValidBelow(target, written))
    );
  });
}
