/** Who may see the college's and a department's means, which a report puts beside a module's or a lecturer's. */
import type { Question } from '../../../domain/questionnaire';
import type { Audience } from '../results/audience';
import { groupBy } from '../results/batteries';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms, LecturerResult } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { sum } from '../results/statistics';
import { hideEach, type Pool } from './pools';

const LEAST_OTHERS = 3;

type FormName = keyof Forms;

const findingsOn = (form: FormName, module: ModuleResult, { own, groups }: LecturerResult) =>
  form === 'aboutLecturer' ? own : (groups ?? module.findings);

const isRatedIn = ({ statements }: Findings, questions: Question[]): boolean =>
  statements.some(({ question, counts }) => questions.includes(question) && sum(counts) > 0);

/** The modules of which none of these readers gets any figure, in this report or another. */
function* unknownTo({ modules, people }: Audience, all: ModuleResult[]) {
  const codes = new Set(modules.map(({ code }) => code));
  for (const module of all) {
    const readers = [
      ...module.listings.flatMap(({ heads, deans }) => [...heads, ...deans]),
      ...module.lecturers.map(({ email }) => email),
    ];
    if (!codes.has(module.code) && !people.some((email) => readers.includes(email))) yield module;
  }
}

/** Whether enough other modules, and enough other lecturers, are in a mean to hide each of them. */
function hidesEach(others: Iterable<ModuleResult>, form: FormName, questions: Question[]): boolean {
  const lecturers = new Set<string>();
  let modules = 0;
  for (const module of others) {
    const rated = module.lecturers.filter((l) => isRatedIn(findingsOn(form, module, l), questions));
    for (const { email } of rated) lecturers.add(email);
    if (rated.length > 0) modules++;
    if (Math.min(modules, lecturers.size) >= LEAST_OTHERS) return true;
  }
  return false;
}

/** Whether the college's means rest on a lecturer whose figures are not in the report. */
function hasColleagues({ kind, modules }: Audience, all: ModuleResult[]): boolean {
  const codes = new Set(modules.map(({ code }) => code));
  const isOthers = ({ code, lecturers, findings }: ModuleResult) =>
    !codes.has(code) && lecturers.length > 0 && !isWithheld(findings);
  return kind === 'lecturer' || all.some(isOthers);
}

const isRatedByAny = (modules: ModuleResult[], questions: Question[]) =>
  modules.some(({ findings, lecturers }) =>
    [findings, ...lecturers.map(({ own }) => own)].some((each) => isRatedIn(each, questions)),
  );

/**
 * Gives a function that says whether an audience may see the college's means of a battery. Where few
 * modules have it, such a mean less the reader's own figures would be a colleague's. Each section is
 * judged, as one would follow from the overall mean and the others.
 *
 * The mean over some modules, and a later one over more, would give that of the rest. So nobody sees
 * any until the whole survey has finished, and modules that are added after that must hide each other.
 */
export function benchmarkRule({ modules, formative, waiting, added = [] }: LoadedResults) {
  const pools = [
    modules,
    ...added.map((codes) => modules.filter(({ code }) => codes.includes(code))),
  ];
  return (audience: Audience) =>
    (form: FormName, battery: Question[]): boolean => {
      if (formative || waiting) return false;
      const sections = groupBy(battery, ({ section }) => section);
      return pools.every(
        (pool) =>
          !hasColleagues(audience, pool) ||
          sections.every(
            (questions) =>
              hidesEach(unknownTo(audience, pool), form, questions) ||
              !isRatedByAny(pool, questions),
          ),
      );
    };
}

const poolOf = (modules: ModuleResult[]): Pool => new Set(modules.map(({ code }) => code));

/** Gives a function that picks, of a lecturer's departments, those whose means they may see beside the college's. */
export function departmentRule({ modules, added = [] }: LoadedResults) {
  const college = [poolOf(modules), ...added.map((codes) => new Set(codes))];
  return (audience: Audience, form: FormName, battery: Question[], departments: Audience[]) => {
    const unknown = new Set(unknownTo(audience, modules));
    const sections = groupBy(battery, ({ section }) => section).map((questions) =>
      modules
        .filter((module) => isRatedByAny([module], questions))
        .map((module) => ({
          code: module.code,
          lecturers: module.lecturers
            .filter((l) => unknown.has(module) && isRatedIn(findingsOn(form, module, l), questions))
            .map(({ email }) => email),
        })),
    );
    const given: Audience[] = [];
    for (const department of departments) {
      const pools = [...college, ...[...given, department].map((each) => poolOf(each.modules))];
      if (sections.every((hidden) => hideEach(pools, hidden))) given.push(department);
    }
    return given;
  };
}
