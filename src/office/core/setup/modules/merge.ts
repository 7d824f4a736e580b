/** The modules as they will be stored, once a file is laid over what is there. */
import type { Problem } from '../../../tables/problems';
import type { ModuleDetails } from '../../survey/modules';
import { formsIn, type Modules } from '../forms';
import { labelOf, type Detail, type ModuleRow, type ModulesFile } from './file';

type Cells = Record<Detail, string>;

const BLANK: Cells = { forms: '', start: '', closed: '', sameAs: '', faculty: '', deanEmail: '' };

/** What all the codes of one class share, or its students' answers could not be counted together. */
const OF_THE_CLASS = ['forms', 'start', 'closed'] as const;

const toCells = ({ forms, dates, sameAs, faculty, deanEmail }: ModuleDetails): Cells => ({
  forms: forms.join(';'),
  ...{ ...dates, sameAs, faculty, deanEmail },
});

function toDetails(code: string, cells: Cells): ModuleDetails {
  const { forms, start, closed, sameAs, faculty, deanEmail } = cells;
  return { code, forms: formsIn(forms), dates: { start, closed }, sameAs, faculty, deanEmail };
}

/** The codes to which "Same as" leads from `code`, in turn. In a circle, the last is a repeat. */
function chainFrom(code: string, all: Map<string, Cells>): string[] {
  const chain = [code];
  for (let next = all.get(code)?.sameAs; next; next = all.get(next)?.sameAs) {
    const isRepeat = chain.includes(next);
    chain.push(next);
    if (isRepeat) break;
  }
  return chain;
}

function classProblems(entry: ModuleRow, chain: string[], ofMain: Cells): string[] {
  const { code } = entry;
  const main = chain.at(-1);
  if (chain.length === 1) return [];
  if (entry.sameAs === code) return [`${code} is the same as itself. Leave "Same as" empty there`];
  if (main === code) {
    return [
      `"Same as" goes in a circle: ${chain.join(', ')}. Leave it empty for the code under which the class is reported`,
    ];
  }
  return OF_THE_CLASS.filter((detail) => entry[detail] && entry[detail] !== ofMain[detail]).map(
    (detail) =>
      `"${labelOf(detail)}" is "${entry[detail]}", but ${code} is the same class as ${main}, which has ${ofMain[detail] ? `"${ofMain[detail]}"` : 'none'}. One class has the forms and dates of that code`,
  );
}

/** A faculty has one spelling and one dean. The file's are the newest. */
function faculties(kept: Cells[], given: Cells[]) {
  const byFaculty = (rows: Cells[]) => new Map(rows.map((r) => [r.faculty.toLowerCase(), r]));
  const spellings = byFaculty(given);
  const deans = byFaculty([...kept, ...given].filter(({ deanEmail }) => deanEmail));
  return ({ faculty }: Cells) => ({
    faculty: spellings.get(faculty.toLowerCase())?.faculty ?? faculty,
    deanEmail: (faculty && deans.get(faculty.toLowerCase())?.deanEmail) ?? '',
  });
}

/** Each module in the file gets exactly what the file's columns say. With `prune`, no other stays. */
export function mergeModules(stored: Modules, file: ModulesFile, prune = false) {
  const found = (Object.keys(BLANK) as Detail[]).filter((detail) => file.found.includes(detail));
  const staying = [...stored].filter(([code]) => !prune || file.rows.has(code));
  const all = new Map(staying.map(([code, module]) => [code, toCells(module)]));
  const kept = [...all]
    .filter(([code]) => !(file.rows.has(code) && found.includes('deanEmail')))
    .map(([, cells]) => cells);
  for (const [code, entry] of file.rows) {
    const given = Object.fromEntries(found.map((detail) => [detail, entry[detail]]));
    all.set(code, { ...BLANK, ...all.get(code), ...given });
  }

  const facultyOf = faculties(kept, [...file.rows.values()]);
  const modules: Modules = new Map();
  const problems: Problem[] = [];
  for (const [code, cells] of all) {
    const chain = chainFrom(code, all);
    const main = chain.at(-1) ?? code;
    const ofMain = all.get(main) ?? BLANK;
    const sameAs = main === code ? '' : main;
    modules.set(code, toDetails(code, { ...ofMain, ...facultyOf(cells), sameAs }));
    const entry = file.rows.get(code);
    if (!entry) continue;
    problems.push(...classProblems(entry, chain, ofMain).map((text) => ({ row: entry.row, text })));
  }
  return { modules, problems };
}

/** Some `details` of another survey's modules, as a file that has only those columns. */
export function asFile(modules: ModuleDetails[], details: Detail[]): ModulesFile {
  const rows = modules.map((module, index): [string, ModuleRow] => {
    const cells = toCells(module);
    const given = Object.fromEntries(details.map((detail) => [detail, cells[detail]]));
    return [module.code, { ...BLANK, ...given, code: module.code, row: index + 1 }];
  });
  return { name: 'The list of modules', rows: new Map(rows), found: details };
}

export const plainModule = (code: string): ModuleDetails => toDetails(code, BLANK);
