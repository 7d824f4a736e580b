/** The questions say what each form asks, and the modules say who has it. The two must meet. */
import type { Question } from '../../../domain/questionnaire';
import { advice, say, type Message } from '../../text/message';
import { byCode, listed, quoted } from '../../text/words';
import type { ModuleDetails } from '../survey/modules';

/** By module code. */
export type Modules = Map<string, ModuleDetails>;

/** The forms that a cell names. They are stored in lower case, so that pages can compare them exactly. */
export const formsIn = (cell: string): string[] =>
  [...new Set(cell.split(';').map((name) => name.trim().toLowerCase()))].filter(Boolean).sort();

export const formsOf = (owners: Iterable<Pick<Question, 'forms'>>): string[] =>
  [...new Set([...owners].flatMap(({ forms = [] }) => forms))].sort();

/** Each form that modules have and no question is in, with those modules: "lab" (CH101, CH102). */
export function emptyForms(questions: Question[], modules: Modules): string[] {
  const known = formsOf(questions);
  const codesWith = (form: string) =>
    [...modules.values()].filter(({ forms }) => forms.includes(form)).map(({ code }) => code);
  return formsOf(modules.values())
    .filter((form) => !known.includes(form))
    .map((form) => `"${form}" (${listed(codesWith(form).sort(byCode))})`);
}

/** Warns of questions that nobody is asked, and of modules that ask nothing. */
export function warnOfForms(questions: Question[], modules: Modules, enrolled?: Set<string>) {
  const used = formsOf(modules.values());
  const unused = formsOf(questions).filter((form) => !used.includes(form));
  const warnings: Message[] = [];
  if (unused.length > 0) {
    const noun = unused.length === 1 ? 'form' : 'forms';
    warnings.push(
      say`No module has the ${noun} ${quoted(unused)}. Give modules their forms ${advice('importModules')}.`,
    );
  }
  if (questions.length === 0 || questions.some(({ forms }) => !forms)) return warnings;
  const bare = [...(enrolled ?? [])].filter((code) => !modules.get(code)?.forms.length);
  if (enrolled?.size && bare.length === 0) return warnings;
  const codes = bare.length > 0 ? `: ${listed(bare.sort(byCode))}` : '';
  return [
    ...warnings,
    `Every question is in a form, so a module with no form asks nothing${codes}.`,
  ];
}
