/**
 * A battery is the ratings that share one scale and are in the same forms. Only those are averaged
 * together. A module is asked all of a battery or none of it, so its mean is like for like with any
 * other module's, and with the college's.
 */
import type { Question, Section } from '../../../domain/questionnaire';
import { optionsOf, typeOf } from '../../../domain/questionTypes';
import { tidy } from '../../text/words';
import { tallyOf, type Form } from './form';

export interface Battery {
  /** The fieldname of its first statement, which is the same in each form that has the battery. */
  id: string;
  statements: Question[];
  sections: Section[];
  /** The labels of its scale. */
  options: readonly string[];
  /** Empty for common questions. */
  formNames: string[];
}

/** The same for questions of one type whose options have the same labels. `scale` is the setting. */
export const scaleOf = (question: Question, scale: readonly string[]): string =>
  [typeOf(question), ...optionsOf(question, scale).map(tidy)].join('\n').toLowerCase();

/** In the order of each group's first member. */
export function groupBy<T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

const isCommon = ({ formNames }: Battery) => Number(formNames.length === 0);

function findBatteries(form: Form, scale: readonly string[]): Battery[] {
  const ratings = form.statements.filter((question) => tallyOf(question) === 'mean');
  return groupBy(ratings, (q) => JSON.stringify([scaleOf(q, scale), q.forms?.toSorted()]))
    .map((statements) => ({
      id: statements[0].fieldname,
      statements,
      sections: form.sections.filter(({ id }) => statements.some((q) => q.section === id)),
      options: optionsOf(statements[0], scale),
      formNames: statements[0].forms ?? [],
    }))
    .sort((a, b) => isCommon(b) - isCommon(a) || b.statements.length - a.statements.length);
}

/** A form belongs to one survey, and so always comes with the same scale. */
const known = new WeakMap<Form, Battery[]>();

/** Common ones first, and larger before smaller. The first stands for the form in an overview. */
export function batteriesOf(form: Form, scale: readonly string[]): Battery[] {
  const batteries = known.get(form) ?? findBatteries(form, scale);
  known.set(form, batteries);
  return batteries;
}
