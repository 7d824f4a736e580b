/** The lines of each export, for a module and for one of its lecturers. */
import { NOT_APPLICABLE, SCALE, type Question } from '../../../domain/questionnaire';
import { rounded } from '../../text/words';
import { isWithheld, type Findings, type StatementResult } from './findings';
import type { LecturerResult } from './lecturers';
import type { ModuleResult, Results } from './results';
import { pool, statisticsOf, sum } from './statistics';

/** Cells by column. `withheld` and `protectsOthers` become the note. */
export type Line = Record<string, string | number | boolean | null | undefined>;

export const COUNT_COLUMNS = SCALE.map((_, index) => `count${index + 1}`);

/** Not the fieldname, which may be "note" or "lecturer". */
export const ratingKey = (column: number): string => `rating${column}`;

const figure = (value: number | null = null) => (value === null ? null : rounded(value, 4));

function summaryLine({ question, counts, notApplicable, protectsOthers }: StatementResult): Line {
  const { n, mean, median, sd, interval } = statisticsOf(counts);
  const names = { fieldname: question.fieldname, statement: question.description };
  if (n === 0) {
    return { ...names, withheld: true, protectsOthers, notapplicable: notApplicable || null };
  }
  return {
    ...names,
    ...Object.fromEntries(COUNT_COLUMNS.map((name, index) => [name, counts[index]])),
    n,
    mean: figure(mean),
    median,
    sd: figure(sd),
    low: figure(interval?.low),
    high: figure(interval?.high),
    notapplicable: question.notApplicable ? notApplicable : null,
  };
}

/** A student may have rated several lecturers, so ratings of more than one give no t interval. */
function pooledLine(question: Question, parts: StatementResult[]): Line {
  const counts = pool(parts.map((part) => part.counts));
  const notApplicable = sum(parts.map((part) => part.notApplicable));
  const line = summaryLine({ question, counts, notApplicable });
  const rated = parts.filter((part) => sum(part.counts) > 0);
  return rated.length > 1 ? { ...line, low: null, high: null } : line;
}

function summaryLines(all: Findings[], { statements }: Results): Line[] {
  const results = all.flatMap((findings) => findings.statements);
  return statements.map((question) => {
    const parts = results.filter((result) => result.question === question);
    return parts.length === 1 && parts[0] ? summaryLine(parts[0]) : pooledLine(question, parts);
  });
}

const ratingCell = (answer: number) => (answer === NOT_APPLICABLE ? 'N/A' : answer || null);

const responseLines = (findings: Findings): Line[] =>
  isWithheld(findings)
    ? [{ withheld: true }]
    : findings.ratings.map((row) =>
        Object.fromEntries(row.map((answer, column) => [ratingKey(column), ratingCell(answer)])),
      );

const commentLines = (findings: Findings, protectsOthers = false): Line[] =>
  isWithheld(findings)
    ? [{ withheld: true, protectsOthers }]
    : findings.comments.flatMap(({ question: { fieldname }, texts }) =>
        texts.map((comment) => ({ fieldname, comment })),
      );

const commentsAbout = ({ own, email }: LecturerResult): Line[] =>
  own.comments.length > 0 ? commentLines(own).map((line) => ({ ...line, lecturer: email })) : [];

interface Lines {
  ofModule: (module: ModuleResult, results: Results) => Line[];
  ofLecturer: (lecturer: LecturerResult, module: ModuleResult, results: Results) => Line[];
}

export type ExportKind = 'summary' | 'responses' | 'comments';

export const LINES: Record<ExportKind, Lines> = {
  summary: {
    ofModule: ({ findings, lecturers }, results) =>
      summaryLines([findings, ...lecturers.map(({ own }) => own)], results),
    ofLecturer: ({ own, groups }, { findings }, results) =>
      summaryLines([groups ?? findings, own], results),
  },
  // No row has both kinds of rating, as its lecturers would tell the student's group.
  responses: {
    ofModule: ({ findings }) => responseLines(findings),
    ofLecturer: ({ own }) => responseLines(own),
  },
  comments: {
    ofModule: ({ findings, lecturers }) => [
      ...commentLines(findings),
      ...lecturers.flatMap(commentsAbout),
    ],
    ofLecturer: (lecturer, { findings }) => [
      ...commentLines(lecturer.groups ?? findings, lecturer.substitute !== null),
      ...commentsAbout(lecturer),
    ],
  },
};
