import { formatOf } from '../../../src/domain/formats';
import { askedOf, type TaughtBy } from '../../../src/domain/lecturer';
import { FORMS, type Question } from '../../../src/domain/questionnaire';
import { typeOf } from '../../../src/domain/questionTypes';
import type { Student } from './college';
import type { Dates } from './dates';
import { labelOf } from './modules';
import { inForms, type StoredQuestion } from './questions';

/** By module. */
export type Records = Partial<Record<string, Record<string, unknown>>>;

/** What the server holds at one moment. */
export interface Standing {
  /** Of every survey. */
  records: Record<Student, Records>;
  /** By survey. */
  questions: Record<string, StoredQuestion[]>;
  dates: Dates;
}

/** The stored answer. The field of an answer about a lecturer is a path. */
export const answerIn = (record: unknown, field: string) =>
  field.split('/').reduce((value: unknown, key) => Object(value)[key], record);

/** What a student is asked about a module. Nothing, if they are not enrolled in it. */
export function askedIn({ records, questions }: Standing, student: Student, module: string) {
  const record = records[student][module];
  if (!record) return [];
  const list = inForms(questions[labelOf(module)] as Question[], record[FORMS] as string[]);
  return askedOf(list, record.taughtBy as TaughtBy);
}

/** A list as an import stores it. */
export function storedQuestionnaire(questions: StoredQuestion[]) {
  const format = formatOf(questions as Question[]);
  return {
    format: format > 1 ? format : null,
    Question: questions.map(({ description, ...question }) => ({
      ...question,
      [format > 1 ? 'statement' : 'description']: description,
      type: typeOf(question),
    })),
    QuestionKey: Object.fromEntries(questions.map(({ fieldname }, key) => [fieldname, `${key}`])),
    Section: [...new Set(questions.map(({ section }) => section))].map((id) => ({ id })),
  };
}

export const questionsStored = (stored: (StoredQuestion & { statement?: string })[] | null) =>
  stored?.map(({ statement, ...q }) => ({ ...q, description: statement ?? q.description }));
