import { wordingOf } from '../../../../domain/placement';
import {
  isAboutLecturer,
  isComment,
  type Question,
  type Questionnaire,
} from '../../../../domain/questionnaire';
import { counted, tidy } from '../../../text/words';

export const sizeOf = ({ questions, sections }: Questionnaire): string =>
  `${counted(questions.length, 'question')} in ${counted(sections.length, 'section')}`;

export interface QuestionChange {
  /** `reworded` is a change to nothing but the words. */
  kind: 'new' | 'changed' | 'reworded' | 'removed';
  fieldname: string;
  text: string;
}

export const describeChange = ({ kind, fieldname, text }: QuestionChange): string =>
  `${kind === 'reworded' ? 'changed' : kind}: ${fieldname}, ${text}`;

const kindOf = (question: Question): string =>
  `${isAboutLecturer(question) ? 'lecturer ' : ''}${isComment(question) ? 'comment' : 'rating'}`;

const meaningOf = (question: Question): string =>
  `the ${kindOf(question)} "${tidy(question.description)}"`;

function changesTo(was: Question, is: Question | undefined, before: Question[]): QuestionChange[] {
  const { fieldname } = was;
  if (!is) return [{ kind: 'removed', fieldname, text: meaningOf(was) }];
  const changes: QuestionChange[] = [];
  if (meaningOf(was) !== meaningOf(is)) {
    const kind = kindOf(was) === kindOf(is) ? 'reworded' : 'changed';
    changes.push({ kind, fieldname, text: `from ${meaningOf(was)} to ${meaningOf(is)}` });
  }
  if (wordingOf(was, before).isRepeated && was.section !== is.section) {
    const text = `from section ${was.section} to ${is.section}, and another question has the same words`;
    changes.push({ kind: 'changed', fieldname, text });
  }
  if (was.notApplicable && !is.notApplicable) {
    changes.push({ kind: 'changed', fieldname, text: '"Not applicable" is no longer offered' });
  }
  return changes;
}

/** The changes after which a field's answers would mean something else. Order does not count. */
export function changesOfMeaning(before: Question[], after: Question[]): QuestionChange[] {
  const counterpart = ({ fieldname }: Question, questions: Question[]) =>
    questions.find((other) => other.fieldname === fieldname);
  const added = after.filter((question) => !counterpart(question, before));
  return [
    ...before.flatMap((question) => changesTo(question, counterpart(question, after), before)),
    ...added.map((q): QuestionChange => ({
      kind: 'new',
      fieldname: q.fieldname,
      text: meaningOf(q),
    })),
  ];
}
