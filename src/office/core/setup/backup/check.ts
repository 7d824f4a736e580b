/** The rules do not check what the office writes, so a backup's records are checked here. */
import * as v from 'valibot';
import { BASIS, isAnswerField, type Question } from '../../../../domain/questionnaire';
import { isAnswerTo, QUESTION_TYPES, type QuestionType } from '../../../../domain/questionTypes';
import { childrenOf, isObject } from '../../../../domain/values';
import { tidy } from '../../../text/words';
import { isKey, type Backup } from './file';

/** Each answer of a record as its fieldname and value, those about lecturers too. */
function answersIn(record: unknown): [string, unknown][] {
  if (!isObject(record)) return [];
  const nested = [...childrenOf(record.aboutLecturer).map((l) => l.value), record.lastSubmission];
  return Object.entries(record)
    .filter(([field, value]) => isAnswerField(field) && value !== null)
    .concat(nested.flatMap(answersIn));
}

const TYPES = Object.keys(QUESTION_TYPES) as QuestionType[];

const isAnswerToAny = (value: unknown) =>
  TYPES.some((type) => isAnswerTo({ type, section: '', notApplicable: true }, value));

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

  /** The fields in `corrected` have the same question as before, with a typing error put right. */
  constructor(
    private readonly statements: Backup['statements'],
    questions: Question[],
    private readonly corrected: string[],
  ) {
    this.questions = new Map(questions.map((question) => [question.fieldname, question]));
  }

  /** What no student could have stored. Another program's own fields are not answers, and pass. */
  faultsIn(record: unknown): string[] {
    const isAsked = (field: string) => this.questions.has(field) || /^q\d+$/.test(field);
    const { issues = [] } = v.safeParse(OTHER_FIELDS, isObject(record) ? record : {});
    return [
      ...answersIn(record)
        .filter(([field, value]) => isAsked(field) && !isAnswerToAny(value))
        .map(([field, value]) => `${field} is ${shown(value)}, which is no answer to a question`),
      ...issues.map((issue) => `${v.getDotPath(issue)} is ${shown(issue.input)}`),
      ...forbiddenKeysIn(record).map((key) => `Firebase forbids the key ${shown(key)}`),
    ];
  }

  /** Whether the field is still asked, in other words than the backup has. */
  isReworded(field: string): boolean {
    const [was, is] = [this.statements?.[field], this.questions.get(field)?.description];
    return was !== undefined && is !== undefined && tidy(was) !== tidy(is);
  }

  private fits(field: string, value: unknown): boolean {
    const question = this.questions.get(field);
    if (!question) return this.statements?.[field] === undefined;
    return (
      isAnswerTo(question, value) && (!this.isReworded(field) || this.corrected.includes(field))
    );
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
