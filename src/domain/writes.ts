/**
 * What an entry writes. The SDK may hold a write for hours and send it to a survey that has changed
 * meanwhile. So each write states its basis, and the rules refuse it if that no longer holds.
 */
import type { Answer, Submission } from './entry';
import { isComment, BASIS, type Question } from './questionnaire';
import type { ModuleRecord } from './record';
import { stampOf } from './verdict';

/** The children to update, by their paths below a student's records. */
export type Changes = Record<string, unknown>;

/** An answer rests on its question's wording, and a comment also on the version that it replaces. */
function basisOf({ at, field, seen }: Answer, question: Question, record: ModuleRecord) {
  const { key, fieldname, section, description, type, options } = question;
  return {
    at,
    question: key,
    fieldname,
    description,
    ...(section && { section }),
    ...(options && { options, ...(type && { type }) }),
    ...(seen && { field: record.storedUnder?.[field] ?? field, replaces: stampOf(record, field) }),
  };
}

/** `question` is the one that has the answer's field. `commentField` is the setting. */
export function answerChanges(
  answer: Answer,
  record: ModuleRecord,
  question: Question | undefined,
  commentField: string,
): Changes {
  const { module, field } = answer;
  // The rules find a comment in any other field of a questionnaire with no index by this pointer.
  const needsPointer = question?.fieldname === field && field !== commentField;
  return {
    [`${module}/${field}`]: answer.value,
    [`${module}/editedAt/${field}`]: answer.at,
    ...(needsPointer && isComment(question) && { [`${module}/commentFor/${field}`]: question.key }),
    ...(question &&
      answer.question && { [`${module}/${BASIS}`]: basisOf(answer, question, record) }),
  };
}

/**
 * One atomic update, which the rules refuse if a record was reopened after the click. They cannot
 * compare lists of questions or lecturers, so it is valid only `until` soon after the page did.
 */
export const submissionChanges = (
  { at, updateddate }: Submission,
  records: ModuleRecord[],
  until: number,
): Changes =>
  Object.fromEntries(
    records.flatMap(({ key }): [string, unknown][] => [
      [`${key}/submitted`, true],
      [`${key}/updateddate`, updateddate],
      [`${key}/${BASIS}`, { at, until }],
    ]),
  );
