/** Each of one lecturer's groups on its own, as far as that gives no other students away. */
import { byCode } from '../../text/words';
import type { ModuleLecturer } from '../survey/teaching';
import { groupBy } from './batteries';
import type { Findings } from './findings';
import { isFilled, type Form, type Response } from './form';
import { groupFindings, splitOf, type Split, type Students } from './groups';

/** It has ratings alone. In a small group, a comment's writer is too easily guessed. */
export interface GroupResult {
  name: string;
  /** Its answers about the lecturer, and about the module. */
  own: Findings;
  module: Findings;
}

interface Group {
  name: string;
  responses: Response[];
}

const folded = (name: string) => name.toLowerCase();

/**
 * Those that the teaching gives a lecturer. Where it gives nobody any, they are all that the students
 * are in. Otherwise a lecturer of the whole module has none, as the groups are their colleagues'.
 */
function namesOf(key: string, teaching: ModuleLecturer[], responses: Response[]): string[] {
  if (teaching.some(({ groups }) => groups.length > 0))
    return teaching.find((lecturer) => lecturer.key === key)?.groups ?? [];
  const all = responses.flatMap(({ groups = [] }) => groups).sort(byCode);
  return groupBy(all, folded).map(([name]) => name);
}

function groupsOf(key: string, teaching: ModuleLecturer[], all: Response[]): Group[] {
  const theirs = all.filter(({ lecturers, groups }) => groups && lecturers[key]);
  const names = theirs.length > 0 ? namesOf(key, teaching, theirs) : [];
  if (names.length < 2) return [];
  return names.toSorted(byCode).map((name) => ({
    name,
    responses: theirs.filter(({ groups }) => groups?.some((own) => folded(own) === folded(name))),
  }));
}

const ratingsOf = (name: string, split: Split, students: Students): Findings => ({
  ...groupFindings(name, split, students),
  comments: [],
});

/**
 * Gives a list for each lecturer, which is empty unless they have several groups. `split` is of the
 * module between its lecturers. One who does not get their own students' part of it gets no group's.
 */
export function resultsByGroup(
  lecturers: { key: string; hasTheirPart: boolean }[],
  teaching: ModuleLecturer[],
  responses: Response[],
  aboutLecturer: Form,
  split: Split,
): GroupResult[][] {
  const { form, minResponses } = split;
  const taught = lecturers.map(({ key, hasTheirPart }) =>
    groupsOf(key, teaching, responses).map(({ name, responses }) => ({
      name,
      onModule: new Set(hasTheirPart ? responses : []),
      onLecturer: new Set(responses.flatMap((each) => each.lecturers[key] ?? []).filter(isFilled)),
    })),
  );
  const all = taught.flat().map(({ onModule }) => onModule);
  if (all.length === 0) return [];
  const ofModule = splitOf(form, responses, all, minResponses, split);
  return lecturers.map(({ key }, place) => {
    const groups = taught[place] ?? [];
    const about = responses.flatMap((each) => each.lecturers[key] ?? []).filter(isFilled);
    const students = groups.map(({ onLecturer }) => onLecturer);
    const ofLecturer = splitOf(aboutLecturer, about, students, minResponses);
    return groups.map(({ name, onModule, onLecturer }) => ({
      name,
      own: ratingsOf(name, ofLecturer, onLecturer),
      module: ratingsOf(name, ofModule, onModule),
    }));
  });
}
