import {
  askedOf,
  lecturerField,
  presentField,
  type AskedQuestion,
  type Renamed,
  type TaughtBy,
} from './lecturer';
import { questionsFor, readOwnDates, type OwnDates } from './offering';
import {
  DATES,
  FORMS,
  isAnswerField,
  isComment,
  MAX_OPTIONS,
  NOT_APPLICABLE,
  RENAMED,
  type Question,
} from './questionnaire';
import { asText, childrenOf, isObject, readTexts, type Child, type OnSkipped } from './values';

export type AnswerValue = number | string;
export type Answers = Partial<Record<string, AnswerValue>>;

/** One student's survey of one module. */
export interface ModuleRecord {
  key: string;
  modulecode: string;
  modulename: string;
  /** By field: a fieldname, or for an answer about a lecturer, its `lecturerField`. */
  answers: Answers;
  /** When each answer was given, by the server's clock. */
  editedAt: Partial<Record<string, number>>;
  submitted: boolean;
  updateddate: string;
  /** When the office last reopened it, so that the page can tell the student. */
  reopenedAt?: number;
  /** The student's lecturers. Answers about anyone else are kept, but are not shown or counted. */
  taughtBy?: TaughtBy;
  /** The student's groups in this module. */
  studentGroups?: string[];
  /** What its module asks besides the common questions. */
  forms?: string[];
  dates?: OwnDates;
  renamed?: Renamed;
  /** With `renamed`: the field in which each of `answers` is stored, which may have an old key. */
  storedUnder?: Partial<Record<string, string>>;
}

/** An option of some question. `isAnswerTo` says whether it is one of a given question's. */
export const isRating = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_OPTIONS;

/** Whether a statement has been answered, which "Not applicable" does too. */
export const isRated = (value: unknown): boolean => isRating(value) || value === NOT_APPLICABLE;

const isAnswer = (value: unknown): value is AnswerValue =>
  typeof value === 'string' || value === 0 || isRated(value);

const childAt = (value: unknown, key: string): unknown =>
  isObject(value) ? value[key] : undefined;

/** An old address that is among the record's lecturers again is another person's. */
export const readRenamed = (stored: Record<string, unknown>): Renamed =>
  Object.fromEntries(
    childrenOf(stored[RENAMED])
      .filter(({ key }) => childAt(stored.taughtBy, key) === undefined)
      .map(({ key, value }) => [key, asText(value)]),
  );

/** A device that was offline may answer under a lecturer's old key. The later answer counts. */
function withPresentKeys(record: ModuleRecord, renamed: Renamed): ModuleRecord {
  const [answers, editedAt]: [Answers, ModuleRecord['editedAt']] = [{}, {}];
  const storedUnder: ModuleRecord['storedUnder'] = {};
  const stampOf = (field: string) => record.editedAt[field] ?? 0;
  const isPresent = (field: string) => Number(presentField(field, renamed) === field);
  const oldestFirst = Object.keys(record.answers).sort(
    (a, b) => stampOf(a) - stampOf(b) || isPresent(a) - isPresent(b),
  );
  for (const stored of oldestFirst) {
    const field = presentField(stored, renamed);
    answers[field] = record.answers[stored];
    editedAt[field] = record.editedAt[stored];
    storedUnder[field] = stored;
  }
  return { ...record, answers, editedAt, renamed, storedUnder };
}

/** Plain loops and no schema, because a report reads millions of answers. */
function addAnswers(
  { key, answers, editedAt }: ModuleRecord,
  values: unknown,
  stamps: unknown,
  onSkipped: OnSkipped,
  lecturerKey?: string,
) {
  if (!isObject(values)) return;
  for (const name in values) {
    if (!isAnswerField(name)) continue;
    const field = lecturerKey ? lecturerField(lecturerKey, name) : name;
    const answer = values[name];
    if (isAnswer(answer)) answers[field] = answer;
    else onSkipped(`${field} of record ${key}: it is neither a rating nor text`);
    const stamp = childAt(stamps, name);
    if (typeof stamp === 'number') editedAt[field] = stamp;
  }
}

function readTaughtBy(stored: unknown): TaughtBy {
  const taughtBy: TaughtBy = {};
  for (const { key, value } of childrenOf(stored)) taughtBy[key] = asText(value);
  return taughtBy;
}

/**
 * Null for a value that names no module. A write to a removed record is echoed as such a value. A
 * field of the wrong type counts as missing. `withTimes` false may leave `editedAt` empty.
 */
export function readRecord(
  { key, value }: Child,
  onSkipped: OnSkipped,
  withTimes = true,
): ModuleRecord | null {
  const stored = isObject(value) ? value : {};
  const [modulecode, modulename] = [asText(stored.modulecode), asText(stored.modulename)];
  if (!modulecode && !modulename) {
    onSkipped(`record ${key}: it has neither modulecode nor modulename`);
    return null;
  }
  const record: ModuleRecord = {
    key,
    modulecode: modulecode || key,
    modulename,
    answers: {},
    editedAt: {},
    submitted: stored.submitted === true,
    updateddate: asText(stored.updateddate),
  };
  if (typeof stored.reopenedAt === 'number') record.reopenedAt = stored.reopenedAt;
  if (isObject(stored.taughtBy)) record.taughtBy = readTaughtBy(stored.taughtBy);
  if (isObject(stored.studentGroups)) record.studentGroups = readTexts(stored.studentGroups);
  if (isObject(stored[FORMS])) record.forms = readTexts(stored[FORMS]);
  if (isObject(stored[DATES])) record.dates = readOwnDates(stored[DATES]);

  const stamps = withTimes || RENAMED in stored ? stored.editedAt : null;
  addAnswers(record, stored, stamps, onSkipped);
  for (const { key, value } of childrenOf(stored.aboutLecturer))
    addAnswers(record, value, childAt(childAt(stamps, 'aboutLecturer'), key), onSkipped, key);
  return RENAMED in stored ? withPresentKeys(record, readRenamed(stored)) : record;
}

/** The statements still to be rated. Text never counts, for or against. */
export const unrated = (
  questions: Question[],
  answers: Answers,
  taughtBy?: TaughtBy,
): AskedQuestion[] =>
  askedOf(questions, taughtBy).filter(
    (asked) => !isComment(asked) && !isRated(answers[asked.field]),
  );

/** The same, of all that a record's module asks. */
export const gapsIn = (questions: Question[], { forms, answers, taughtBy }: ModuleRecord) =>
  unrated(questionsFor(questions, forms), answers, taughtBy);

/** All of a student's records from one value, in which integer-like keys make an array with holes. */
export const readRecords = (value: unknown, onSkipped: OnSkipped): ModuleRecord[] =>
  Object.entries(isObject(value) ? value : {}).flatMap(
    ([key, child]) => readRecord({ key, value: child }, onSkipped) ?? [],
  );
