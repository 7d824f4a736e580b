import { paths } from '../../../domain/paths';
import { readRecord, type ModuleRecord } from '../../../domain/record';
import { readSurveyWindow, type SurveyWindow } from '../../../domain/surveyWindow';
import { asText, childrenOf, ignoreSkipped, isObject, type Child } from '../../../domain/values';
import type { Context } from './context';
import { eachChild, isSameValue, listAll, type Database } from '../database/database';
import { asCounted } from './lastSubmission';

export interface StoredStudent {
  userKey: string;
  /** As stored, malformed ones included. */
  records: Child[];
}

export async function* eachStudent({
  database,
  label,
  onProgress,
}: Context): AsyncGenerator<StoredStudent> {
  let read = 0;
  for await (const { key, value } of eachChild(database, paths.surveys(label))) {
    if (++read % 100 === 0) onProgress({ step: 'read', students: read });
    yield { userKey: key, records: childrenOf(value) };
  }
}

/**
 * Edits one student's records, by key, in a transaction. `edit` sees them as they are at that
 * moment, and runs again if anyone writes to them first, so no answer is replaced unseen.
 */
export async function editRecords(
  { database, label }: Pick<Context, 'database' | 'label'>,
  userKey: string,
  edit: (records: Map<string, unknown>) => void,
): Promise<void> {
  await database.transact(paths.records(label, userKey), (current) => {
    const records = new Map(childrenOf(current).map(({ key, value }) => [key, value]));
    edit(records);
    const next = Object.fromEntries(records);
    return isSameValue(next, current) ? undefined : next;
  });
}

/** The records that the student's own page shows. */
export const wellFormed = (records: Child[], onSkipped = ignoreSkipped): ModuleRecord[] =>
  records.flatMap((record) => readRecord(record, onSkipped) ?? []);

/** A cleared rating or a blank comment is no answer. */
export const answeredFields = ({ answers }: ModuleRecord): string[] =>
  Object.keys(answers).filter((field) => answers[field] && asText(answers[field]).trim());

/** Whether the student has done anything with a record. */
export const isBegun = (record: ModuleRecord): boolean =>
  record.submitted || answeredFields(record).length > 0;

export const isAnswered = (record: Child): boolean => wellFormed([asCounted(record)]).some(isBegun);

export const emailIn = (entry: unknown): string =>
  isObject(entry) ? asText(entry.email).toLowerCase() : '';

/** Addresses by user key. */
export async function readRoster(database: Database, label: string): Promise<Map<string, string>> {
  const entries = await listAll(database, paths.roster(label));
  return new Map(entries.map(({ key, value }) => [key, emailIn(value)]));
}

export const readWindow = async ({
  database,
  label,
  settings,
}: Pick<Context, 'database' | 'label' | 'settings'>): Promise<SurveyWindow> =>
  readSurveyWindow(await database.read(paths.period(label)), settings, ignoreSkipped);
