/** Finds the students' words in the source. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { pluralKey } from '../src/domain/language';
import { SCALE } from '../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../src/domain/settings';

const FOLDERS = ['src/ui', 'src/page', 'src/domain'];

/** The props that a student reads or hears. */
const SHOWN = /^(title|text|description|alt|label|placeholder|aria-label)$/;

const isText = (node: ts.Node | undefined): node is ts.StringLiteralLike =>
  node !== undefined && ts.isStringLiteralLike(node);

/** The literal text of an expression, in either branch. */
function textsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (isText(node) || ts.isJsxText(node)) return [node.text];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node))
    return textsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (ts.isBinaryExpression(node)) return textsOf(node.right);
  if (!ts.isTemplateExpression(node)) return [];
  return [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)];
}

function messagesOf(node: ts.Node): string[] {
  if (!ts.isCallExpression(node)) return [];
  const [first, one, other] = node.arguments;
  const name = node.expression.getText();
  if (name === 't.plural' && isText(one) && isText(other)) return [pluralKey(one.text, other.text)];
  return name === 't' || name === 'msg' ? textsOf(first) : [];
}

function shownBy(node: ts.Node): string[] {
  if (ts.isJsxElement(node) || ts.isJsxFragment(node)) return node.children.flatMap(textsOf);
  return ts.isJsxAttribute(node) && SHOWN.test(node.name.getText())
    ? textsOf(node.initializer)
    : [];
}

/** `unmarked` is text on a screen that does not pass through `t`. */
export function findMessages(): { messages: string[]; unmarked: string[] } {
  const messages = new Set<string>([...SCALE, DEFAULT_SETTINGS.divisionName]);
  const unmarked: string[] = [];
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ).filter((file) => /(?<!\.test)\.tsx?$/.test(file));

  for (const file of files) {
    const visit = (node: ts.Node) => {
      for (const message of messagesOf(node)) messages.add(message);
      const words = shownBy(node).filter((text) => /\p{L}/u.test(text));
      unmarked.push(...words.map((text) => `${file}: ${text.trim()}`));
      node.forEachChild(visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return { messages: [...messages].sort(), unmarked };
}
