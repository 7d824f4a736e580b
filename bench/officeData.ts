/** The office benchmark's college: six modules a student, and two lecturers a module. */
import { lecturerKeyOf } from '../src/domain/lecturer';
import type { RestClient } from '../test/support/rest';

export const PERIOD = 'AY2020/Semester1';
const MODULE_STATEMENTS = 16;
const LECTURER_STATEMENTS = 5;
export const MODULES_EACH = 6;
export const CLASS_SIZE = 100;

const codesOf = (student: number) =>
  Array.from({ length: MODULES_EACH }, (_, m) => `EX${Math.floor(student / CLASS_SIZE)}-${m}`);

const lecturersOf = (code: string) =>
  ['a', 'b'].map((letter) => ({
    email: `${code}${letter}@college.example`.toLowerCase(),
    name: `Lecturer ${code}${letter}`,
  }));

export function questionsCsv(): string {
  const rows = (count: number, row: (n: number) => string) =>
    Array.from({ length: count }, (_, i) => row(i + 1));
  return [
    'Section,Statement,Fieldname,About',
    ...rows(MODULE_STATEMENTS, (n) => `${'ABCD'[n % 4]},Statement ${n},q${n},module`),
    ...rows(LECTURER_STATEMENTS, (n) => `E,Statement ${n} on the lecturer,t${n},lecturer`),
    'G,Any remarks?,q17,module',
  ].join('\n');
}

/** Every lecturer teaches one module, which gives the most reports. */
export function teachingCsv(students: number): string {
  const classes = Array.from({ length: students / CLASS_SIZE }, (_, c) => codesOf(c * CLASS_SIZE));
  const rows = classes.flatMap((codes, c) =>
    codes.flatMap((code) =>
      lecturersOf(code).map(({ email, name }) => `${code},${email},${name},Department ${c % 20}`),
    ),
  );
  return ['Module code,Lecturer e-mail,Lecturer name,Department', ...rows].join('\n');
}

export function enrolmentsCsv(students: number): string {
  const rows = Array.from({ length: students }, (_, s) =>
    codesOf(s).map((code) => `student.${s}@college.example,${code},Example module ${code}`),
  );
  return ['Enrolments', 'E-mail,Module code,Module name', ...rows.flat()].join('\n');
}

/** As the web app leaves it: every rating with its stamp, and a comment on one in four. */
function submittedRecord(student: number, modulecode: string) {
  const ratings = (
    prefix: string,
    count: number,
    value = (q: number) => 1 + ((student * q + q) % 5),
  ) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [prefix + (i + 1), value(i + 1)]));
  const byLecturer = (value: (name: string) => unknown) =>
    Object.fromEntries(lecturersOf(modulecode).map((l) => [lecturerKeyOf(l.email), value(l.name)]));
  const answers: Record<string, unknown> = ratings('q', MODULE_STATEMENTS);
  if (student % 4 === 0) answers.q17 = `Remark ${student}: more worked examples would help me.`;
  const editedAt = {
    ...Object.fromEntries(Object.keys(answers).map((field) => [field, 1.6e12])),
    aboutLecturer: byLecturer(() => ratings('t', LECTURER_STATEMENTS, () => 1.6e12)),
  };
  answers.aboutLecturer = byLecturer(() => ratings('t', LECTURER_STATEMENTS));
  const taughtBy = byLecturer((name) => name);
  const modulename = `Example module ${modulecode}`;
  const updateddate = '02/11/2020, 10:00:00';
  return { modulecode, modulename, taughtBy, ...answers, editedAt, submitted: true, updateddate };
}

export async function submitAll(admin: RestClient, students: number, period = PERIOD) {
  for (let first = 0; first < students; first += CLASS_SIZE) {
    const group = Array.from({ length: CLASS_SIZE }, (_, i) => first + i).map((s) => [
      `student-${s}`,
      Object.fromEntries(codesOf(s).map((code) => [code, submittedRecord(s, code)])),
    ]);
    await admin.patch(`Survey/${period}`, Object.fromEntries(group));
  }
}
