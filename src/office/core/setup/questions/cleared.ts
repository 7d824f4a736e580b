/**
 * A cleared answer keeps its stamp, so that an older one from another device cannot bring it back.
 * When its field gets another question it must go with its own, or it would overtake the wrong answers.
 */
import { parseField } from '../../../../domain/lecturer';
import { placed, questionOf, wordingOf } from '../../../../domain/placement';
import type { Question } from '../../../../domain/questionnaire';
import type { ModuleRecord } from '../../../../domain/record';
import { isObject } from '../../../../domain/values';
import { writeEach, type Changes, type Database } from '../../database/database';

/** A record's cleared answers, in fields that are about to change their meaning. */
export interface Cleared {
  path: string;
  record: ModuleRecord;
  fields: string[];
}

/** Empties the fields, and puts each answer where `after` has its question, if it does. */
export function moveCleared(
  { path, record, fields }: Cleared,
  before: Question[],
  after: Question[],
): Changes {
  const { answers, editedAt, storedUnder, forms } = record;
  const changes: Changes = {};
  const write = (field: string, value: unknown = null, stamp: number | null = null) => {
    changes[`${path}/${field}`] = value;
    changes[`${path}/editedAt/${field}`] = stamp;
  };
  for (const field of fields) {
    write(field);
    write(storedUnder?.[field] ?? field);
    changes[`${path}/commentFor/${parseField(field).fieldname}`] = null;
  }
  for (const field of fields) {
    const [question, value = 0] = [questionOf(field, before), answers[field]];
    const answer = question && { field, value, question: wordingOf(question, before) };
    const to = answer && placed(answer, after, forms)?.field;
    if (to && (fields.includes(to) || !(to in answers))) write(to, value, editedAt[field]);
  }
  return changes;
}

/** If an import of enrolments removed one of these records meanwhile, the move has left a part of it behind. */
export async function removeRemnants(database: Database, moved: Cleared[]): Promise<void> {
  await writeEach({ onProgress: () => undefined }, moved, ({ path }) =>
    database.transact(path, (now) => (isObject(now) && now.modulecode ? undefined : null)),
  );
}
