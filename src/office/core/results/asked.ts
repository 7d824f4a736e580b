/** The part of a survey's questions that one module is asked. */
import { questionsFor } from '../../../domain/offering';
import type { Form } from './form';
import type { Forms } from './lecturers';

/** Modules with the same forms share one object, however many there are. */
const known = new WeakMap<Form, Map<string, Form>>();

function partOf(whole: Form, formNames: string[]): Form {
  const parts = known.get(whole) ?? new Map<string, Form>();
  const key = formNames.join('\n');
  const found = parts.get(key);
  if (found) return found;
  const statements = questionsFor(whole.statements, formNames);
  const prompts = questionsFor(whole.prompts, formNames);
  const sections = whole.sections.filter(({ id }) => statements.some((q) => q.section === id));
  const part = { statements, prompts, sections };
  known.set(whole, parts.set(key, part));
  return part;
}

/** The common questions of `all`, and those of the named forms. */
export const formsOf = (all: Forms, formNames: string[]): Forms => ({
  aboutModule: partOf(all.aboutModule, formNames),
  aboutLecturer: partOf(all.aboutLecturer, formNames),
});

/** What any of these modules is asked. */
export const formsOfAny = (all: Forms, modules: { formNames: string[] }[]): Forms =>
  formsOf(all, [...new Set(modules.flatMap(({ formNames }) => formNames))].sort());
