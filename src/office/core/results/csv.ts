import { stringify } from 'csv-stringify/sync';
import { SCALE } from '../../../domain/questionnaire';
import { optionCountOf } from '../../../domain/questionTypes';
import { counted, surveyInWords } from '../../text/words';
import { formsOfAny } from './asked';
import { departmentsOf, requireDepartments, type Audience } from './audience';
import { codesOf, isCrossListed } from './classes';
import { isInRows } from './form';
import { countKey, LINES, ratingKey, summaryOf, type ExportKind, type Line } from './lines';
import type { LoadedResults } from './load';
import type { ModuleResult } from './results';
import { say, advice } from '../../text/message';
import { Failure } from '../../text/failure';

export const EXPORT_KINDS = Object.keys(LINES);

/** Columns that were added later go after these, so that scripts find the others in their places. */
const around = <T>(columns: T[]) => ['modulecode', ...columns, 'modulename', 'note'];

/** What there are rows for, if not modules. */
export const EXPORT_BY = ['lecturer', 'department'] as const;
export type ExportBy = (typeof EXPORT_BY)[number];

function columnsOf(
  kind: ExportKind,
  results: LoadedResults,
  modules: ModuleResult[],
  byLecturer = false,
) {
  const { aboutLecturer, statements } = results;
  const lecturer = byLecturer ? ['lecturer'] : [];
  switch (kind) {
    case 'summary': {
      const length = Math.max(SCALE.length, ...statements.map(optionCountOf));
      const counts = Array.from({ length }, (_, place) => countKey(place));
      const [first, further] = [counts.slice(0, SCALE.length), counts.slice(SCALE.length)];
      return [
        ...around(['fieldname', 'n', 'mean', 'median', 'sd', ...first, 'statement']),
        ...['low', 'high', ...lecturer],
        ...(statements.some((question) => question.notApplicable) ? ['notapplicable'] : []),
        ...['type', ...further],
      ];
    }
    case 'responses': {
      const form = formsOfAny(results, modules)[byLecturer ? 'aboutLecturer' : 'aboutModule'];
      const ratings = form.statements
        .filter(isInRows)
        .map((q) => ({ key: ratingKey(q), header: q.fieldname }));
      return [...around(ratings), ...lecturer];
    }
    case 'comments': {
      const hasLecturers = byLecturer || aboutLecturer.prompts.length > 0;
      return [...around(['fieldname', 'comment']), ...(hasLecturers ? ['lecturer'] : [])];
    }
  }
}

function noteOn({ withheld, protectsOthers, remark }: Line, results: LoadedResults): string {
  const tooFew = `fewer than ${counted(results.minResponses, 'response')}`;
  const reason = protectsOthers ? `it would reveal a group with ${tooFew}` : tooFew;
  return [
    ...(withheld ? [`withheld: ${reason}`] : []),
    ...(remark ? [String(remark)] : []),
    ...(results.phase === 'final' ? [] : ['provisional: answers can still arrive']),
  ].join('; ');
}

interface Options {
  modules?: ModuleResult[];
  byLecturer?: boolean;
}

/** Excel reads such a file as UTF-8 because of the byte-order mark, and runs no cell as a formula. */
export const CSV_OPTIONS = {
  bom: true,
  record_delimiter: 'windows',
  escape_formulas: true,
  quoted_match: /[;\t\r\n]/,
};

export function toCsv(kind: ExportKind, results: LoadedResults, options: Options = {}): string {
  const { modules = results.modules, byLecturer = false } = options;
  const { ofModule, ofLecturer } = LINES[kind];
  const linesOf = (module: ModuleResult) =>
    byLecturer
      ? module.lecturers.flatMap((lecturer) =>
          ofLecturer(lecturer, module, results).map((l) => ({ ...l, lecturer: lecturer.email })),
        )
      : ofModule(module, results);
  const lines = modules.flatMap((module) =>
    linesOf(module).map((line) => ({
      modulecode: module.code,
      modulename: module.name,
      othercodes: codesOf(module).slice(1).join('; '),
      note: noteOn(line, results),
      ...line,
    })),
  );
  const columns = [
    ...columnsOf(kind, results, modules, byLecturer),
    ...(modules.some(isCrossListed) ? ['othercodes'] : []),
  ];
  return stringify(lines, { ...CSV_OPTIONS, columns, header: true });
}

const lacking = ({ label }: LoadedResults, what: string) =>
  new Failure(
    say`${surveyInWords(label)} has no ${what} with students. ${advice('importTeaching')}`,
  );

/** A cross-listed class is whole in each of its departments. */
function exportByDepartment(kind: ExportKind, results: LoadedResults, audience: Audience) {
  requireDepartments(results);
  if (kind !== 'summary')
    throw new Error(`Only the summary has rows by department, not the ${kind}.`);
  if (audience.kind === 'lecturer' || audience.kind === 'modules') {
    throw new Error('Rows by department are for the whole college, or for one department.');
  }
  const departments =
    audience.kind === 'department'
      ? [audience]
      : departmentsOf(results, audience).filter(({ name }) => name);
  if (departments.length === 0) throw lacking(results, 'departments');
  const lines = departments.flatMap(({ name, modules }) =>
    summaryOf(modules, results).map((line) => ({
      ...line,
      department: name,
      note: noteOn(line, results),
    })),
  );
  const modules = [...new Set(departments.flatMap((department) => department.modules))];
  const columns = [...columnsOf(kind, results, modules), 'department'];
  return { csv: stringify(lines, { ...CSV_OPTIONS, columns, header: true }), modules };
}

/** An audience's export, and the modules that it has. A lecturer's always has only their own rows. */
export function exportFor(
  kind: ExportKind,
  results: LoadedResults,
  audience: Audience,
  by?: ExportBy,
) {
  if (by === 'department') return exportByDepartment(kind, results, audience);
  const byLecturer = by === 'lecturer' || audience.kind === 'lecturer';
  const modules = audience.modules.filter(({ lecturers }) => !byLecturer || lecturers.length > 0);
  if (modules.length === 0) throw lacking(results, 'lecturers');
  return { csv: toCsv(kind, results, { modules, byLecturer }), modules };
}
