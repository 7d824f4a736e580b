import { formatDate, parseDate } from '../../../../domain/time';
import type { Column, Columns, InputFile } from '../../../tables/input';
import { refuseProblems } from '../../../tables/problems';
import { readTable, type Row } from '../../../tables/table';
import { identityOf } from '../../survey/moduleCode';
import { advice, say } from '../../../text/message';
import { agreements } from '../agreements';
import { addressIn, codeProblem, MODULE_CODE } from '../enrolments/file';
import { formsIn } from '../forms';
import { cautionFor, LOOKS_LIKE } from '../lookalikes';
import { addressProblem } from '../teaching/file';

/** What a file can say of a module. */
export type Detail = 'forms' | 'start' | 'closed' | 'sameAs' | 'faculty' | 'deanEmail';

export type ModuleRow = Row<'code' | Detail>;

const optional = (label: keyof typeof LOOKS_LIKE, ...others: string[]): Column => ({
  headings: [label, ...others],
  optional: true,
  resembles: (heading) => LOOKS_LIKE[label].test(heading),
});

export const MODULE_COLUMNS: Columns<'code' | Detail> = {
  code: MODULE_CODE,
  forms: optional('Forms', 'Form'),
  start: { ...optional('Opens'), hasDates: true },
  closed: { ...optional('Closes'), hasDates: true },
  sameAs: optional('Same as'),
  faculty: { headings: ['Faculty'], optional: true },
  deanEmail: { headings: ['Dean e-mail', 'Dean e-mail address'], optional: true },
};

export const labelOf = (detail: Detail): string => MODULE_COLUMNS[detail].headings[0];

export interface ModulesFile {
  name: string;
  /** By code. A module's rows are joined into its first. */
  rows: Map<string, ModuleRow>;
  /** The columns that it has. What is stored for the others stays. */
  found: string[];
}

const MAX_TEXT_LENGTH = 200;
const DAYS = ['start', 'closed'] as const;

function plainDay(text: string): string {
  const date = parseDate(text);
  return date ? formatDate(date) : text;
}

const problemsIn = (entry: ModuleRow) => [
  codeProblem(entry.code),
  ...DAYS.map(
    (day) =>
      entry[day] &&
      !parseDate(entry[day]) &&
      `"${labelOf(day)}" is "${entry[day]}". Write a real date as day/month/year, such as 30/11/2026, with no time`,
  ),
  entry.deanEmail && addressProblem(entry.deanEmail),
  entry.deanEmail && !entry.faculty && 'it has a dean but no faculty',
  Object.values(entry).some((text) => String(text).length > MAX_TEXT_LENGTH) &&
    `a cell is over ${MAX_TEXT_LENGTH} characters`,
];

/** Gives a function that reports a row which contradicts an earlier one. */
function contradictions(allowSimilarCodes?: boolean) {
  const agreesIn = agreements<'code' | Detail>();
  return (entry: ModuleRow) => {
    const { code, faculty } = entry;
    const agrees = agreesIn(entry);
    return [
      agrees(
        'code',
        identityOf(code, allowSimilarCodes),
        'the module code',
        say`. ${advice('similarCodes')}`,
      ),
      ...([...DAYS, 'sameAs', 'faculty'] as const).map((column) =>
        agrees(column, `of ${code}`, `"${labelOf(column)}" of ${code}`),
      ),
      agrees('faculty', `named ${faculty.toLowerCase()}`, "the faculty's name"),
      faculty && agrees('deanEmail', faculty, `the dean of ${faculty}`),
    ];
  };
}

/** A module that has several rows has the forms of them all. */
const joinRows = (first: ModuleRow, next: ModuleRow): ModuleRow => ({
  ...next,
  ...Object.fromEntries(Object.entries(first).filter(([, cell]) => cell)),
  forms: formsIn(`${first.forms};${next.forms}`).join(';'),
});

/** The whole file, or an error that lists all that is wrong with it. */
export async function readModulesFile(
  file: InputFile,
  allowSimilarCodes?: boolean,
): Promise<ModulesFile> {
  const table = await readTable(file, MODULE_COLUMNS, cautionFor(MODULE_COLUMNS));
  const { problems, found } = table;
  const rows: ModulesFile['rows'] = new Map();
  const contradictionsIn = contradictions(allowSimilarCodes);
  for (const cells of table.rows) {
    const entry = {
      ...cells,
      start: plainDay(cells.start),
      closed: plainDay(cells.closed),
      deanEmail: addressIn(cells.deanEmail),
    };
    for (const text of [...problemsIn(entry), ...contradictionsIn(entry)]) {
      if (text) problems.push({ row: entry.row, text });
    }
    rows.set(entry.code, joinRows(rows.get(entry.code) ?? entry, entry));
  }
  refuseProblems(file.name, problems);
  return { name: file.name, rows, found };
}
