import { lecturerField, parseField } from '../../../src/domain/lecturer';
import type { Question } from '../../../src/domain/questionnaire';

export const RATINGS = ['q1', 'q2'];
export const COMMENT = 'q17';
/** Text in a field in which the spec has a rating. */
export const SECOND_COMMENT = 'q3';

export const LECTURER = 'li,na@college,example';
export const SECOND_LECTURER = 'raj,rao@college,example';
export const LECTURER_RATING = lecturerField(LECTURER, 'q18');
export const LECTURER_COMMENT = lecturerField(LECTURER, 'q19');

export type StoredQuestion = Omit<Question, 'key' | 'id' | 'item'>;

/** No two questions have the same words, so the checks know a question by its words alone. */
const question = (fieldname: string, description: string, kind: Partial<StoredQuestion> = {}) => ({
  section: 'A',
  description,
  fieldname,
  ...kind,
});

/** The spec's kind of list, which every period shares. */
export const SHARED_QUESTIONS: StoredQuestion[] = [
  question('q1', 'It was clear'),
  question('q2', 'It was useful'),
  question(COMMENT, 'Any comments', { section: 'G' }),
];

/** A questionnaire with every kind of question. */
export const OWN_QUESTIONS: StoredQuestion[] = [
  question('q1', 'It was clear', { type: 'rating', notApplicable: true }),
  question('q2', 'It was useful', { type: 'rating', notApplicable: true }),
  question(SECOND_COMMENT, 'What to keep', { type: 'text' }),
  question(COMMENT, 'Any comments', { type: 'text' }),
  question('q18', 'They explained well', {
    type: 'rating',
    about: 'lecturer',
    notApplicable: true,
  }),
  question('q19', 'Advice for them', { type: 'text', about: 'lecturer' }),
];

/** Moves questions to other fieldnames. Null leaves one out. */
const moved = (questions: StoredQuestion[], to: Record<string, string | null>) =>
  questions.flatMap((question) => {
    const { [question.fieldname]: fieldname = question.fieldname } = to;
    return fieldname === null ? [] : { ...question, fieldname };
  });

/** What the office may make of the list with which a survey began. */
export const EDITIONS = {
  original: (list) => list,
  withoutFirst: (list) => moved(list, { q1: null, q2: 'q1' }),
  swapped: (list) => moved(list, { q1: 'q2', q2: 'q1' }),
  reworded: (list) =>
    list.map((q) => (q.fieldname === 'q2' ? q : { ...q, description: `${q.description}, really` })),
  commentMoved: (list) => [
    ...moved(list, { [COMMENT]: 'q20' }),
    question(COMMENT, 'What to change', { type: 'text' }),
  ],
  oneMore: (list) => [...list, question('q4', 'It was fair', { type: 'rating' })],
} satisfies Record<string, (list: StoredQuestion[]) => StoredQuestion[]>;
export type Edition = keyof typeof EDITIONS;

/** What a student reads above a field: the question's words, and whom it is about. */
export function wordsAbove(field: string, description: string) {
  const { lecturerKey } = parseField(field);
  return lecturerKey ? `${description} (${lecturerKey})` : description;
}

/** The same, by a list of questions. Undefined if the list has no such field. */
export function questionIn(questions: StoredQuestion[], field: string) {
  const { fieldname } = parseField(field);
  const asked = questions.find((question) => question.fieldname === fieldname);
  return asked && wordsAbove(field, asked.description);
}
