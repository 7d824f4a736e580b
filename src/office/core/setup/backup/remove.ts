/** The only way in which setting up removes records. What has answers is saved first. */
import { isSameValue, writeEach } from '../../database/database';
import type { Context } from '../../survey/context';
import { questionnaireOf } from '../../survey/questionnaire';
import { editRecords, isAnswered } from '../../survey/records';
import { FORMATS, recordsIn, type Backup, type Removal } from './file';

export interface NeededBackup {
  backup: Backup;
  /** How many of its records have answers. */
  answered: number;
}

/** Stores a backup, or throws. */
export type SaveBackup = (backup: Backup, answered: number) => Promise<void>;

/** What must be saved before these records are removed. Null if none of them has answers. */
export async function backupOf(
  context: Context,
  students: Removal[],
): Promise<NeededBackup | null> {
  const answered = recordsIn(students).filter(isAnswered).length;
  if (answered === 0) return null;
  const { questions } = await questionnaireOf(context);
  const statements = Object.fromEntries(questions.map((q) => [q.fieldname, q.description]));
  const own = questions.filter(({ options, notApplicableLabel }) => options ?? notApplicableLabel);
  const backup = { format: FORMATS.plain, period: context.label, statements, students };
  if (own.length === 0) return { backup, answered };
  const answering = Object.fromEntries(
    own.map(({ fieldname, type, options, notApplicableLabel }) => [
      fieldname,
      { type, options, notApplicableLabel },
    ]),
  );
  return { backup: { ...backup, format: FORMATS.withOptions, answering }, answered };
}

/** Saves the records if any has answers, and only then gives the function that removes them. */
export async function prepareRemoval(context: Context, students: Removal[], save: SaveBackup) {
  const needed = await backupOf(context, students);
  if (needed) await save(needed.backup, needed.answered);
  return () => removeRecords(context, students);
}

/**
 * Removes each record that is still as it was read. An answer given since is in no backup, so its
 * record stays. Gives the records that stayed.
 */
export async function removeRecords(context: Context, students: Removal[]) {
  const stayed = new Map<string, string[]>();
  await writeEach(context, students, ({ userKey, records }) =>
    editRecords(context, userKey, (current) => {
      for (const { key, value } of records) {
        if (isSameValue(current.get(key), value)) current.delete(key);
      }
      stayed.set(
        userKey,
        records.map(({ key }) => key).filter((key) => current.has(key)),
      );
    }),
  );
  return [...stayed].flatMap(([userKey, keys]) => keys.map((key) => ({ userKey, key })));
}
