import type { Question, Section } from './questionnaire';
import type { ModuleRecord } from './record';
import type { Schedule } from './schedule';
import type { SurveyInfo } from './surveyInfo';

/** The survey as the SDK last reported it, echoed answers included. A reload paints from this. */
export interface Snapshot {
  label: string;
  clockOffset: number;
  window: Schedule;
  info?: SurveyInfo;
  questions: Question[];
  sections: Section[];
  records: ModuleRecord[];
  /** Any other step can be told from the answers. */
  isOnSubmitStep?: boolean;
  /** The first instant of the day on which it was taken. */
  day?: number | null;
}

function withNewerAnswers(record: ModuleRecord, other: ModuleRecord | undefined): ModuleRecord {
  const merged = { ...record, answers: { ...record.answers }, editedAt: { ...record.editedAt } };
  for (const [field, stamp = 0] of Object.entries(other?.editedAt ?? {})) {
    if (stamp <= (record.editedAt[field] ?? 0)) continue;
    merged.answers[field] = other?.answers[field];
    merged.editedAt[field] = stamp;
  }
  return merged;
}

/** The first snapshot, with each answer that the second has a newer copy of. */
export function mergeSnapshots(first: Snapshot, second: Snapshot | null): Snapshot {
  if (second?.label !== first.label) return first;
  const others = new Map(second.records.map((record) => [record.key, record]));
  const records = first.records.map((record) => withNewerAnswers(record, others.get(record.key)));
  return { ...first, records };
}
