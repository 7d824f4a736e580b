/**
 * An answer belongs to a question's words, type and options. The office may move those to another
 * fieldname.
 */
import type { Answer, Wording } from './entry';
import { lecturerField, parseField, presentField } from './lecturer';
import { questionsFor } from './offering';
import { isAboutLecturer, type Question } from './questionnaire';
import { isAnswerTo, typeOf } from './questionTypes';
import type { ModuleRecord } from './record';

/** `questions` are those of every form. */
export function wordingOf(question: Question, questions: Question[]): Wording {
  const { section, description, options, notApplicableLabel, forms } = question;
  const isRepeated = questions.filter((other) => other.description === description).length > 1;
  return {
    section,
    description,
    isRepeated,
    ...(options && { type: typeOf(question), options }),
    ...(notApplicableLabel && { notApplicableLabel }),
    ...(forms && { forms }),
  };
}

const scaleOf = (asked: Question | Wording) =>
  asked.options && JSON.stringify([typeOf(asked), asked.options]);

/** The questions that have this wording now. */
export function questionsWorded(wording: Wording, questions: Question[]): Question[] {
  const alike = questions.filter(
    (other) => other.description === wording.description && scaleOf(other) === scaleOf(wording),
  );
  const inPlace = questionsFor(alike, wording.forms).filter(
    ({ section, forms }) => section === wording.section && !forms === !wording.forms,
  );
  return inPlace.length > 0 || wording.isRepeated ? inPlace : alike;
}

export const questionOf = (field: string, questions: Question[]): Question | undefined =>
  questions.find(({ fieldname }) => fieldname === parseField(field).fieldname);

/** The answer, about its lecturer under the address that they have now. */
export function readdressed(answer: Answer, record: ModuleRecord | undefined): Answer {
  const field = presentField(answer.field, record?.renamed);
  return field === answer.field ? answer : { ...answer, field };
}

/** The answer, in the field that its question has now. Null if a module with these forms does not ask it. */
export function placed<T extends Pick<Answer, 'field' | 'value' | 'question'>>(
  answer: T,
  questions: Question[],
  forms?: string[],
): T | null {
  // A page that named no question knew of no options or forms.
  const inField = !answer.question && questionOf(answer.field, questions);
  if (inField && (inField.options || questionsFor([inField], forms).length === 0)) return null;
  if (!answer.question) return answer;
  const { lecturerKey } = parseField(answer.field);
  const matches = questionsWorded(answer.question, questionsFor(questions, forms)).filter(
    (match) => isAboutLecturer(match) === Boolean(lecturerKey) && isAnswerTo(match, answer.value),
  );
  if (questionOf(answer.field, matches)) return answer;
  const [moved] = matches;
  if (!moved || matches.length > 1) return null;
  const { fieldname } = moved;
  return { ...answer, field: lecturerKey ? lecturerField(lecturerKey, fieldname) : fieldname };
}
