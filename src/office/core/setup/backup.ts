/** The only way in which the office removes records, and the way to put them back. */
import * as v from 'valibot';
import { isPeriodLabel } from '../../../domain/academicPeriod';
import { childrenOf, isObject } from '../../../domain/values';
import type { Context } from '../survey/context';
import { isSameValue, writeEach } from '../database/database';
import { editRecords, isAnswered, readRoster } from '../survey/records';
import { addToRoster, claimKey } from '../survey/roster';
import { withLecturers } from './teaching/assign';
import { readTeaching } from '../survey/teaching';
import { counted, formatNumber } from '../../text/words';
import { change } from '../survey/change';
import { fingerprintOf } from '../database/fingerprint';
import { requirePeriod } from '../survey/labels';

const FORMAT = 'module-survey-backup-1';

const KEY = v.pipe(v.string(), v.regex(/^[^.#$[\]/]+$/));

const REMOVED = v.object({
  userKey: KEY,
  /** From the roster. Empty if the student is not on it. */
  email: v.string(),
  /** Each record's key, and its value as it was stored. */
  records: v.array(v.object({ key: KEY, value: v.unknown() })),
});

const BACKUP = v.object({
  format: v.literal(FORMAT),
  period: v.pipe(v.string(), v.check(isPeriodLabel)),
  students: v.array(REMOVED),
});

export type Removal = v.InferOutput<typeof REMOVED>;
export type Backup = v.InferOutput<typeof BACKUP>;

/** Stores a backup, or throws. `answered` is how many of its records have answers. */
export type SaveBackup = (backup: Backup, answered: number) => Promise<void>;

export const recordsIn = (students: Removal[]) => students.flatMap(({ records }) => records);

/** What must be saved before these records are removed. Null if none of them has answers. */
export function backupOf(period: string, students: Removal[]) {
  const answered = recordsIn(students).filter(isAnswered).length;
  const backup: Backup = { format: FORMAT, period, students };
  return answered > 0 ? { backup, answered } : null;
}

export const backupName = (now: number): string =>
  `removed-${new Date(now).toISOString().slice(0, 10)}-${crypto.randomUUID().slice(0, 8)}.json`;

/** Saves the records if any has answers, and only then gives the function that removes them. */
export async function prepareRemoval(context: Context, students: Removal[], save: SaveBackup) {
  const needed = backupOf(context.label, students);
  if (needed) await save(needed.backup, needed.answered);
  return () => removeRecords(context, students);
}

/**
 * Removes each record that is still as it was read. An answer given since is in no backup, so its
 * record stays. Gives the records that stayed.
 */
async function removeRecords(context: Context, students: Removal[]) {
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

export function readBackup(name: string, bytes: Uint8Array): Backup {
  try {
    return v.parse(BACKUP, JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch (cause) {
    throw new Error(`${name} is not a whole backup made by module-survey. Nothing was written.`, {
      cause,
    });
  }
}

/** `current`, with whatever it lacks taken from `saved`. */
function fillGaps(current: unknown, saved: unknown): unknown {
  if (!isObject(current) || !isObject(saved)) return current ?? saved;
  const keys = [...childrenOf(saved), ...childrenOf(current)].map(({ key }) => key);
  return Object.fromEntries(keys.map((key) => [key, fillGaps(current[key], saved[key])]));
}

/**
 * What a record becomes. Nothing that the student has done since is
 * replaced, and a record that they are working on is not submitted for them.
 */
function restored(current: unknown, saved: unknown): unknown {
  if (!isObject(current) || !isObject(saved)) return current ?? saved;
  if (current.submitted === true) return current;
  const { submitted = null, updateddate = null, ...answers } = saved;
  // The groups are the latest import's. Filling gaps in their list would mix two imports.
  const studentGroups = current.studentGroups ?? saved.studentGroups ?? null;
  const filled = { ...(fillGaps(current, answers) as object), studentGroups };
  return isAnswered({ key: '', value: current }) ? filled : { ...filled, submitted, updateddate };
}

async function putBack(context: Context, backup: Backup): Promise<number> {
  const { database, label } = context;
  const roster = await readRoster(database, label);
  // Another address may have been given a student's key since the backup.
  const students = backup.students.map((student) =>
    student.email ? { ...student, userKey: claimKey(student.email, roster) } : student,
  );
  const named = students.filter(({ email }) => email);
  await addToRoster(context, new Map(named.map((s) => [s.userKey, s.email])));
  const teaching = await readTeaching(database, label);
  const changed = new Map<string, number>();
  await writeEach(context, students, ({ userKey, records }) =>
    editRecords(context, userKey, (current) => {
      const before = new Map(current);
      for (const { key, value } of records) {
        current.set(key, withLecturers(teaching, { key, value: restored(before.get(key), value) }));
      }
      const differing = records.filter(
        ({ key }) => !isSameValue(before.get(key), current.get(key)),
      );
      changed.set(userKey, differing.length);
    }),
  );
  return [...changed.values()].reduce((sum, count) => sum + count, 0);
}

/** Puts the records back into their own period, and says how many. A second run changes nothing. */
export async function restoreBackup(given: Context, backup: Backup): Promise<string[]> {
  const context = { ...given, label: backup.period };
  await requirePeriod(context);
  const total = recordsIn(backup.students).length;
  const records = counted(total, 'record');
  const entry = `Restored a backup of ${records}`;
  const source = fingerprintOf(backup.students);
  const changed = await change(context, { action: 'restore', entry, source }, () =>
    putBack(context, backup),
  );
  return [
    `Restored ${formatNumber(changed)} of ${records} into ${backup.period}.`,
    ...(changed < total
      ? ['The others are already there, or have been submitted again since.']
      : []),
  ];
}
