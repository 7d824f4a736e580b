import { lecturerField } from '../../../domain/lecturer';
import { groupBySection, type Question, type Section } from '../../../domain/questionnaire';
import type { Answers } from '../../../domain/record';
import type { Row } from './threshold';
import { isAnswerTo, QUESTION_TYPES, typeOf, type Tallied } from '../../../domain/questionTypes';

/** The part of a survey's forms that is about one subject: the module, or a lecturer. */
export interface Form {
  /** The questions that have options, in the order in which students met them. */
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

/** One student's answers about a module. */
export interface Response extends FilledForm {
  /** By key, for each of the student's lecturers. */
  lecturers: Record<string, FilledForm>;
  /** The student's groups in the module. */
  groups?: string[];
}

export const tallyOf = (question: Question): Tallied => QUESTION_TYPES[typeOf(question)].tally;

/** A choice may describe its student, as "Year of study" does, so no row of results has its answer. */
export const isInRows = (question: Question): boolean => tallyOf(question) !== 'counts';

export const notApplicableOf = (question: Question): string =>
  question.notApplicableLabel ?? 'Not applicable';

export function formOf(questions: Question[], sections: Section[]): Form {
  const isPrompt = (question: Question) => tallyOf(question) === 'comments';
  const groups = groupBySection(
    questions.filter((question) => !isPrompt(question)),
    sections,
  );
  return {
    statements: groups.flatMap((group) => group.questions),
    prompts: questions.filter(isPrompt),
    sections: groups.map(({ section }) => section),
  };
}

export const hasQuestions = ({ statements, prompts }: Form): boolean =>
  statements.length + prompts.length > 0;

/** Most responses have no comment, and share this. */
const NO_TEXTS: string[] = [];

/** `onSkipped` hears of each number that is not one of its question's options. */
export function fill(
  form: Form,
  answers: Answers,
  onSkipped: () => void,
  lecturerKey?: string,
): FilledForm {
  const answerTo = ({ fieldname }: Question) =>
    answers[lecturerKey ? lecturerField(lecturerKey, fieldname) : fieldname];
  const ratings: number[] = [];
  for (const question of form.statements) {
    const answer = answerTo(question);
    const isOption = typeof answer === 'number' && isAnswerTo(question, answer);
    if (typeof answer === 'number' && !isOption) onSkipped();
    ratings.push(isOption ? answer : 0);
  }
  const texts = form.prompts
    .map(answerTo)
    .map((text) => (typeof text === 'string' ? text.trim() : ''));
  // The copy has no spare room. `map` would give the same, but a list that is slower to read.
  return { ratings: ratings.slice(), texts: texts.some(Boolean) ? texts : NO_TEXTS };
}

export const isFilled = ({ ratings, texts }: FilledForm): boolean =>
  ratings.some(Boolean) || texts.some(Boolean);
