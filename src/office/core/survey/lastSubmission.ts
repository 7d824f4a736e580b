/** A student who is given more time edits their record, so what they had submitted is kept in it. */
import { isAnswerField } from '../../../domain/questionnaire';
import { isObject, type Child } from '../../../domain/values';

type Stored = Record<string, unknown>;

const SUBMITTED_WITH_ANSWERS = ['aboutLecturer', 'submitted', 'updateddate'];

const isStudents = ([field]: [string, unknown]) =>
  isAnswerField(field) || SUBMITTED_WITH_ANSWERS.includes(field);

/** The value for `lastSubmission`: the part of a submitted record that its student wrote. */
export const submissionIn = (record: Stored): Stored =>
  Object.fromEntries(Object.entries(record).filter(isStudents));

/** The record that counts in the results: the last submission, until there is a newer one. */
export function asCounted(record: Child): Child {
  const { key, value } = record;
  if (!isObject(value) || value.submitted === true || !isObject(value.lastSubmission))
    return record;
  const officeFields = Object.entries(value).filter((entry) => !isStudents(entry));
  return { key, value: { ...Object.fromEntries(officeFields), ...value.lastSubmission } };
}
