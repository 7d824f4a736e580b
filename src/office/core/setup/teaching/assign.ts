/** What a record takes from its module: the student's lecturers, and the module's forms and dates. */
import { lecturerEmailOf, type TaughtBy } from '../../../../domain/lecturer';
import type { Settings } from '../../../../domain/settings';
import { isInstitutional } from '../../../../domain/student';
import { keyFor, type Roster } from '../../survey/roster';
import { readRenamed } from '../../../../domain/record';
import { asText, childrenOf, isObject, readTexts, type Child } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { isSameValue, type Changes } from '../../database/database';
import { tidy } from '../../../text/words';
import { Coverage, type AnsweredAbout } from './coverage';
import { lecturersOf, readTeaching, type Teaching } from '../../survey/teaching';
import { readModuleDetails } from '../../survey/modules';
import type { Modules } from '../forms';
import { COPIED_FIELDS, copiesOf, type Copies } from '../modules/copies';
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

export type Assignment = ReturnType<typeof readAssignment>;

/** Firebase stores nothing for an empty list, and reads it back as null. */
export const orNull = <T extends TaughtBy | string[]>(list: T): T | null =>
  Object.keys(list).length > 0 ? list : null;

/** Each field that follows the module, with null where it must not be stored. */
export const assigned = (taughtBy: TaughtBy, copies: Copies): Changes => ({
  taughtBy: orNull(taughtBy),
  ...Object.fromEntries(COPIED_FIELDS.map((field) => [field, copies[field] ?? null])),
});

/** All that records follow. */
export interface Offered {
  teaching: Teaching;
  modules: Modules;
}

export async function readOffered({ database, label }: Context): Promise<Offered> {
  const [teaching, modules] = await Promise.all([
    readTeaching(database, label),
    readModuleDetails(database, label),
  ]);
  return { teaching, modules };
}

export const isSameOffered = (a: Offered, b: Offered): boolean =>
  JSON.stringify([...a.teaching, ...a.modules]) === JSON.stringify([...b.teaching, ...b.modules]);

/** Gives each enrolment its lecturers, forms and dates, and notes in `coverage` what looks like a slip. */
export class Assigner {
  readonly coverage: Coverage;
  private readonly teaching: Teaching;
  private readonly copies: Map<string, Copies>;

  constructor(
    { teaching, modules }: Offered,
    private readonly roster: Roster,
    private readonly college: Settings,
  ) {
    this.teaching = teaching;
    this.coverage = new Coverage(teaching);
    this.copies = new Map(Array.from(modules, ([code, m]) => [code, copiesOf(m, college)]));
  }

  copiesFor(code: string): Copies {
    return this.copies.get(code) ?? {};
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

  /** The record with the right lecturers, forms and dates. Nothing else in it changes, and nothing is noted. */
  inStep(userKey: string, record: Child): unknown {
    if (!isObject(record.value)) return record.value;
    const { code, groups } = readAssignment(record);
    const all = lecturersOf(this.teaching.get(code), groups);
    return { ...record.value, ...assigned(this.withoutSelf(userKey, all), this.copiesFor(code)) };
  }

  /** Notes which answers of an `earlier` record are about none of the lecturers that it has `now`. */
  noteAnswers(earlier: Child, now: unknown): void {
    const { code, groups } = readAssignment({ ...earlier, value: now });
    const all = lecturersOf(this.teaching.get(code), groups);
    this.coverage.addAnswers(code, all, readAssignment(earlier).answeredAbout);
  }
}
