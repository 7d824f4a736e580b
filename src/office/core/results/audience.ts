import { byCode, byText, quoted, tidy } from '../../text/words';
import type { LoadedResults } from './load';
import type { ModuleResult, Results } from './results';
import { say, advice } from '../../text/message';
import { Failure } from '../../text/failure';

/** Whom an output is for, with all that they may see. */
export interface Audience {
  kind: 'college' | 'modules' | 'department' | 'lecturer';
  name: string;
  /** What tells it from others of its kind: a lecturer's address, or else the name. */
  id: string;
  /** The addresses of the lecturers or heads who may get it. */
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

function findModule({ modules, label }: LoadedResults, typed: string): ModuleResult {
  const module =
    modules.find(({ code }) => code === typed) ??
    modules.find(({ code }) => code.toLowerCase() === typed.toLowerCase());
  if (!module) throw new Error(`${label} has no module "${typed}". "status" lists its modules.`);
  return module;
}

/** A module's report may go to any of its lecturers, so it has nothing about any of them. */
export function someModules(results: LoadedResults, codes: string[]): Audience {
  const found = [...new Set(codes.map((code) => findModule(results, code)))];
  const name = found.map(({ code }) => code).join(', ');
  const modules = found.map((module) => ({ ...module, lecturers: [] }));
  const people = new Set(found.flatMap(({ lecturers }) => lecturers.map(({ email }) => email)));
  return { kind: 'modules', name, id: name, people: [...people], modules };
}

const folded = (id: string): string => tidy(id).toLowerCase();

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

export const departmentsIn = ({ modules }: Results): Audience[] =>
  merged(
    modules.flatMap((module) =>
      module.listings.flatMap(({ department: name, headEmail }): Audience[] => {
        const people = headEmail ? [headEmail] : [];
        return name ? [{ kind: 'department', name, id: name, people, modules: [module] }] : [];
      }),
    ),
  ).sort((a, b) => byCode(a.id, b.id));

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
export const everyAudience = (results: LoadedResults): Audience[] => [
  wholeCollege(results),
  ...departmentsIn(results),
  ...lecturersIn(results),
];

function find(audiences: Audience[], typed: string, noun: string, label: string): Audience {
  const audience = audiences.find(({ id }) => folded(id) === folded(typed));
  if (audience) return audience;
  const known = quoted(audiences.map(({ id }) => id));
  const hint = known ? `It has ${known}.` : advice('importTeaching');
  throw new Failure(say`${label} has no ${noun} "${typed}" with students. ${hint}`);
}

export interface Choice {
  module?: string[];
  department?: string;
  lecturer?: string;
}

export function audienceOf(results: LoadedResults, choice: Choice): Audience {
  const { module, department, lecturer } = choice;
  const { label } = results;
  if (lecturer !== undefined) return find(lecturersIn(results), lecturer, 'lecturer', label);
  if (department !== undefined)
    return find(departmentsIn(results), department, 'department', label);
  return module ? someModules(results, module) : wholeCollege(results);
}
