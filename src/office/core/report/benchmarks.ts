/** Who may see the college's and a department's means, which a report puts beside a module's or a lecturer's. */
import type { Question } from '../../../domain/questionnaire';
import type { Audience } from '../results/audience';
import { groupBy } from '../results/batteries';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { sum } from '../results/statistics';
import { cellsOf, hideEach, isCovered, type Cell, type Member, type Pool } from './pools';

type FormName = keyof Forms;

const isRatedIn = ({ statements }: Findings, questions: Question[]): boolean =>
  statements.some(({ question, counts }) => questions.includes(question) && sum(counts) > 0);

const membersOf = (modules: ModuleResult[], form: FormName, questions: Question[]): Member[] =>
  modules.flatMap(({ code, findings, lecturers }) => {
    const rated = lecturers
      .filter(({ own, groups }) =>
        isRatedIn(form === 'aboutLecturer' ? own : (groups ?? findings), questions),
      )
      .map(({ email }) => email);
    return rated.length > 0 || isRatedIn(findings, questions) ? { code, lecturers: rated } : [];
  });

/** Whether the college's means rest on a lecturer whose figures are not in the report. */
function hasColleagues({ kind, modules }: Audience, all: ModuleResult[]): boolean {
  if (kind === 'lecturer') return true;
  const codes = new Set(modules.map(({ code }) => code));
  return all.some(
    ({ code, lecturers, findings }) =>
      !codes.has(code) && lecturers.length > 0 && !isWithheld(findings),
  );
}

function codesByPerson(pairs: (readonly [person: string, code: string])[]) {
  const groups = groupBy(pairs, ([person]) => person);
  return new Map(groups.map((theirs) => [theirs[0][0], new Set(theirs.map(([, code]) => code))]));
}

/** Who has all of which modules, as head or dean, and who has any figure of them. */
function knowledgeOf({ modules, handed }: LoadedResults) {
  const led = modules.flatMap(({ code, listings }) =>
    listings
      .flatMap(({ heads, deans }) => [...heads, ...deans])
      .map((person) => [person, code] as const),
  );
  const taught = modules.flatMap(({ code, lecturers }) =>
    lecturers.map(({ email }) => [email, code] as const),
  );
  const former = (handed?.led ?? []).flatMap(([person, codes]) =>
    codes.map((code) => [person, code] as const),
  );
  return { whole: codesByPerson(led), any: codesByPerson([...led, ...taught, ...former]) };
}

function remembered<T>(known: Map<string, T>, key: unknown[], make: () => T): T {
  const text = key.join('\n');
  const value = known.get(text) ?? make();
  known.set(text, value);
  return value;
}

const poolOf = (modules: ModuleResult[]): Pool => new Set(modules.map(({ code }) => code));

/**
 * Gives a function that says which means of a battery an audience may see. Where few modules have it,
 * such a mean less the reader's own figures would be a colleague's. Each section is judged, as one
 * would follow from the overall mean and the others.
 *
 * The mean over some modules, and a later one over more, would give that of the rest. So nobody sees
 * any until the whole survey has finished, and modules that are added after that must hide each other.
 */
export function benchmarkRule(results: LoadedResults, departments: Audience[]) {
  const { modules, formative, waiting, added = [], handed } = results;
  const rounds = [
    modules,
    ...added.map((codes) => modules.filter(({ code }) => codes.includes(code))),
  ];
  const college = rounds.map(poolOf);
  // A department that was handed out with other modules counts too, and first: its lecturers have that mean.
  const pools = [
    ...(handed?.pools ?? []).map((codes) => ({ codes: new Set(codes), department: null })),
    ...departments.map((department) => ({ codes: poolOf(department.modules), department })),
  ].map((pool, id) => ({ ...pool, id }));
  const knowledge = knowledgeOf(results);
  const taughtIn = new Map(handed?.taught);
  const [members, cells] = [new Map<string, Member[]>(), new Map<string, Cell[]>()];
  const sections = new Map<string, Question[][]>();
  const sectionsOf = (battery: Question[]) =>
    remembered(sections, [battery[0]?.fieldname], () => groupBy(battery, ({ section }) => section));
  const membersIn = (round: number, form: FormName, section: Question[]) =>
    remembered(members, [round, section[0]?.fieldname], () =>
      membersOf(rounds[round] ?? [], form, section),
    );

  return (audience: Audience) => {
    const own = poolOf(audience.modules);
    const isKnown = (code: string) =>
      own.has(code) || audience.people.some((person) => knowledge.any.get(person)?.has(code));

    const maySeeCollege = (form: FormName, battery: Question[]): boolean =>
      !formative &&
      !waiting &&
      rounds.every(
        (round, at) =>
          !hasColleagues(audience, round) ||
          sectionsOf(battery)
            .map((section) => membersIn(at, form, section))
            .every((rated) => rated.length === 0 || hideEach(rated, isKnown)),
      );

    // Those that they may hold already come first, whatever they teach now.
    const theirs = [
      ...new Set([
        ...(taughtIn.get(audience.id) ?? []).flatMap((place) => pools[place] ?? []),
        ...pools.filter(({ codes }) => audience.modules.some(({ code }) => codes.has(code))),
      ]),
    ];
    const isHidden = ({ code }: Member) => !knowledge.whole.get(audience.id)?.has(code);
    const isSafe = (given: typeof pools, form: FormName, section: Question[]) =>
      isCovered(
        remembered(cells, [section[0]?.fieldname, ...given.map(({ id }) => id)], () =>
          cellsOf([...college, ...given.map(({ codes }) => codes)], membersIn(0, form, section)),
        ).filter((cell) => cell.members.some(isHidden)),
        (cell) => hideEach(cell.members, isKnown),
      );

    /** For a lecturer: those of their departments whose means, together and with the college's, give nobody's. */
    function departmentsToSee(form: FormName, battery: Question[]): Audience[] {
      if (!maySeeCollege(form, battery)) return [];
      const given: typeof pools = [];
      for (const pool of theirs) {
        if (sectionsOf(battery).every((section) => isSafe([...given, pool], form, section)))
          given.push(pool);
      }
      return given.flatMap(({ department }) => department ?? []);
    }

    const ownDepartments = theirs.flatMap(({ department }) => department ?? []);
    return { maySeeCollege, ownDepartments, departmentsToSee };
  };
}
