/** Keeps each record's `taughtBy` in step with the teaching and with the student's groups. */
import { lecturerEmailOf, type TaughtBy } from '../../../../domain/lecturer';
import { isInstitutional, type Domains } from '../../../../domain/student';
import { keyFor, type Roster } from '../../survey/roster';
import { paths } from '../../../../domain/paths';
import { readRenamed } from '../../../../domain/record';
import { asText, childrenOf, isObject, readTexts, type Child } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { isSameValue, updateInBatches, type Changes } from '../../database/database';
import { eachStudent, readRoster } from '../../survey/records';
import { tidy } from '../../../text/words';
import { Coverage, type AnsweredAbout } from './coverage';
import { lecturersOf, readTeaching, type Teaching } from '../../survey/teaching';
import type { Message } from '../../../text/message';
import { codeOfKey } from '../../../../domain/moduleKey';

function readAnsweredAbout(fields: Record<string, unknown>): AnsweredAbout {
  const names = isObject(fields.taughtBy) ? fields.taughtBy : {};
  const renamed = readRenamed(fields);
  const keys = childrenOf(fields.aboutLecturer).map(({ key }) => renamed[key] ?? key);
  return Object.fromEntries(keys.map((key) => [key, asText(names[key])]));
}

/** What a stored record says about its lecturers. */
export function readAssignment({ key, value }: Child) {
  const fields = isObject(value) ? value : {};
  return {
    code: tidy(asText(fields.modulecode)) || codeOfKey(key),
    groups: readTexts(fields.studentGroups),
    taughtBy: fields.taughtBy ?? {},
    answeredAbout: readAnsweredAbout(fields),
  };
}

const namesModule = ({ value }: Child) =>
  isObject(value) && Boolean(value.modulecode ?? value.modulename);

export type Assignment = ReturnType<typeof readAssignment>;

/** Firebase stores nothing for an empty list, and reads it back as null. */
export const orNull = <T extends TaughtBy | string[]>(list: T): T | null =>
  Object.keys(list).length > 0 ? list : null;

/** Gives each enrolment its lecturers, and notes in `coverage` what looks like a slip. */
export class Assigner {
  readonly coverage: Coverage;

  constructor(
    readonly teaching: Teaching,
    private readonly roster: Roster,
    private readonly college: Domains,
  ) {
    this.coverage = new Coverage(teaching);
  }

  /** A tutor may be enrolled in their own module, and is not asked about themselves. */
  private withoutSelf(userKey: string, lecturers: TaughtBy): TaughtBy {
    const isSelf = (email: string) =>
      isInstitutional(email, this.college) && keyFor(email, this.roster) === userKey;
    return Object.fromEntries(
      Object.entries(lecturers).filter(([key]) => !isSelf(lecturerEmailOf(key))),
    );
  }

  assign(userKey: string, code: string, groups: string[], answered: AnsweredAbout = {}): TaughtBy {
    const all = lecturersOf(this.teaching.get(code), groups);
    const others = this.withoutSelf(userKey, all);
    this.coverage.addEnrolment(code, all, !isSameValue(all, others));
    this.coverage.addAnswers(code, all, answered);
    return others;
  }

  /** The record with the right lecturers. Nothing else in it changes, and nothing is noted. */
  withLecturers(userKey: string, record: Child): unknown {
    if (!isObject(record.value)) return record.value;
    const { code, groups } = readAssignment(record);
    const all = lecturersOf(this.teaching.get(code), groups);
    return { ...record.value, taughtBy: orNull(this.withoutSelf(userKey, all)) };
  }

  /** Notes which answers of an `earlier` record are about none of the lecturers that it has `now`. */
  noteAnswers(earlier: Child, now: unknown): void {
    const { code, groups } = readAssignment({ ...earlier, value: now });
    const all = lecturersOf(this.teaching.get(code), groups);
    this.coverage.addAnswers(code, all, readAssignment(earlier).answeredAbout);
  }
}

export interface Assignments {
  /** For each student who has a record with the wrong lecturers, the update that corrects it. */
  changes: Changes[];
  /** The codes of the modules that have students. */
  codes: Set<string>;
  warnings: Message[];
}

export async function planAssignments(context: Context, teaching: Teaching): Promise<Assignments> {
  const changes: Changes[] = [];
  const codes = new Set<string>();
  const roster = await readRoster(context.database, context.label);
  const assigner = new Assigner(teaching, roster, context.settings);
  for await (const { userKey, records } of eachStudent(context)) {
    const update: Changes = {};
    for (const record of records) {
      const { code, groups, taughtBy, answeredAbout } = readAssignment(record);
      // Writing `taughtBy` to a record that has just been removed leaves a stub. This removes it.
      const exists = namesModule(record);
      const wanted = exists ? assigner.assign(userKey, code, groups, answeredAbout) : {};
      if (!isSameValue(wanted, taughtBy)) {
        update[`${paths.record(context.label, userKey, record.key)}/taughtBy`] = orNull(wanted);
      }
      if (exists) codes.add(code);
    }
    if (Object.keys(update).length > 0) changes.push(update);
  }
  return { changes, codes, warnings: assigner.coverage.warnings() };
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
