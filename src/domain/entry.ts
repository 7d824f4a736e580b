import { paths } from './paths';
import type { AnswerValue, ModuleRecord } from './record';

/** Why the server would not take an entry. */
export type Refusal = 'closed' | 'locked' | 'removed' | 'denied';

/** Entries never change: each revision has an id of its own. This is the outbox's stored format. */
interface Common {
  id: string;
  /** When the student acted, by the server's clock. */
  at: number;
  /** The period, since an entry can outlive the one that it was made in. */
  label: string;
  /** A refused entry is not sent again. It stays until the student has seen it. */
  refusal?: Refusal;
}

export interface Answer extends Common {
  kind: 'answer';
  module: string;
  field: string;
  value: AnswerValue;
  /** The key of the question that shows the rules that this field takes text. */
  commentFor?: string;
}

export interface Submission extends Common {
  kind: 'submission';
  modules: string[];
  updateddate: string;
}

export type Entry = Answer | Submission;

/** Entries with one slot write the same thing, so only the newest matters. */
export const slotOf = (entry: Entry): string =>
  entry.kind === 'answer' ? `${entry.label}/${entry.module}/${entry.field}` : entry.label;

/** A later revision of an entry, with or without a refusal. Its id sorts after the original's. */
export const revise = (entry: Entry, refusal?: Refusal): Entry => ({
  ...entry,
  id: `${entry.id}+`,
  refusal,
});

/** The id that an entry had before any revision. */
export const originalId = ({ id }: Entry): string => id.replace(/\++$/, '');

const byAge = (a: Entry, b: Entry) => a.at - b.at || (a.id < b.id ? -1 : 1);

/** The newest entry of each slot, oldest first. Every tab gets the same result, in any order. */
export function fold(entries: Entry[]): Entry[] {
  const newest = new Map(entries.toSorted(byAge).map((entry) => [slotOf(entry), entry]));
  return [...newest.values()].sort(byAge);
}

export interface Write {
  path: string;
  changes: Record<string, unknown>;
}

export const answerWrite = (answer: Answer, userKey: string): Write => ({
  path: paths.record(answer.label, userKey, answer.module),
  changes: {
    [answer.field]: answer.value,
    [`editedAt/${answer.field}`]: answer.at,
    ...(answer.commentFor !== undefined && { [`commentFor/${answer.field}`]: answer.commentFor }),
  },
});

/** One atomic update over those of the submission's modules that are still there to submit. */
export const submissionWrite = (
  { label, modules, updateddate }: Submission,
  userKey: string,
  records: ModuleRecord[],
): Write => ({
  path: paths.records(label, userKey),
  changes: Object.fromEntries(
    records
      .filter(({ key, submitted }) => modules.includes(key) && !submitted)
      .flatMap(({ key }): [string, unknown][] => [
        [`${key}/submitted`, true],
        [`${key}/updateddate`, updateddate],
      ]),
  ),
});

/** Whether the server holds this answer's value, whoever wrote it. Cleared and absent are alike. */
export function holdsValue(answer: Answer, records: ModuleRecord[]): boolean {
  const record = records.find(({ key }) => key === answer.module);
  return record !== undefined && (record.answers[answer.field] || 0) === (answer.value || 0);
}

export const isOvertaken = (answer: Answer, record: ModuleRecord): boolean =>
  (record.editedAt[answer.field] ?? 0) > answer.at;

/** What the server's records say of an entry. Null: they give no reason why it cannot be written. */
export function judge(entry: Entry, records: ModuleRecord[]): 'done' | Refusal | null {
  if (entry.kind === 'submission') {
    const covered = records.filter(({ key }) => entry.modules.includes(key));
    if (covered.length === 0) return 'removed';
    return covered.every(({ submitted }) => submitted) ? 'done' : null;
  }
  const record = records.find(({ key }) => key === entry.module);
  if (!record) return 'removed';
  if (isOvertaken(entry, record)) return 'done';
  return record.submitted ? 'locked' : null;
}
