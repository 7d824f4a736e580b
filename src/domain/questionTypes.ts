/** What an answer to each type of question may be. The page, the rules and the tallies read this. */
import { COMMENT_LIMIT, isComment, NOT_APPLICABLE, SCALE, type Question } from './questionnaire';

export type QuestionType = NonNullable<Question['type']>;

interface TypeOfQuestion {
  /** An answer is an option's position, from 1, or 0 once cleared. With no options, it is text. */
  options: number;
  /** Results give a mean with the count of each option, or else the comments. */
  tally: 'mean' | 'comments';
}

export const QUESTION_TYPES: Record<QuestionType, TypeOfQuestion> = {
  rating: { options: SCALE.length, tally: 'mean' },
  text: { options: 0, tally: 'comments' },
};

export const isQuestionType = (name: unknown): name is QuestionType =>
  typeof name === 'string' && Object.hasOwn(QUESTION_TYPES, name);

type Typed = Pick<Question, 'type' | 'section' | 'notApplicable'>;

export const typeOf = (question: Typed): QuestionType =>
  question.type ?? (isComment(question) ? 'text' : 'rating');

export const optionCountOf = (question: Typed): number => QUESTION_TYPES[typeOf(question)].options;

/** Whether the value may be stored as an answer to the question. */
export function isAnswerTo(question: Typed, value: unknown): boolean {
  const options = optionCountOf(question);
  if (options === 0) return typeof value === 'string' && value.length <= COMMENT_LIMIT;
  if (value === NOT_APPLICABLE) return question.notApplicable === true;
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= options;
}
