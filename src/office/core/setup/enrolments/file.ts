import { domainsOf, isInstitutional, userKeyOf, type Domains } from '../../../../domain/student';
import type { Column, Columns, InputFile } from '../../../tables/input';
import { refuseProblems } from '../../../tables/problems';
import { readTable, type Row } from '../../../tables/table';
import { plainNumber } from '../../survey/roster';
import { addGroup } from '../../survey/teaching';
import { identityOf } from '../../survey/moduleCode';
import { cautionFor } from '../lookalikes';
import { type Message, say, advice } from '../../../text/message';
import { FORBIDDEN_IN_KEY } from '../../../../domain/moduleKey';

export interface Module {
  code: string;
  name: string;
  /** The first row that has the module. */
  row: number;
}

export interface Student {
  email: string;
  number?: string;
  /** The first row that has the address. */
  row: number;
  /** By code. */
  modules: Map<string, Module>;
  /** By module code. Null if the file names no group at all, which leaves the stored ones alone. */
  groups: Map<string, string[]> | null;
}

/** Students by address, or after `assignKeys` by the key of their records. */
export type Enrolments = Map<string, Student>;

type Name = 'email' | 'code' | 'name' | 'group' | 'number';

export interface EnrolmentOptions {
  /** The code and name for every row of a one-class list. */
  module?: string;
  name?: string;
  allowSimilarCodes?: boolean;
}

export const MODULE_CODE: Column = {
  headings: ['Module code', 'Course code', 'Subject code', 'Code'],
  fallbacks: ['Module ID', 'Course ID'],
  // Some systems split MATH 101 into a subject code and a course number.
  resembles: (heading) => /^(module|course|catalog|catalogue)(number|num|nbr|no)$/.test(heading),
};

const ONE_CLASS = advice('oneClass');

export const enrolmentColumns = ({ module, name }: EnrolmentOptions): Columns<Name> => ({
  email: {
    headings: ['E-mail', 'E-mail address', 'Student e-mail', 'Student e-mail address'],
    resembles: (heading, texts) =>
      /student|learner/.test(heading) && (texts.find(Boolean) ?? '').includes('@'),
    looksLike: /@/,
  },
  code: {
    ...MODULE_CODE,
    given: module,
    hint: ONE_CLASS,
  },
  name: {
    headings: ['Module name', 'Module title', 'Course name', 'Course title', 'Subject name'],
    given: name,
    hint: ONE_CLASS,
  },
  group: { headings: ['Group'], optional: true },
  number: { headings: ['Student number'], optional: true },
});

const MAX_CODE_LENGTH = 100;
const MAX_NAME_LENGTH = 200;
export const ADDRESS = /^[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[^\s@]+$/;

/** The address in a cell, which a mail program may have written as `Ann Lee <ann@…>`. */
export const addressIn = (cell: string): string =>
  cell
    .replace(/^[^<>@]*<([^<>]*)>[,;]?$/, '$1')
    .replace(/^mailto:/i, '')
    .toLowerCase();

export function addressProblem(email: string, college: Domains): string | null {
  if (!email) return 'the e-mail address is missing';
  if (!ADDRESS.test(email)) return `"${email}" is not an e-mail address`;
  if (!isInstitutional(email, college))
    return `${email} is not an address at ${domainsOf(college).join(' or ')}`;
  const [forbidden] = FORBIDDEN_IN_KEY.exec(userKeyOf(email)) ?? [];
  return forbidden ? `${email} has "${forbidden}", which Firebase forbids in a key` : null;
}

export function codeProblem(code: string): string | null {
  if (!code) return 'the module code is missing';
  if (code.length > MAX_CODE_LENGTH) return `the module code is over ${MAX_CODE_LENGTH} characters`;
  return null;
}

function nameProblem(name: string, college: Domains): string | null {
  if (!name) return 'the module name is missing';
  if (domainsOf(college).some((domain) => name.toLowerCase().includes(`@${domain}`))) {
    return 'the module name has an address in it. Look for a stray quotation mark';
  }
  if (name.length > MAX_NAME_LENGTH) return `the module name is over ${MAX_NAME_LENGTH} characters`;
  return null;
}

/** One module is written one way throughout, or its results would be split or misnamed. */
function moduleClash({ code, name }: Module, first: Row<Name>): Message | null {
  if (code !== first.code) {
    return say`the module code "${code}" is "${first.code}" in row ${first.row}. ${advice('similarCodes')}`;
  }
  if (!name || !first.name || name === first.name) return null;
  return `${code} is named "${name}", but "${first.name}" in row ${first.row}`;
}

/** Exports put "n/a", "-" or 0 for a student who has no number yet. */
const isStudentNumber = (text: string) => /[^\P{N}0]/u.test(text);

/** Gives a function that reports a row whose number or address an earlier row paired otherwise. */
function numberClashes() {
  const byNumber = new Map<string, Row<Name>>();
  const byAddress = new Map<string, Row<Name>>();
  return (entry: Row<Name>, email: string): string | null => {
    const { number } = entry;
    if (!isStudentNumber(number)) return null;
    if (number.length > MAX_CODE_LENGTH)
      return `the student number is over ${MAX_CODE_LENGTH} characters`;
    const sameNumber = byNumber.get(plainNumber(number)) ?? entry;
    const sameAddress = byAddress.get(email) ?? entry;
    byNumber.set(plainNumber(number), sameNumber);
    byAddress.set(email, sameAddress);
    if (addressIn(sameNumber.email) !== email) {
      return `student number ${number} is ${email}, but ${addressIn(sameNumber.email)} in row ${sameNumber.row}`;
    }
    if (plainNumber(sameAddress.number) === plainNumber(number)) return null;
    return `${email} has student number ${number}, but ${sameAddress.number} in row ${sameAddress.row}`;
  };
}

/** The whole file, or an error that lists all that is wrong with it. Repeated rows count once. */
export async function readEnrolments(
  file: InputFile,
  college: Domains,
  options: EnrolmentOptions = {},
): Promise<Enrolments> {
  const columns = enrolmentColumns(options);
  const { rows, problems } = await readTable(file, columns, cautionFor(columns));
  const students: Enrolments = new Map();
  const hasGroups = rows.some(({ group }) => group);
  const firstRows = new Map<string, Row<Name>>();
  const numberClash = numberClashes();

  for (const entry of rows) {
    const { row, code, name } = entry;
    const email = addressIn(entry.email);
    const identity = identityOf(code, options.allowSimilarCodes);
    const first = firstRows.get(identity) ?? entry;
    if (code) firstRows.set(identity, first);
    const wrongAddress = addressProblem(email, college);
    const found = [
      wrongAddress,
      codeProblem(code),
      nameProblem(name, college),
      moduleClash(entry, first),
    ];

    if (!wrongAddress) {
      const student: Student = students.get(email) ?? {
        email,
        row,
        modules: new Map(),
        groups: hasGroups ? new Map() : null,
      };
      students.set(email, student);
      if (isStudentNumber(entry.number)) student.number ??= entry.number;
      found.push(numberClash(entry, email));
      student.modules.set(code, first);
      student.groups?.set(code, addGroup(student.groups.get(code) ?? [], entry.group));
    }
    for (const text of found) if (text) problems.push({ row, text });
  }
  refuseProblems(file.name, problems);
  return students;
}
