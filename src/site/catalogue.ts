/** Turns a PO file into what the page loads. Its messages are in ICU's syntax. */
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { po } from 'gettext-parser';
import { PLACEHOLDER } from '../domain/language';

export type CompiledCatalogue = Record<string, CompiledMessage>;

/** Each English message with its translation, which is empty if it is missing or marked fuzzy. */
export function readPo(text: string): Map<string, string> {
  const { translations } = po.parse(text, { validation: true });
  const entries = Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid);
  return new Map(
    entries.map(({ msgid, msgstr: [translation = ''], comments }) => [
      msgid,
      comments?.flag?.includes('fuzzy') ? '' : translation.trim(),
    ]),
  );
}

/** The placeholders of a message, with those inside its plural forms. */
function namesIn(message: CompiledMessage): string[] {
  if (typeof message === 'string') return [];
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, forms] = token;
    if (!type) return [name];
    if (type !== 'plural') throw new Error(`{${name}} takes no format but "plural".`);
    const cases = forms as Record<string, CompiledMessage>;
    if (!cases.other) throw new Error('A plural needs the form "other".');
    return [name, ...Object.values(cases).filter(Array.isArray).flatMap(namesIn)];
  });
}

function compile(source: string, translation: string): CompiledMessage {
  const compiled = compileMessageOrThrow(translation);
  const used = namesIn(compiled);
  const given = Array.from(source.matchAll(PLACEHOLDER), ([, name = '']) => name);
  const unknown = used.find((name) => !given.includes(name));
  if (unknown) throw new Error(`The English has no {${unknown}}.`);
  const missing = given.find((name) => !used.includes(name));
  if (missing) throw new Error(`It lacks {${missing}}.`);
  return compiled;
}

/** Throws an error that lists every translation that cannot be used. */
export function compileCatalogue(text: string): CompiledCatalogue {
  const catalogue: CompiledCatalogue = {};
  const problems: string[] = [];
  const entries = readPo(text);
  if (entries.size === 0) throw new Error('It has no msgid.');
  for (const [source, translation] of entries) {
    try {
      if (translation) catalogue[source] = compile(source, translation);
    } catch (error) {
      problems.push(`The translation of "${source}": ${(error as Error).message}`);
    }
  }
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return catalogue;
}
