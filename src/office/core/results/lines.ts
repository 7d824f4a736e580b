/** The lines of each export, for a module, one of its lecturers or a department. */
import { NOT_APPLICABLE, type Question } from '../../../domain/questionnaire';
import { typeOf } from '../../../domain/questionTypes';
import { rounded } from '../../text/words';
import {
  byRatings,
  isAllNotApplicable,
  isWithheld,
  type Findings,
  type StatementResult,
} from './findings';
import { isInRows, notApplicableOf, tallyOf } from './form';
import type { LecturerResult } from './lecturers';
import type { ModuleResult, Results } from './results';
import { pool, statisticsOf, sum } from './statistics';

/** Cells by column. `withheld`, `protectsOthers` and `remark` become the note. */
export type Line = Record<string, string | number | boolean | null | undefined>;

export const countKey = (place: number): string => `count${place + 1}`;

/** Not the fieldname alone, which may be "note" or "lecturer". */
export const ratingKey = ({ fieldname }: Question): string => `rating_${fieldname}`;

const figure = (value: number | null = null) => (value === null ? null : rounded(value, 4));

/** A statement's result, and how many responses there are to its form. */
type Part = StatementResult & { responses: number; remark?: string };

function summaryLine(part: Part): Line {
  const { question, counts, notApplicable, protectsOthers, responses, remark } = part;
  const { n, mean, median, sd, interval } = statisticsOf(counts);
  const names = {
    fieldname: question.fieldname,
    statement: question.description,
    type: typeOf(question),
    remark,
  };
  if (isAllNotApplicable(part, responses)) {
    return {
      ...names,
      remark: `all chose ${notApplicableOf(question)}`,
      notapplicable: notApplicable,
    };
  }
  if (n === 0) {
    return { ...names, withheld: true, protectsOthers, notapplicable: notApplicable || null };
  }
  return {
    ...names,
    ...Object.fromEntries(counts.map((count, place) => [countKey(place), count])),
    n,
    ...(tallyOf(question) !== 'counts' && {
      mean: figure(mean),
      median,
      sd: figure(sd),
      low: figure(interval?.low),
      high: figure(interval?.high),
    }),
    notapplicable: question.notApplicable ? notApplicable : null,
  };
}

/** A student may have rated several lecturers or modules, so ratings of more than one give no t interval. */
function pooledLine(question: Question, parts: Part[]): Line {
  const counts = pool(parts.map((part) => part.counts));
  const notApplicable = sum(parts.map((part) => part.notApplicable));
  const responses = sum(parts.map((part) => part.responses));
  const line = summaryLine({ question, counts, notApplicable, responses });
  const rated = parts.filter((part) => sum(part.counts) > 0);
  return rated.length > 1 ? { ...line, low: null, high: null } : line;
}

const partsOf = ({ statements, ratings }: Findings, remark?: string): Part[] =>
  statements.map((result) => ({ ...result, responses: ratings.length, remark }));

/** A line for each statement that any of the parts was asked, in the survey's order. */
function summaryLines(all: Part[], { statements }: Results): Line[] {
  const byQuestion = new Map<Question, Part[]>();
  for (const part of all) {
    const parts = byQuestion.get(part.question) ?? [];
    byQuestion.set(part.question, parts);
    parts.push(part);
  }
  return statements.flatMap((question): Line[] => {
    const parts = byQuestion.get(question);
    if (!parts) return [];
    return [parts.length === 1 && parts[0] ? summaryLine(parts[0]) : pooledLine(question, parts)];
  });
}

/** Whole modules are pooled, so only released answers are in it. */
export const summaryOf = (modules: ModuleResult[], results: Results): Line[] =>
  summaryLines(
    modules.flatMap(({ findings, lecturers }) => [
      ...partsOf(findings),
      ...lecturers.flatMap(({ own }) => partsOf(own)),
    ]),
    results,
  );

const ratingCell = (answer: number) => (answer === NOT_APPLICABLE ? 'N/A' : answer || null);

/** Beside others' "N/A", a withheld rating's empty cell would mark its row. So would the row's place. */
function responseLines(findings: Findings): Line[] {
  const { ratings, statements } = findings;
  if (!statements.some(({ question }) => isInRows(question))) return [];
  if (isWithheld(findings)) return [{ withheld: true }];
  const isShown = statements.map((s) => sum(s.counts) > 0 || isAllNotApplicable(s, ratings.length));
  const keys = statements.map(({ question }) => ratingKey(question));
  return ratings
    .map((row) => row.map((answer, column) => (isShown[column] ? answer : 0)))
    .sort(byRatings)
    .map((row) => Object.fromEntries(keys.map((key, at) => [key, ratingCell(row[at] ?? 0)])));
}

const commentLines = (findings: Findings, protectsOthers = false): Line[] =>
  isWithheld(findings) && findings.comments.length > 0
    ? [{ withheld: true, protectsOthers }]
    : findings.comments.flatMap(({ question: { fieldname }, texts }) =>
        texts.map((comment) => ({ fieldname, comment })),
      );

const commentsAbout = ({ own, email }: LecturerResult): Line[] =>
  commentLines(own).map((line) => ({ ...line, lecturer: email }));

interface Lines {
  ofModule: (module: ModuleResult, results: Results) => Line[];
  ofLecturer: (lecturer: LecturerResult, module: ModuleResult, results: Results) => Line[];
}

export type ExportKind = 'summary' | 'responses' | 'comments';

export const LINES: Record<ExportKind, Lines> = {
  summary: {
    ofModule: (module, results) => summaryOf([module], results),
    ofLecturer: ({ own, groups, substitute }, { findings }, results) => {
      // In a lecturer's own export, as in their report, the substitute stands as the module.
      const ofModule =
        findings.ratings === substitute?.ratings
          ? partsOf(findings, 'all groups of the module')
          : partsOf(groups ?? findings);
      return summaryLines([...ofModule, ...partsOf(own)], results);
    },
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
