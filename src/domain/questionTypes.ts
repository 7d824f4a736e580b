/** What an answer to each type of question may be. The page, the rules and the tallies read this. */
import { COMMENT_LIMIT, isComment, NOT_APPLICABLE, SCALE, type Question } from './questionnaire';

export type QuestionType = NonNullable<Question['type']>;

/**
 * How results sum up the answers. All but comments have the count of each option. `mean`: one end is
 * best. `lean`: the middle is best. `counts`: the options have no order of merit.
 */
export type Tallied = 'mean' | 'lean' | 'counts' | 'comments';

export const QUESTION_TYPES: Record<QuestionType, { tally: Tallied }> = {
  rating: { tally: 'mean' },
  bipolar: { tally: 'lean' },
  choice: { tally: 'counts' },
  text: { tally: 'comments' },
};

export const isQuestionType = (name: unknown): name is QuestionType =>
  typeof name === 'string' && Object.hasOwn(QUESTION_TYPES, name);

type Typed = Pick<Question, 'type' | 'section' | 'options' | 'notApplicable'>;

export const typeOf = (question: Typed): QuestionType =>
  question.type ?? (isComment(question) ? 'text' : 'rating');

/** An answer is an option's position, from 1, or 0 once cleared. `scale` is the setting. */
export const optionsOf = (question: Typed, scale: readonly string[]): readonly string[] =>
  isComment(question) ? [] : (question.options ?? scale);

export const optionCountOf = (question: Typed): number => optionsOf(question, SCALE).length;

/** Whether the value may be stored as an answer to the question. */
export function isAnswerTo(question: Typed, value: unknown): boolean {
  const options = optionCountOf(question);
  if (options === 0) return typeof value === 'string' && value.length <= COMMENT_LIMIT;
  if (value === NOT_APPLICABLE) return question.notApplicable === true;
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= options;
}
