/** The part of targaryen that we use: its parser and evaluator of rule expressions. */
declare module 'targaryen' {
  export interface Rule {
    /** Throws on a type error. */
    evaluate(variables: Record<string, unknown>): unknown;
  }

  /** Rules for named children are the node's own properties. */
  export interface RuleNode {
    readonly $name: string;
    readonly $read: Rule | null;
    readonly $write: Rule | null;
    readonly $validate: Rule | null;
    readonly $wildchild: RuleNode | null;
  }

  const targaryen: { ruleset(definition: unknown): { root: RuleNode } };
  export default targaryen;
}
