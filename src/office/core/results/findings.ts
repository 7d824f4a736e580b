import { NOT_APPLICABLE, type Question } from '../../../domain/questionnaire';
import { byText } from '../../text/words';
import { isInRows, type FilledForm, type Form } from './form';
import { countRatings, type Counts } from './statistics';
import { columnOf, edited, release, type Row } from './threshold';
import { optionCountOf } from '../../../domain/questionTypes';

export interface StatementResult {
  question: Question;
  /** All zero if the statement is withheld. */
  counts: Counts;
  /** How many answered "Not applicable". Zero if that is withheld. */
  notApplicable: number;
  /** It has enough ratings, and is withheld because a smaller group's would follow from it. */
  protectsOthers?: boolean;
}

/** What may be shown of some students' answers to one form. */
export interface Findings {
  /** Whose they are. It is the same in every period. */
  id: string;
  /** A row for each response, with 0 for any statement that is not `isInRows`. */
  ratings: Row[];
  statements: StatementResult[];
  /** Apart from the ratings, so that a recognised writer's ratings stay unknown. */
  comments: { question: Question; texts: string[] }[];
}

export function byRatings(a: Row, b: Row): number {
  let place = 0;
  while (place < a.length && a[place] === b[place]) place++;
  return (a[place] ?? 0) - (b[place] ?? 0);
}

/** Applies the threshold, and puts what is left in an order that depends on its content alone. */
export function findingsOf(
  id: string,
  form: Form,
  responses: FilledForm[],
  minResponses: number,
): Findings {
  const shown = responses.length < minResponses ? [] : responses;
  const rows = shown.map((response) => response.ratings);
  const released = release(rows, minResponses);
  const isKept = form.statements.map(isInRows);
  const kept = isKept.every(Boolean)
    ? released
    : released.map((row) => edited(row, (answer, at) => (isKept[at] ? answer : 0)));
  return {
    id,
    ratings: kept.toSorted(byRatings),
    statements: form.statements.map((question, column) => {
      const answers = columnOf(released, column);
      const notApplicable = answers.filter((answer) => answer === NOT_APPLICABLE).length;
      return { question, counts: countRatings(answers, optionCountOf(question)), notApplicable };
    }),
    comments: form.prompts.map((question, index) => ({
      question,
      texts: shown
        .map(({ texts }) => texts[index] ?? '')
        .filter(Boolean)
        .sort(byText),
    })),
  };
}

export const isWithheld = ({ ratings }: Findings): boolean => ratings.length === 0;

/** Then the statement has no ratings, and nothing of it is withheld. */
export const isAllNotApplicable = (statement: { notApplicable: number }, responses: number) =>
  responses > 0 && statement.notApplicable === responses;
