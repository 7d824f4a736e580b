import { isAboutLecturer, type Question } from './questionnaire';

export interface Lecturer {
  key: string;
  name: string;
}

/** A record's lecturers: their names by key. */
export type TaughtBy = Record<string, string>;

/** Firebase forbids a dot in a key, and an address has no comma, so this can be undone. */
export const lecturerKeyOf = (email: string): string => email.toLowerCase().replaceAll('.', ',');
export const lecturerEmailOf = (key: string): string => key.replaceAll(',', '.');

/** A report asks for millions of these, and a text that is made anew is slow to use as a key. */
const fields = new Map<string, Map<string, string>>();

/** Where, below its record, an answer about a lecturer is stored. */
export function lecturerField(lecturerKey: string, fieldname: string): string {
  const known = fields.get(lecturerKey)?.get(fieldname);
  if (known) return known;
  const field = `aboutLecturer/${lecturerKey}/${fieldname}`;
  fields.set(lecturerKey, new Map(fields.get(lecturerKey)).set(fieldname, field));
  return field;
}

/** The parts of an answer's field. Only an answer about a lecturer has a `lecturerKey`. */
export function parseField(field: string): { fieldname: string; lecturerKey?: string } {
  const [, lecturerKey, fieldname = field] = field.split('/');
  return { fieldname, lecturerKey };
}

/** Lecturers' present keys, by their keys before a change of address. */
export type Renamed = Partial<Record<string, string>>;

export function presentField(field: string, renamed?: Renamed): string {
  const { fieldname, lecturerKey = '' } = parseField(field);
  const present = renamed?.[lecturerKey];
  return present ? lecturerField(present, fieldname) : field;
}

/** A question as it is put to one student in one module. */
export interface AskedQuestion extends Question {
  /** The answer's key in `ModuleRecord.answers`. */
  field: string;
  lecturer?: Lecturer;
}

/**
 * What a student with these lecturers is asked, in order. Consecutive questions about the lecturer
 * stay together: all of them for the first lecturer, then all of them for the next.
 */
export function askedOf(questions: Question[], taughtBy: TaughtBy = {}): AskedQuestion[] {
  const lecturers = Object.entries(taughtBy)
    .map(([key, name]) => ({ key, name }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const runs: Question[][] = [];
  for (const question of questions) {
    const last = runs.at(-1)?.[0];
    const continues = last && last.about === question.about && last.section === question.section;
    if (continues) runs.at(-1)?.push(question);
    else runs.push([question]);
  }
  return runs.flatMap((run): AskedQuestion[] =>
    run.some(isAboutLecturer)
      ? lecturers.flatMap((lecturer) =>
          run.map((q) => ({ ...q, lecturer, field: lecturerField(lecturer.key, q.fieldname) })),
        )
      : run.map((q) => ({ ...q, field: q.fieldname })),
  );
}
