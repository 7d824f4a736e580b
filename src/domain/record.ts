import { isAnswerField, isComment, SCALE, type Question } from './questionnaire';
import { asText, isObject, type Child, type OnSkipped } from './values';

export type AnswerValue = number | string;
export type Answers = Partial<Record<string, AnswerValue>>;

/** One student's survey of one module. */
export interface ModuleRecord {
  key: string;
  modulecode: string;
  modulename: string;
  answers: Answers;
  /** When each answer was given, by the server's clock. */
  editedAt: Partial<Record<string, number>>;
  submitted: boolean;
  updateddate: string;
}

export const isRating = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= SCALE.length;

/** Null for a value that names no module, which is also how a write to a removed record echoes. */
export function readRecord({ key, value }: Child, onSkipped: OnSkipped): ModuleRecord | null {
  if (!isObject(value) || !(asText(value.modulecode) || asText(value.modulename))) {
    onSkipped(`record ${key}: it has neither modulecode nor modulename`);
    return null;
  }
  const record: ModuleRecord = {
    key,
    modulecode: asText(value.modulecode) || key,
    modulename: asText(value.modulename),
    answers: {},
    editedAt: {},
    submitted: value.submitted === true,
    updateddate: asText(value.updateddate),
  };
  for (const [field, answer] of Object.entries(value)) {
    if (!isAnswerField(field)) continue;
    if (typeof answer === 'string' || answer === 0 || isRating(answer)) {
      record.answers[field] = answer;
    } else {
      onSkipped(`${field} of record ${key}: it is neither a rating nor text`);
    }
    const stamp = isObject(value.editedAt) ? value.editedAt[field] : undefined;
    if (typeof stamp === 'number') record.editedAt[field] = stamp;
  }
  return record;
}

/** The statements still to be rated. Text never counts, for or against. */
export const unrated = (questions: Question[], answers: Answers): Question[] =>
  questions.filter((question) => !isComment(question) && !isRating(answers[question.fieldname]));

/** All of a student's records from one value, in which integer-like keys make an array with holes. */
export const readRecords = (value: unknown, onSkipped: OnSkipped): ModuleRecord[] =>
  Object.entries(isObject(value) ? value : {}).flatMap(
    ([key, child]) => readRecord({ key, value: child }, onSkipped) ?? [],
  );
