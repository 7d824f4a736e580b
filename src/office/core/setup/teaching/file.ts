import { lecturerKeyOf } from '../../../../domain/lecturer';
import { ADDRESS, addressIn, codeProblem, MODULE_CODE } from '../enrolments/file';
import { identityOf } from '../../survey/moduleCode';
import type { Columns, InputFile } from '../../../tables/input';
import { refuseProblems } from '../../../tables/problems';
import { readTable, type Row } from '../../../tables/table';
import {
  addGroup,
  asHeads,
  headsOf,
  type ModuleTeaching,
  type Teaching,
} from '../../survey/teaching';
import { cautionFor } from '../lookalikes';
import { agreements } from '../agreements';
import { say, advice } from '../../../text/message';
import { FORBIDDEN_IN_KEY } from '../../../../domain/moduleKey';

type Name = 'code' | 'email' | 'name' | 'department' | 'headEmail' | 'group';

export const TEACHING_COLUMNS: Columns<Name> = {
  code: MODULE_CODE,
  email: {
    headings: ['Lecturer e-mail', 'Lecturer e-mail address', 'Instructor e-mail', 'Teacher e-mail'],
    fallbacks: ['E-mail', 'E-mail address'],
  },
  name: {
    headings: ['Lecturer name', 'Instructor name', 'Teacher name'],
    fallbacks: ['Lecturer', 'Instructor', 'Teacher'],
  },
  department: { headings: ['Department'], optional: true },
  headEmail: { headings: ['Head e-mail', 'Head e-mail address'], optional: true },
  group: { headings: ['Group'], optional: true },
};

const MAX_TEXT_LENGTH = 200;

/** A lecturer's address may be of any domain, as staff often have their own. */
export function addressProblem(email: string): string | null {
  if (!ADDRESS.test(email) || email.includes(',')) return `"${email}" is not an e-mail address`;
  const [forbidden] = FORBIDDEN_IN_KEY.exec(lecturerKeyOf(email)) ?? [];
  return forbidden ? `${email} has "${forbidden}", which Firebase forbids in a key` : null;
}

/** A department's heads share a cell, with semicolons between them. */
const headsIn = (cell: string) => asHeads(cell.split(';').map((part) => addressIn(part.trim())));

const problemsIn = (entry: Row<Name>) => [
  codeProblem(entry.code),
  entry.email ? addressProblem(entry.email) : "the lecturer's address is missing",
  !entry.name && "the lecturer's name is missing",
  ...headsOf(headsIn(entry.headEmail)).map(addressProblem),
  Object.values(entry).some((text) => String(text).length > MAX_TEXT_LENGTH) &&
    `a cell is over ${MAX_TEXT_LENGTH} characters`,
];

/** Gives a function that reports a row which contradicts an earlier one. */
function contradictions(allowSimilarCodes?: boolean) {
  const agreesIn = agreements<Name>();
  return (entry: Row<Name>) => {
    const { code, email, name, department } = entry;
    const agrees = agreesIn(entry);
    const head = `the head of ${department || code}`;
    return [
      agrees(
        'code',
        identityOf(code, allowSimilarCodes),
        'the module code',
        say`. ${advice('similarCodes')}`,
      ),
      agrees('name', `the name of ${email}`),
      // Students are shown only the name, so they could not tell two such lecturers apart.
      name && agrees('email', `the address of ${name} in ${code}`),
      agrees('department', `the department of ${code}`),
      agrees('department', department.toLowerCase(), "the department's name"),
      agrees('headEmail', head, head, '. Several heads go in one cell, separated by semicolons'),
    ];
  };
}

function addRow(module: ModuleTeaching, { email, name, group, department, headEmail }: Row<Name>) {
  module.department ||= department;
  if (!module.headEmail) Object.assign(module, headsIn(headEmail));
  const lecturer = module.lecturers.find((other) => other.email === email);
  if (!lecturer) {
    module.lecturers.push({ key: lecturerKeyOf(email), email, name, groups: addGroup([], group) });
  } else if (lecturer.groups.length > 0) {
    // One row with no group makes them a lecturer of the whole module.
    lecturer.groups = group ? addGroup(lecturer.groups, group) : [];
  }
}

export interface TeachingFile {
  name: string;
  teaching: Teaching;
  /** The first row of each module, by code. */
  rows: Map<string, number>;
}

/** The whole file, or an error that lists all that is wrong with it. Repeated rows count once. */
export async function readTeachingFile(
  file: InputFile,
  allowSimilarCodes?: boolean,
): Promise<TeachingFile> {
  const { rows, problems } = await readTable(file, TEACHING_COLUMNS, cautionFor(TEACHING_COLUMNS));
  const read: TeachingFile = { name: file.name, teaching: new Map(), rows: new Map() };
  const contradictionsIn = contradictions(allowSimilarCodes);
  for (const cells of rows) {
    const entry = {
      ...cells,
      email: addressIn(cells.email),
      headEmail: headsOf(headsIn(cells.headEmail)).join('; '),
    };
    const { code, row } = entry;
    for (const text of [...problemsIn(entry), ...contradictionsIn(entry)]) {
      if (text) problems.push({ row, text });
    }
    const module = read.teaching.get(code) ?? {
      code,
      department: '',
      headEmail: '',
      lecturers: [],
    };
    addRow(module, entry);
    read.teaching.set(code, module);
    if (!read.rows.has(code)) read.rows.set(code, row);
  }
  refuseProblems(file.name, problems);
  return read;
}
