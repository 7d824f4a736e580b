import { lecturerField } from '../../../domain/lecturer';
import { groupBySection, type Question, type Section } from '../../../domain/questionnaire';
import { isRated, type Answers } from '../../../domain/record';
import type { Row } from './threshold';
import { QUESTION_TYPES, typeOf } from '../../../domain/questionTypes';

/** The part of a survey's forms that is about one subject: the module, or a lecturer. */
export interface Form {
  /** The rated questions, in the order in which students met them. */
  statements: Question[];
  /** The questions that ask for a comment. */
  prompts: Question[];
  /** The sections that have statements. */
  sections: Section[];
}

/** One student's answers to a form. */
export interface FilledForm {
  ratings: Row;
  texts: string[];
}

export function formOf(questions: Question[], sections: Section[]): Form {
  const talliedAs = (tally: 'mean' | 'comments') =>
    questions.filter((question) => QUESTION_TYPES[typeOf(question)].tally === tally);
  const groups = groupBySection(talliedAs('mean'), sections);
  return {
    statements: groups.flatMap((group) => group.questions),
    prompts: talliedAs('comments'),
    sections: groups.map(({ section }) => section),
  };
}

export const hasQuestions = ({ statements, prompts }: Form): boolean =>
  statements.length + prompts.length > 0;

export function fill(form: Form, answers: Answers, lecturerKey?: string): FilledForm {
  const answerTo = ({ fieldname }: Question) =>
    answers[lecturerKey ? lecturerField(lecturerKey, fieldname) : fieldname];
  return {
    ratings: form.statements.map(answerTo).map((answer) => (isRated(answer) ? Number(answer) : 0)),
    texts: form.prompts.map(answerTo).map((text) => (typeof text === 'string' ? text.trim() : '')),
  };
}

export const isFilled = ({ ratings, texts }: FilledForm): boolean =>
  ratings.some(Boolean) || texts.some(Boolean);
