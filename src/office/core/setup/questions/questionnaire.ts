import { wordingOf } from '../../../../domain/placement';
import {
  isAboutLecturer,
  isComment,
  type Question,
  type Questionnaire,
} from '../../../../domain/questionnaire';
import { optionsOf, typeOf } from '../../../../domain/questionTypes';
import { counted, tidy } from '../../../text/words';

export const sizeOf = ({ questions, sections }: Questionnaire): string =>
  `${counted(questions.length, 'question')} in ${counted(sections.length, 'section')}`;

export interface QuestionChange {
  /** `reworded` is a change to nothing but the words, of the statement or of its options. */
  kind: 'new' | 'changed' | 'reworded' | 'removed';
  fieldname: string;
  text: string;
}

export const describeChange = ({ kind, fieldname, text }: QuestionChange): string =>
  `${kind === 'reworded' ? 'changed' : kind}: ${fieldname}, ${text}`;

const typeInWords = (question: Question): string =>
  isComment(question) ? 'comment' : typeOf(question);

const optionsInWords = ({ options }: Question): string =>
  options ? ` (${options.join(' | ')})` : '';

const notApplicableOf = (question: Question): string | undefined =>
  question.notApplicable && (question.notApplicableLabel ?? 'Not applicable');

/** How a question is answered: "choice (Yes | No), for each lecturer". */
export const describeAnswer = (question: Question): string =>
  [
    typeInWords(question) + optionsInWords(question),
    isAboutLecturer(question) && 'for each lecturer',
    question.notApplicable && `offers "${notApplicableOf(question)}"`,
    question.reversed && 'reversed',
  ]
    .filter(Boolean)
    .join(', ');

const kindOf = (question: Question): string =>
  `${isAboutLecturer(question) ? 'lecturer ' : ''}${typeInWords(question)}`;

const meaningOf = (question: Question): string =>
  `the ${kindOf(question)} "${tidy(question.description)}"${optionsInWords(question)}`;

/** An answer is a position, so a label that has moved is no mere change of words. */
function keepsPositions(was: Question, is: Question, scale: readonly string[]): boolean {
  const [before = [], after = []] = [was, is].map((question) =>
    optionsOf(question, scale).map((label) => label.toLowerCase()),
  );
  return (
    before.length === after.length &&
    after.every((label, position) => [-1, position].includes(before.indexOf(label)))
  );
}

function changesTo(
  was: Question,
  is: Question | undefined,
  before: Question[],
  scale: readonly string[],
): QuestionChange[] {
  const { fieldname } = was;
  if (!is) return [{ kind: 'removed', fieldname, text: meaningOf(was) }];
  const changes: QuestionChange[] = [];
  if (meaningOf(was) !== meaningOf(is)) {
    const kind =
      kindOf(was) === kindOf(is) && keepsPositions(was, is, scale) ? 'reworded' : 'changed';
    changes.push({ kind, fieldname, text: `from ${meaningOf(was)} to ${meaningOf(is)}` });
  }
  if (wordingOf(was, before).isRepeated && was.section !== is.section) {
    const text = `from section ${was.section} to ${is.section}, and another question has the same words`;
    changes.push({ kind: 'changed', fieldname, text });
  }
  const [offered, offers] = [was, is].map(notApplicableOf);
  if (offered && !offers) {
    changes.push({ kind: 'changed', fieldname, text: `"${offered}" is no longer offered` });
  } else if (offered && offered !== offers) {
    changes.push({ kind: 'reworded', fieldname, text: `from "${offered}" to "${offers}"` });
  }
  return changes;
}

/** The changes after which a field's answers would mean something else. Order does not count. */
export function changesOfMeaning(
  before: Question[],
  after: Question[],
  scale: readonly string[],
): QuestionChange[] {
  const counterpart = ({ fieldname }: Question, questions: Question[]) =>
    questions.find((other) => other.fieldname === fieldname);
  const added = after.filter((question) => !counterpart(question, before));
  return [
    ...before.flatMap((question) =>
      changesTo(question, counterpart(question, after), before, scale),
    ),
    ...added.map((q): QuestionChange => ({
      kind: 'new',
      fieldname: q.fieldname,
      text: meaningOf(q),
    })),
  ];
}
