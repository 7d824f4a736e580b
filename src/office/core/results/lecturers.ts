import { lecturerEmailOf } from '../../../domain/lecturer';
import type { ModuleLecturer } from '../survey/teaching';
import { resultsByGroup, type GroupResult } from './byGroup';
import { findingsOf, type Findings } from './findings';
import { isFilled, type FilledForm, type Form, type Response } from './form';
import { groupFindings, splitOf, substituteFindings } from './groups';
import type { ModuleTally, Participation } from './tally';

/** One lecturer in one module. The participation is that of their own students. */
export interface LecturerResult extends Participation {
  email: string;
  name: string;
  /** The answers about the lecturer. */
  own: Findings;
  /** Their students' answers about the module. Null if they teach all of its students. */
  groups: Findings | null;
  /** The ratings that they get in place of `groups`, where those are withheld to protect others. */
  substitute: Findings | null;
  /** Only where they have several groups. */
  byGroup?: GroupResult[];
}

export interface Forms {
  aboutModule: Form;
  aboutLecturer: Form;
}

/** The ids of the findings about a lecturer, and of their groups' about the module. */
export const lecturerId = (code: string, key: string) => `${code}\n${key}`;
export const groupsId = (code: string, key: string) => `${lecturerId(code, key)}\ngroups`;
export const moduleCodeIn = (id: string) => id.replace(/\n.*/s, '');

/** `teaching` says who has which groups. Without it, nobody gets figures for each. */
export function lecturerResults(
  { code, enrolled, kept, lecturers }: ModuleTally<Response>,
  { aboutModule, aboutLecturer }: Forms,
  minResponses: number,
  teaching?: ModuleLecturer[],
): LecturerResult[] {
  const taught = lecturers.map((lecturer) => ({
    ...lecturer,
    students: new Set<FilledForm>(kept.filter((response) => response.lecturers[lecturer.key])),
    hasAll: lecturer.enrolled === enrolled,
  }));
  const groups = taught.filter(({ hasAll }) => !hasAll).map(({ students }) => students);
  const split = splitOf(aboutModule, kept, groups, minResponses);
  const readers = taught.map(({ key, students, hasAll }) => ({
    key,
    hasTheirPart: hasAll || split.apart.includes(students),
  }));
  const byGroup = teaching ? resultsByGroup(readers, teaching, kept, aboutLecturer, split) : [];
  return taught.map(({ key, students, hasAll, ...lecturer }, place) => {
    const about = kept.flatMap((response) => response.lecturers[key] ?? []).filter(isFilled);
    return {
      ...lecturer,
      email: lecturerEmailOf(key),
      own: findingsOf(lecturerId(code, key), aboutLecturer, about, minResponses),
      groups: hasAll ? null : groupFindings(groupsId(code, key), split, students),
      substitute: hasAll ? null : substituteFindings(code, split, students),
      ...(byGroup[place]?.[0] && { byGroup: byGroup[place] }),
    };
  });
}
