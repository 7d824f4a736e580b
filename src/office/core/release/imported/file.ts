/** Reads ratings in the layout of `export responses`: a row for each response, a column for each statement. */
import {
  isAboutLecturer,
  isComment,
  NOT_APPLICABLE,
  type Question,
} from '../../../../domain/questionnaire';
import { optionsOf } from '../../../../domain/questionTypes';
import { essence } from '../../../tables/header';
import type { Caution, Column, Columns, InputFile } from '../../../tables/input';
import type { Problem } from '../../../tables/problems';
import { readTable, type Row } from '../../../tables/table';
import { Failure } from '../../../text/failure';
import { advice, say, type Message } from '../../../text/message';
import { counted, quoted } from '../../../text/words';
import { notApplicableOf } from '../../results/form';
import { ratingKey } from '../../results/lines';
import { agreements } from '../../setup/agreements';
import { addressIn, codeProblem, MODULE_CODE } from '../../setup/enrolments/file';
import { addressProblem, TEACHING_COLUMNS } from '../../setup/teaching/file';
import { identityOf } from '../../survey/moduleCode';

type Name = 'code' | 'name' | 'email' | 'lecturer' | 'otherCodes' | 'note';

export interface ResponseRow extends Row<Exclude<Name, 'otherCodes' | 'note'>> {
  otherCodes: string[];
  /** It stands for responses that the export did not show, and has none itself. */
  isWithheld: boolean;
  isProvisional: boolean;
  /** By fieldname. */
  answers: Record<string, number>;
}

export interface ResponsesFile {
  /** The questions that have a column. */
  statements: Question[];
  rows: ResponseRow[];
  problems: Problem[];
}

const statementsIn = (questions: Question[]) => questions.filter((each) => !isComment(each));

/** A statement's column is headed by its fieldname, or by its words if no other has the same. */
export function resultsColumns(questions: Question[]): Columns<Name> {
  function columnOf({ fieldname, description }: Question): Column {
    const alike = questions.filter((other) => essence(other.description) === essence(description));
    return {
      headings: [fieldname],
      fallbacks: alike.length === 1 ? [description] : [],
      optional: true,
    };
  }
  return {
    code: MODULE_CODE,
    name: {
      headings: ['Module name', 'Module title', 'Course name', 'Course title'],
      optional: true,
    },
    // A bare "E-mail" would more likely be the student's.
    email: { headings: ['Lecturer', ...TEACHING_COLUMNS.email.headings], optional: true },
    lecturer: { headings: TEACHING_COLUMNS.name.headings, optional: true },
    otherCodes: { headings: ['Other codes'], optional: true },
    note: { headings: ['Note'], optional: true },
    ...Object.fromEntries(statementsIn(questions).map((each) => [ratingKey(each), columnOf(each)])),
  };
}

const caution: Caution = (heading) => {
  if (/^q\d+$/.test(heading)) return 'No question with options has that fieldname in this period';
  if (/lecturer|instr|teacher/.test(heading))
    return say`It may have the lecturers' addresses. ${advice('nameHeading', 'Lecturer')}`;
  return /semester|^term|year|period/.test(heading)
    ? 'Every row goes into this one period'
    : undefined;
};

/** An option's position or words, or "N/A". Undefined for anything else, as a 0 may be a rating. */
function answerIn(cell: string, question: Question, scale: readonly string[]) {
  const options = optionsOf(question, scale);
  const isCell = (words: string) => words.toLowerCase() === cell.toLowerCase();
  if (question.notApplicable && ['N/A', 'NA', notApplicableOf(question)].some(isCell))
    return NOT_APPLICABLE;
  const position = Number.isInteger(Number(cell)) ? Number(cell) : options.findIndex(isCell) + 1;
  return position >= 1 && position <= options.length ? position : undefined;
}

/** An export puts an apostrophe before text that a spreadsheet would take for a formula. */
const unescaped = (cell: string) => cell.replace(/^'(?=[=+@-])/, '');

export async function readResponsesFile(
  file: InputFile,
  questions: Question[],
  { scale, allowSimilarCodes }: { scale: readonly string[]; allowSimilarCodes?: boolean },
): Promise<ResponsesFile> {
  const { rows, problems, found } = await readTable(file, resultsColumns(questions), caution);
  const all = statementsIn(questions);
  const statements = all.filter((each) => found.includes(ratingKey(each) as Name));
  if (statements.length === 0 && rows.length > 0) {
    throw new Error(
      `${file.name} has no column for any statement. Each is headed by its fieldname: ${quoted(all.map(({ fieldname }) => fieldname))}. Nothing was written.`,
    );
  }
  const ratesLecturers = (cells: Row<Name>) =>
    statements.some((each) => isAboutLecturer(each) && cells[ratingKey(each) as Name]);
  if (!found.includes('email') && rows.some(ratesLecturers)) {
    throw new Failure(
      say`${file.name} rates lecturers, and has no column with their addresses. ${advice('nameHeading', 'Lecturer')}.`,
    );
  }
  const hasMore = (cells: Row<Name>) => found.some((name) => name !== 'code' && cells[name]);
  const knownCodes = new Set(rows.filter(hasMore).map(({ code }) => code));
  const agreesIn = agreements<Name>();

  function read(cells: Row<Name>): ResponseRow {
    const [code, name, email] = [
      unescaped(cells.code),
      unescaped(cells.name),
      addressIn(cells.email),
    ];
    const given = statements.flatMap((question) => {
      const cell = cells[ratingKey(question) as Name];
      return cell ? { question, cell, answer: answerIn(cell, question, scale) } : [];
    });
    const [bad, ...moreBad] = given.filter(({ answer }) => answer === undefined);
    const more = moreBad.length > 0 ? `, and so for ${counted(moreBad.length, 'more cell')}` : '';
    const agrees = agreesIn({ ...cells, code, name, email });
    const wrong: (Message | false | null | undefined)[] = [
      codeProblem(code),
      code &&
        !knownCodes.has(cells.code) &&
        `it has only "${code}", and no row rates such a module`,
      agrees(
        'code',
        identityOf(code, allowSimilarCodes),
        'the module code',
        say`. ${advice('similarCodes')}`,
      ),
      agrees('name', `the name of ${code}`),
      email && (addressProblem(email) ?? agrees('lecturer', `the name of ${email}`)),
      !email && ratesLecturers(cells) && 'it rates a lecturer, whose address is missing',
      bad &&
        `${bad.question.fieldname} is "${bad.cell}", but must be empty, a number from 1 to ${optionsOf(bad.question, scale).length}${bad.question.notApplicable ? ', N/A' : ''} or an option's words${more}`,
    ];
    for (const text of wrong) if (text) problems.push({ row: cells.row, text });
    return {
      ...{ row: cells.row, code, name, email, lecturer: cells.lecturer },
      otherCodes: unescaped(cells.otherCodes).split(/ ?; ?/).filter(Boolean),
      isWithheld: given.length === 0 && cells.note.startsWith('withheld'),
      isProvisional: cells.note.includes('provisional'),
      answers: Object.fromEntries(
        given.map(({ question, answer = 0 }) => [question.fieldname, answer]),
      ),
    };
  }
  return { statements, rows: rows.map(read), problems };
}
