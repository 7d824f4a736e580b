import { byCode, byText, quoted, surveyInWords, tidy } from '../../text/words';
import { codesOf, type Listing } from './classes';
import type { LoadedResults } from './load';
import type { ModuleResult, Results } from './results';
import { say, advice } from '../../text/message';
import { Failure } from '../../text/failure';
import { namesIn } from './waiting';

/** Whom an output is for, with all that they may see. */
export interface Audience {
  kind: 'college' | 'modules' | 'faculty' | 'department' | 'lecturer';
  name: string;
  /** What tells it from others of its kind: a lecturer's address, or else the name. */
  id: string;
  /** The addresses of the lecturers, heads or deans who may get it. */
  people: string[];
  modules: ModuleResult[];
}

export const wholeCollege = ({ modules, settings }: LoadedResults): Audience => ({
  kind: 'college',
  name: settings.collegeName,
  id: settings.collegeName,
  people: [],
  modules,
});

export const folded = (id: string): string => tidy(id).toLowerCase();

/** The codes of an audience's modules that have not finished. Undefined once the survey has. */
export const waitingFor = (
  { waiting }: LoadedResults,
  { kind, id }: Pick<Audience, 'kind' | 'id'>,
) =>
  waiting
    ?.filter(
      (module) => kind === 'college' || namesIn(module)[kind].map(folded).includes(folded(id)),
    )
    .map(({ code }) => code);

function refuseWaiting(results: LoadedResults, kind: Audience['kind'], id: string): void {
  if (!waitingFor(results, { kind, id })?.length) return;
  const problem =
    kind === 'modules' ? `"${id}" has not finished` : `No module of "${id}" has finished`;
  throw new Error(`${problem}, so there are no final results to give.`);
}

/** By any of its codes. */
function findModule(results: LoadedResults, typed: string): ModuleResult {
  const { modules, label } = results;
  const module =
    modules.find((each) => codesOf(each).includes(typed)) ??
    modules.find((each) => codesOf(each).map(folded).includes(folded(typed)));
  if (module) return module;
  refuseWaiting(results, 'modules', typed);
  throw new Error(`${surveyInWords(label)} has no module "${typed}". "status" lists its modules.`);
}

/** A module's report may go to any of its lecturers, so it has nothing about any of them. */
export function someModules(results: LoadedResults, codes: string[]): Audience {
  const found = [...new Set(codes.map((code) => findModule(results, code)))];
  const name = found.map(({ code }) => code).join(', ');
  const modules = found.map((module) => ({ ...module, lecturers: [] }));
  const people = new Set(found.flatMap(({ lecturers }) => lecturers.map(({ email }) => email)));
  return { kind: 'modules', name, id: name, people: [...people], modules };
}

/** Joins audiences of one module each into one audience for each id. */
function merged(audiences: Audience[]): Audience[] {
  const byId = new Map<string, Audience>();
  for (const audience of audiences) {
    const first = byId.get(folded(audience.id));
    if (first) {
      first.modules.push(...audience.modules.filter((module) => module !== first.modules.at(-1)));
      first.people = [...new Set([...first.people, ...audience.people])];
    } else byId.set(folded(audience.id), audience);
  }
  return [...byId.values()];
}

export function requireDepartments({ formative, label }: LoadedResults): void {
  if (!formative) return;
  throw new Error(
    `${surveyInWords(label)} is formative: its results go to its lecturers alone, and to no department.`,
  );
}

/** A cross-listed class is in the department, and the faculty, of each of its codes. */
const grouped = (
  kind: 'department' | 'faculty',
  modules: ModuleResult[],
  counts: (listing: Listing) => boolean = (listing) => listing[kind] !== '',
): Audience[] =>
  merged(
    modules.flatMap((module) =>
      module.listings.filter(counts).map((listing): Audience => {
        const people = kind === 'faculty' ? listing.deans : listing.heads;
        return { kind, name: listing[kind], id: listing[kind], people, modules: [module] };
      }),
    ),
  ).sort((a, b) => byCode(a.id, b.id));

/** A formative survey has none of either. */
export const departmentsIn = ({ modules, formative }: Results): Audience[] =>
  grouped('department', formative ? [] : modules);

export const facultiesIn = ({ modules, formative }: Results): Audience[] =>
  grouped('faculty', formative ? [] : modules);

export const hasOverview = ({ kind }: Audience): boolean =>
  kind !== 'lecturer' && kind !== 'modules';

/**
 * The departments of the college or of a faculty, with only the modules that are in that. Any modules
 * that are in none come last, as a department with no name.
 */
export function departmentsOf({ formative }: Results, { kind, id, modules }: Audience): Audience[] {
  const counts = ({ department, faculty }: Listing) =>
    department !== '' && (kind !== 'faculty' || folded(faculty) === folded(id));
  const named = grouped('department', formative ? [] : modules, counts);
  const rest = modules.filter(({ listings }) => !listings.some(counts));
  if (named.length === 0 || rest.length === 0) return named;
  return [...named, { kind: 'department', name: '', id: '', people: [], modules: rest }];
}

/**
 * A lecturer of some groups gets those groups' findings in place of the module's, because the
 * difference between the two would be their colleague's. A substitute has no comments, as some
 * of those are a colleague's students'.
 */
export const lecturersIn = ({ modules }: Results): Audience[] =>
  merged(
    modules.flatMap((module) =>
      module.lecturers.map((lecturer): Audience => {
        const { name, email, enrolled, submitted, groups, substitute } = lecturer;
        const findings = substitute ? { ...substitute, comments: [] } : (groups ?? module.findings);
        const theirs = { ...module, enrolled, submitted, findings, lecturers: [lecturer] };
        return { kind: 'lecturer', name, id: email, people: [email], modules: [theirs] };
      }),
    ),
  ).sort((a, b) => byText(a.id, b.id));

/** All who get a report of their own. */
export function everyAudience(results: LoadedResults): Audience[] {
  const lecturers = lecturersIn(results);
  if (!results.formative)
    return [
      wholeCollege(results),
      ...facultiesIn(results),
      ...departmentsIn(results),
      ...lecturers,
    ];
  if (lecturers.length > 0) return lecturers;
  throw new Failure(
    say`${surveyInWords(results.label)} is for its lecturers alone, and has none. ${advice('importTeaching')}`,
  );
}

const AUDIENCES = { lecturer: lecturersIn, department: departmentsIn, faculty: facultiesIn };

function find(results: LoadedResults, kind: keyof typeof AUDIENCES, typed: string): Audience {
  if (kind !== 'lecturer') requireDepartments(results);
  const audiences = AUDIENCES[kind](results);
  const audience = audiences.find(({ id }) => folded(id) === folded(typed));
  if (audience) return audience;
  refuseWaiting(results, kind, typed);
  const known = quoted(audiences.map(({ id }) => id));
  const ifNone =
    kind === 'faculty' ? 'Faculties come from the file of modules.' : advice('importTeaching');
  const hint = known ? `It has ${known}.` : ifNone;
  throw new Failure(
    say`${surveyInWords(results.label)} has no ${kind} "${typed}" with students. ${hint}`,
  );
}

export interface Choice {
  module?: string[];
  faculty?: string;
  department?: string;
  lecturer?: string;
}

export function audienceOf(results: LoadedResults, choice: Choice): Audience {
  const { module, faculty, department, lecturer } = choice;
  if (faculty !== undefined) return find(results, 'faculty', faculty);
  if (lecturer !== undefined) return find(results, 'lecturer', lecturer);
  if (department !== undefined) return find(results, 'department', department);
  return module ? someModules(results, module) : wholeCollege(results);
}
