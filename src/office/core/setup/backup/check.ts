/** The rules do not check what the office writes, so a backup's records are checked here. */
import * as v from 'valibot';
import {
  BASIS,
  isAnswerField,
  NOT_APPLICABLE,
  type Question,
} from '../../../../domain/questionnaire';
import { isAnswerTo, typeOf } from '../../../../domain/questionTypes';
import { childrenOf, isObject } from '../../../../domain/values';
import { changesOfMeaning, type QuestionChange } from '../questions/questionnaire';
import { isKey, type Backup } from './file';

type Saved = Pick<Backup, 'statements' | 'answering'>;

/** Each answer of a record as its fieldname and value, those about lecturers too. */
function answersIn(record: unknown): [string, unknown][] {
  if (!isObject(record)) return [];
  const nested = [...childrenOf(record.aboutLecturer).map((l) => l.value), record.lastSubmission];
  return Object.entries(record)
    .filter(([field, value]) => isAnswerField(field) && value !== null)
    .concat(nested.flatMap(answersIn));
}

/** Whether it is text, or an answer to a question with these options. */
const isPossible = (value: unknown, options?: string[]) =>
  (['rating', 'text'] as const).some((type) =>
    isAnswerTo({ type, options, section: '', notApplicable: true }, value),
  );

/** The question as the backup has it. One that it says nothing more of had the college's scale. */
function asSaved(question: Question, { statements, answering }: Saved): Question {
  const { fieldname, description } = question;
  const plainType = typeOf(question) === 'text' ? 'text' : 'rating';
  const { type = plainType, options } = answering?.[fieldname] ?? {};
  return { ...question, type, options, description: statements?.[fieldname] ?? description };
}

const OTHER_FIELDS = v.object({
  submitted: v.nullish(v.boolean()),
  updateddate: v.nullish(v.string()),
  reopenedAt: v.nullish(v.number()),
});

const forbiddenKeysIn = (value: unknown): string[] =>
  childrenOf(value).flatMap((child) =>
    isKey(child.key) ? forbiddenKeysIn(child.value) : child.key,
  );

const SHOWN_CHARACTERS = 40;
const shown = (value: unknown) => JSON.stringify(value).slice(0, SHOWN_CHARACTERS);

/** Sorts a backup's answers by whether they can go back under today's questions. */
export class AnswerCheck {
  private readonly questions: Map<string, Question>;
  private readonly changes: QuestionChange[];

  /** The fields in `corrected` have the same question as before, with a typing error put right. */
  constructor(
    private readonly saved: Saved,
    questions: Question[],
    private readonly corrected: string[],
    scale: readonly string[],
  ) {
    const before = questions.map((question) => asSaved(question, saved));
    this.changes = changesOfMeaning(before, questions, scale);
    this.questions = new Map(questions.map((question) => [question.fieldname, question]));
  }

  /** What no student could have stored. Another program's own fields are not answers, and pass. */
  faultsIn(record: unknown): string[] {
    const isAsked = (field: string) => this.questions.has(field) || /^q\d+$/.test(field);
    const { issues = [] } = v.safeParse(OTHER_FIELDS, isObject(record) ? record : {});
    return [
      ...answersIn(record)
        .filter(
          ([field, value]) =>
            isAsked(field) && !isPossible(value, this.saved.answering?.[field]?.options),
        )
        .map(([field, value]) => `${field} is ${shown(value)}, which is no answer to a question`),
      ...issues.map((issue) => `${v.getDotPath(issue)} is ${shown(issue.input)}`),
      ...forbiddenKeysIn(record).map((key) => `Firebase forbids the key ${shown(key)}`),
    ];
  }

  private kindsOfChange(field: string) {
    return this.changes.filter(({ fieldname }) => fieldname === field).map(({ kind }) => kind);
  }

  /** Whether the field is still asked, in other words than the backup has. */
  isReworded(field: string): boolean {
    const kinds = this.kindsOfChange(field);
    return kinds.length > 0 && kinds.every((kind) => kind === 'reworded');
  }

  private fits(field: string, value: unknown): boolean {
    const question = this.questions.get(field);
    if (!question) return this.saved.statements?.[field] === undefined;
    const kinds = this.kindsOfChange(field);
    const isRelabelled =
      this.saved.answering?.[field]?.notApplicableLabel !== question.notApplicableLabel;
    if (value === NOT_APPLICABLE && isRelabelled) kinds.push('reworded');
    const isCorrected = this.corrected.includes(field);
    return isAnswerTo(question, value) && kinds.every((kind) => isCorrected && kind === 'reworded');
  }

  /** The fields whose answers would mean something else today. */
  misfitsIn(record: unknown): string[] {
    return answersIn(record).flatMap(([field, value]) => (this.fits(field, value) ? [] : field));
  }

  /** The record without those answers and their stamps, and without its last write's basis. */
  fitting(record: unknown): unknown {
    return without(record, new Set([BASIS, ...this.misfitsIn(record)]));
  }
}

const without = (value: unknown, keys: Set<string>): unknown =>
  isObject(value) && !Array.isArray(value)
    ? Object.fromEntries(
        Object.entries(value).flatMap(([key, child]) =>
          keys.has(key) ? [] : [[key, without(child, keys)]],
        ),
      )
    : value;
