/** Keeps each record's `taughtBy` in step with the teaching and with the student's groups. */
import type { TaughtBy } from '../../../../domain/lecturer';
import { paths } from '../../../../domain/paths';
import { readTexts } from '../../../../domain/record';
import { asText, childrenOf, isObject, type Child } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { isSameValue, updateInBatches, type Changes } from '../../database/database';
import { eachStudent } from '../../survey/records';
import { codeOfKey } from '../../survey/moduleCode';
import { tidy } from '../../../text/words';
import { Coverage } from './coverage';
import { lecturersOf, readTeaching, type Teaching } from '../../survey/teaching';

/** What a stored record says about its lecturers. */
export function readAssignment({ key, value }: Child) {
  const fields = isObject(value) ? value : {};
  return {
    code: tidy(asText(fields.modulecode)) || codeOfKey(key),
    groups: readTexts(fields.studentGroups),
    taughtBy: fields.taughtBy ?? {},
    answeredAbout: childrenOf(fields.aboutLecturer).map((lecturer) => lecturer.key),
  };
}

const namesModule = ({ value }: Child) =>
  isObject(value) && Boolean(value.modulecode ?? value.modulename);

export type Assignment = ReturnType<typeof readAssignment>;

/** Firebase stores nothing for an empty list, and reads it back as null. */
export const orNull = <T extends TaughtBy | string[]>(list: T): T | null =>
  Object.keys(list).length > 0 ? list : null;

/** The record with the right lecturers. Nothing else in it changes. */
export function withLecturers(teaching: Teaching, record: Child): unknown {
  if (!isObject(record.value)) return record.value;
  const { code, groups } = readAssignment(record);
  return { ...record.value, taughtBy: orNull(lecturersOf(teaching.get(code), groups)) };
}

export interface Assignments {
  /** For each student who has a record with the wrong lecturers, the update that corrects it. */
  changes: Changes[];
  /** The codes of the modules that have students. */
  codes: Set<string>;
  warnings: string[];
}

export async function planAssignments(context: Context, teaching: Teaching): Promise<Assignments> {
  const changes: Changes[] = [];
  const codes = new Set<string>();
  const coverage = new Coverage(teaching);
  for await (const { userKey, records } of eachStudent(context)) {
    const update: Changes = {};
    for (const record of records) {
      const { code, groups, taughtBy, answeredAbout } = readAssignment(record);
      // Writing `taughtBy` to a record that has just been removed leaves a stub. This removes it.
      const exists = namesModule(record);
      const wanted = exists ? lecturersOf(teaching.get(code), groups) : {};
      if (!isSameValue(wanted, taughtBy)) {
        update[`${paths.record(context.label, userKey, record.key)}/taughtBy`] = orNull(wanted);
      }
      if (!exists) continue;
      codes.add(code);
      coverage.add(code, wanted, answeredAbout);
    }
    if (Object.keys(update).length > 0) changes.push(update);
  }
  return { changes, codes, warnings: coverage.warnings() };
}

/**
 * Gives every record the stored teaching's lecturers. It writes only `taughtBy`, which students
 * cannot write. Another import may change groups or teaching meanwhile, so it looks again until it
 * finds nothing to correct.
 */
export async function assignLecturers(context: Context): Promise<void> {
  for (;;) {
    const teaching = await readTeaching(context.database, context.label);
    const { changes } = await planAssignments(context, teaching);
    if (changes.length === 0) return;
    await updateInBatches(context.database, changes);
  }
}
