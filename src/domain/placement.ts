/** An answer belongs to a question's words. The office may move those to another fieldname. */
import type { Answer, Wording } from './entry';
import { lecturerField, parseField, presentField } from './lecturer';
import { isAboutLecturer, type Question } from './questionnaire';
import { isAnswerTo } from './questionTypes';
import type { ModuleRecord } from './record';

export function wordingOf(question: Question, questions: Question[]): Wording {
  const { section, description } = question;
  const isRepeated = questions.filter((other) => other.description === description).length > 1;
  return { section, description, isRepeated };
}

/** The questions that have this wording now. */
export function questionsWorded(wording: Wording, questions: Question[]): Question[] {
  const alike = questions.filter(({ description }) => description === wording.description);
  const inSection = alike.filter(({ section }) => section === wording.section);
  return inSection.length > 0 || wording.isRepeated ? inSection : alike;
}

export const questionOf = (field: string, questions: Question[]): Question | undefined =>
  questions.find(({ fieldname }) => fieldname === parseField(field).fieldname);

/** The answer, about its lecturer under the address that they have now. */
export function readdressed(answer: Answer, record: ModuleRecord | undefined): Answer {
  const field = presentField(answer.field, record?.renamed);
  return field === answer.field ? answer : { ...answer, field };
}

/** The answer, in the field that its question has now. Null if that question is not asked. */
export function placed(answer: Answer, questions: Question[]): Answer | null {
  if (!answer.question) return answer;
  const { lecturerKey } = parseField(answer.field);
  const matches = questionsWorded(answer.question, questions).filter(
    (match) => isAboutLecturer(match) === Boolean(lecturerKey) && isAnswerTo(match, answer.value),
  );
  if (questionOf(answer.field, matches)) return answer;
  const [moved] = matches;
  if (!moved || matches.length > 1) return null;
  const { fieldname } = moved;
  return { ...answer, field: lecturerKey ? lecturerField(lecturerKey, fieldname) : fieldname };
}
