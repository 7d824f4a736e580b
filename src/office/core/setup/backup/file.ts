/** A backup is JSON with each student on a line, as a large one would not fit in a single string. */
import * as v from 'valibot';
import { isQuestionType, type QuestionType } from '../../../../domain/questionTypes';
import { addressKeyOf } from '../../../../domain/student';
import { isSurveyId } from '../../../../domain/surveyId';

/** A release that knows only the first would put answers back under other options. */
export const FORMATS = {
  plain: 'module-survey-backup-1',
  withOptions: 'module-survey-backup-2',
} as const;

export const isKey = (text: string): boolean => /^[^.#$[\]/\p{Cc}]+$/u.test(text);

const KEY = v.pipe(v.string(), v.check(isKey));

const isAddress = (text: string) => /^[^@]+@[^@]+$/.test(text) && isKey(addressKeyOf(text));

const REMOVED = v.object({
  userKey: KEY,
  /** From the roster, as is the student number. Empty if the student is not on it. */
  email: v.union([v.literal(''), v.pipe(v.string(), v.check(isAddress), v.toLowerCase())]),
  number: v.optional(v.string()),
  /** Each record's key, and its value as it was stored. */
  records: v.array(v.object({ key: KEY, value: v.unknown() })),
});

/** How a question was answered, where it had options or words of its own. */
const ANSWERING = v.object({
  type: v.optional(v.custom<QuestionType>(isQuestionType)),
  options: v.optional(v.array(v.string())),
  notApplicableLabel: v.optional(v.string()),
});

const BACKUP = v.object({
  format: v.picklist(Object.values(FORMATS)),
  period: v.pipe(v.string(), v.check(isSurveyId)),
  /** The statement that each fieldname had. Backups of earlier releases lack it. */
  statements: v.optional(v.record(v.string(), v.string())),
  answering: v.optional(v.record(v.string(), ANSWERING)),
  students: v.array(REMOVED),
});

export type Removal = v.InferOutput<typeof REMOVED>;
export type Backup = v.InferOutput<typeof BACKUP>;

export const recordsIn = (students: Removal[]) => students.flatMap(({ records }) => records);

export const backupName = (now: number): string =>
  `removed-${new Date(now).toISOString().slice(0, 10)}-${crypto.randomUUID().slice(0, 8)}.json`;

const STUDENT_LINE = '{"userKey":';

export function* backupLines({ students, ...rest }: Backup): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"students":[\n`;
  for (const [index, { userKey, ...student }] of students.entries()) {
    yield `${JSON.stringify({ userKey, ...student })}${index < students.length - 1 ? ',' : ''}\n`;
  }
  yield ']}\n';
}

const LINE_FEED = 10;

function* linesIn(bytes: Uint8Array): Generator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    yield decoder.decode(bytes.subarray(start, end)).trimEnd();
    start = end;
  }
}

/** A student who has a line to themselves is parsed alone, and all the other lines together. */
function parse(bytes: Uint8Array): Backup {
  const students: Removal[] = [];
  const rest: string[] = [];
  for (const line of linesIn(bytes)) {
    if (!line.startsWith(STUDENT_LINE)) rest.push(line);
    else students.push(v.parse(REMOVED, JSON.parse(line.replace(/,$/, ''))));
  }
  const backup = v.parse(BACKUP, JSON.parse(rest.join('\n')));
  return { ...backup, students: backup.students.concat(students) };
}

export function readBackup(name: string, bytes: Uint8Array): Backup {
  try {
    return parse(bytes);
  } catch (cause) {
    throw new Error(`${name} is not a whole backup made by module-survey. Nothing was written.`, {
      cause,
    });
  }
}
