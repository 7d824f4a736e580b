/** What the survey, as the server has it, means for an entry of the outbox. */
import { isCommentEntry, type Answer, type Entry, type Refusal, type Submission } from './entry';
import { askedOf, parseField } from './lecturer';
import { questionsFor } from './offering';
import { placed, questionsWorded, readdressed } from './placement';
import type { Question } from './questionnaire';
import type { ModuleRecord } from './record';

/** One student's survey in one period. */
export interface OwnSurvey {
  records: ModuleRecord[];
  questions: Question[];
}

/** Null: nothing in the survey's records or questions keeps the entry from being written. */
export type Verdict = 'done' | Refusal | null;

export const stampOf = ({ editedAt }: ModuleRecord, field: string): number => editedAt[field] ?? 0;

export function textOf({ answers }: ModuleRecord, field: string): string {
  const answer = answers[field];
  return typeof answer === 'string' ? answer : '';
}

/** Names one version of a comment. The length tells apart two with one stamp, or with none. */
export const versionOf = (stamp: number, text: string): string => `${stamp}:${text.length}`;

export const isOvertaken = (answer: Answer, record: ModuleRecord): boolean =>
  stampOf(record, answer.field) > answer.at;

/** The stored words that this comment would erase, if its writer never saw them. Else empty. */
export function unseenText({ field, value, seen }: Answer, record: ModuleRecord): string {
  const text = textOf(record, field);
  const isSeen = seen?.includes(versionOf(stampOf(record, field), text)) ?? true;
  return isSeen || String(value).includes(text.trim()) ? '' : text;
}

/**
 * Whether the server holds this answer's value, so that no older answer can replace it: the value
 * has this answer's stamp, or has been submitted. Cleared and absent are alike.
 */
const holdsValue = ({ field, value, at }: Answer, record: ModuleRecord) =>
  (record.answers[field] || 0) === (value || 0) &&
  (record.submitted || stampOf(record, field) >= at);

function judgeAnswer(entry: Answer, { records, questions }: OwnSurvey): Verdict {
  const record = records.find(({ key }) => key === entry.module);
  if (!record) return 'removed';
  const answer = placed(readdressed(entry, record), questions, record.forms);
  if (!answer) {
    // It may have arrived before the office corrected the question's words.
    const hasArrived = stampOf(record, entry.field) === entry.at && holdsValue(entry, record);
    return hasArrived ? 'done' : 'questionChanged';
  }
  if (holdsValue(answer, record)) return 'done';
  if (isOvertaken(answer, record)) {
    const stored = textOf(record, answer.field);
    return isCommentEntry(answer) && !stored.includes(answer.value.trim()) ? 'overtaken' : 'done';
  }
  if (record.submitted) return 'locked';
  const { lecturerKey } = parseField(answer.field);
  return lecturerKey && record.taughtBy?.[lecturerKey] === undefined ? 'lecturerRemoved' : null;
}

/** A submission has done its work on a record that the office has reopened since the click. */
export const leftToSubmit = ({ at, modules }: Submission, records: ModuleRecord[]) =>
  records.filter(
    ({ key, submitted, reopenedAt = 0 }) => modules.includes(key) && !submitted && reopenedAt <= at,
  );

/** What the student has answered on another device, they have seen. */
function asksAnythingUnseen({ seen }: Submission, record: ModuleRecord, questions: Question[]) {
  if (!seen) return false;
  const asked = questionsFor(questions, record.forms);
  const known = questionsFor(seen.questions, seen.formsOf?.[record.key]).flatMap((wording) =>
    questionsWorded(wording, asked),
  );
  const lecturers = seen.lecturers[record.key]?.map((key) => record.renamed?.[key] ?? key);
  return askedOf(asked, record.taughtBy).some(({ key, lecturer, field }) => {
    const isKnownLecturer = !lecturer || lecturers?.includes(lecturer.key);
    const isSeen = isKnownLecturer && known.some((question) => question.key === key);
    return !isSeen && record.answers[field] === undefined;
  });
}

function judgeSubmission(entry: Submission, { records, questions }: OwnSurvey): Verdict {
  if (!records.some(({ key }) => entry.modules.includes(key))) return 'removed';
  const left = leftToSubmit(entry, records);
  if (left.length === 0) return 'done';
  const isOutdated = left.some((record) => asksAnythingUnseen(entry, record, questions));
  return isOutdated ? 'unseenQuestions' : null;
}

export const judge = (entry: Entry, survey: OwnSurvey): Verdict =>
  entry.kind === 'answer' ? judgeAnswer(entry, survey) : judgeSubmission(entry, survey);

/**
 * Whether what refused an answer has gone, so that it waits again. A submission locks modules, so
 * only the student sends one again. `isOpen` is said of the answer's module.
 */
export function isWaitingAgain(entry: Entry, survey: OwnSurvey, isOpen: boolean): boolean {
  const { kind, refusal } = entry;
  if (kind === 'submission' || refusal === 'denied' || refusal === 'overtaken') return false;
  // An answer that names no question cannot tell whether its own has come back.
  if (refusal === 'questionChanged' && !entry.question) return false;
  const verdict = judge(entry, survey);
  return verdict === 'done' || (isOpen && (verdict === null || verdict === 'overtaken'));
}
