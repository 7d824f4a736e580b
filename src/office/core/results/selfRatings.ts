/** A tutor may also be enrolled in the module that they teach. What they say of themselves is not counted. */
import { lecturerEmailOf, parseField } from '../../../domain/lecturer';
import { paths } from '../../../domain/paths';
import type { ModuleRecord } from '../../../domain/record';
import { isInstitutional, userKeyOf } from '../../../domain/student';
import type { Context } from '../survey/context';
import { emailIn } from '../survey/records';
import { lecturersOf, type Teaching } from '../survey/teaching';

/**
 * The tutor stays among their own students, even where the record does not ask about them.
 * Otherwise they would be a group of one, and the others' figures would be withheld to protect it.
 */
function asTutor(record: ModuleRecord, key: string, teaching: Teaching): ModuleRecord {
  const lecturers = lecturersOf(teaching.get(record.modulecode), record.studentGroups ?? []);
  const name = lecturers[key];
  const answers = Object.entries(record.answers);
  return {
    ...record,
    ...(name !== undefined && { taughtBy: { ...record.taughtBy, [key]: name } }),
    answers: Object.fromEntries(answers.filter(([field]) => parseField(field).lecturerKey !== key)),
  };
}

export function selfRatingsRemover({ database, label, settings }: Context, teaching: Teaching) {
  const userKeys = new Map<string, string>();
  function mayBe(userKey: string, key: string): boolean {
    if (!userKeys.has(key)) userKeys.set(key, userKeyOf(lecturerEmailOf(key)));
    return key === userKey || userKeys.get(key) === userKey;
  }
  return async (userKey: string, records: ModuleRecord[]): Promise<ModuleRecord[]> => {
    const alike: string[] = [];
    for (const { modulecode, taughtBy } of records) {
      for (const key in taughtBy) if (mayBe(userKey, key)) alike.push(key);
      for (const { key } of teaching.get(modulecode)?.lecturers ?? [])
        if (mayBe(userKey, key)) alike.push(key);
    }
    if (alike.length === 0) return records;
    // Several addresses can share a user key. The roster says whose these records are.
    const owner = emailIn(await database.read(`${paths.roster(label)}/${userKey}`));
    const own = alike.find((key) =>
      owner ? lecturerEmailOf(key) === owner : isInstitutional(lecturerEmailOf(key), settings),
    );
    return own ? records.map((record) => asTutor(record, own, teaching)) : records;
  };
}
