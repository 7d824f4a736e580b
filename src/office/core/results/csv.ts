import { stringify } from 'csv-stringify/sync';
import { counted } from '../../text/words';
import type { Audience } from './audience';
import { COUNT_COLUMNS, LINES, ratingKey, type ExportKind, type Line } from './lines';
import type { LoadedResults } from './load';
import type { ModuleResult } from './results';
import { say, advice } from '../../text/message';
import { Failure } from '../../text/failure';

export const EXPORT_KINDS = Object.keys(LINES);

/** Columns that were added later go after these, so that scripts find the others in their places. */
const around = <T>(columns: T[]) => ['modulecode', ...columns, 'modulename', 'note'];

function columnsOf(kind: ExportKind, results: LoadedResults, byLecturer: boolean) {
  const { aboutModule, aboutLecturer, statements } = results;
  const lecturer = byLecturer ? ['lecturer'] : [];
  switch (kind) {
    case 'summary':
      return [
        ...around(['fieldname', 'n', 'mean', 'median', 'sd', ...COUNT_COLUMNS, 'statement']),
        ...['low', 'high', ...lecturer],
        ...(statements.some((question) => question.notApplicable) ? ['notapplicable'] : []),
      ];
    case 'responses': {
      const form = byLecturer ? aboutLecturer : aboutModule;
      const ratings = form.statements.map((q, at) => ({ key: ratingKey(at), header: q.fieldname }));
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
      note: noteOn(line, results),
      ...line,
    })),
  );
  const columns = columnsOf(kind, results, byLecturer);
  return stringify(lines, { ...CSV_OPTIONS, columns, header: true });
}

/** An audience's export, and the modules that it has. A lecturer's always has only their own rows. */
export function exportFor(
  kind: ExportKind,
  results: LoadedResults,
  audience: Audience,
  asked: boolean,
) {
  const byLecturer = asked || audience.kind === 'lecturer';
  const modules = audience.modules.filter(({ lecturers }) => !byLecturer || lecturers.length > 0);
  if (modules.length === 0) {
    throw new Failure(
      say`${results.label} has no lecturers with students. ${advice('importTeaching')}`,
    );
  }
  return { csv: toCsv(kind, results, { modules, byLecturer }), modules };
}
