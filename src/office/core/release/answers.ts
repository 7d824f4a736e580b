/**
 * Tells whether answers differ from those that were handed out. Each module has its own
 * fingerprints, so that one that finishes later is no change. Where all modules end together, the
 * whole survey's are compared too, so there a new module is a change.
 */
import { fingerprintOf } from '../database/fingerprint';
import { isWithheld, type Findings } from '../results/findings';
import {
  figuresFingerprint,
  shownFindings,
  type ModuleResult,
  type Results,
} from '../results/results';
import { commentsFingerprint, type Unscreened } from '../results/screening/screen';
import { sum } from '../results/statistics';

export const ANSWERS_CHANGED =
  'The figures or the students’ comments differ from those that were published or saved as files before. Someone who kept the earlier report could work out one student’s answers by comparing the two.';

const PARTS = ['figures', 'comments'] as const;

type Part = (typeof PARTS)[number];
type Fingerprints = Record<Part, string>;
type ByModule = Map<string, Fingerprints>;

/** The fingerprints of what has been handed out, as they are stored. */
export interface Noted extends Partial<Fingerprints> {
  /** As JSON, since a code cannot be a key. Version 3.0.1 noted only the whole survey. */
  modules?: string;
  /** As JSON, where modules have their own dates. See `roundsAfter`. */
  rounds?: string;
  /** An archive has only screened comments, so closing compares them for the last time. */
  closedWithOtherComments?: boolean;
}

export interface Scope {
  hasModuleDates?: boolean;
  /** Which modules are being handed out, where it is not the whole survey. */
  only?: (code: string) => boolean;
}

export interface Answers extends Fingerprints, Scope {
  modules: ByModule;
  isArchived: boolean;
}

/** Every page reads these with the survey's state, and they need only tell of a change. */
const shortFingerprintOf = (value: unknown) => fingerprintOf(value).slice(0, 10);

/** A question that is added after a module has finished has no answers there, and changes nothing. */
function answeredIn({ ratings, statements }: Findings) {
  const isAnswered = statements.map(({ counts, notApplicable }) => sum(counts) + notApplicable > 0);
  const answered = <T>(columns: readonly T[]) => columns.filter((_, place) => isAnswered[place]);
  const rows = isAnswered.every(Boolean) ? ratings : ratings.map(answered);
  return [rows, answered(statements).map((s) => [s.counts, s.notApplicable])];
}

const fingerprintsOf = (shown: Findings[]) => ({
  figures: shortFingerprintOf(shown.map((findings) => [findings.id, answeredIn(findings)])),
  comments: shortFingerprintOf(
    shown.map(({ id, comments }) => [id, comments.flatMap(({ texts }) => texts)]),
  ),
});

/** Moving a student between one lecturer's groups changes these figures, and no others. */
const groupsIn = ({ lecturers }: ModuleResult): Findings[] =>
  lecturers
    .flatMap(({ byGroup = [] }) => byGroup.flatMap(({ own, module }) => [own, module]))
    .filter((findings) => !isWithheld(findings));

/** They take time, and a page asks for those of the same results at every step. */
const known = new WeakMap<Results, Answers>();

export function answersOf(unscreened: Unscreened, { hasModuleDates, only }: Scope = {}): Answers {
  const { results, archived } = unscreened;
  const answers = known.get(results) ?? {
    figures: figuresFingerprint(results),
    comments: commentsFingerprint(unscreened),
    modules: new Map(
      results.modules.map((module) => [
        module.code,
        fingerprintsOf([...shownFindings({ ...results, modules: [module] }), ...groupsIn(module)]),
      ]),
    ),
    isArchived: archived !== undefined,
  };
  known.set(results, answers);
  return { ...answers, hasModuleDates, only };
}

function modulesIn({ modules = '[]' }: Noted): ByModule {
  const rows = JSON.parse(modules) as [string, string, string][];
  return new Map(rows.map(([code, figures, comments]) => [code, { figures, comments }]));
}

const storedModules = (modules: ByModule): string =>
  JSON.stringify(Array.from(modules, ([code, { figures, comments }]) => [code, figures, comments]));

/** The codes of the modules that have been handed out. */
export const codesNotedIn = (noted: Noted): string[] => [...modulesIn(noted).keys()];

const isGiven = ({ only }: Answers, code: string) => only?.(code) ?? true;

/** Compares only what has been handed out before and is given now. */
export function differsIn(part: Part, before: Noted, now: Answers): boolean {
  const comparesWhole = !before.modules || !(now.hasModuleDates || before.rounds);
  if (comparesWhole && before[part] && before[part] !== now[part]) return true;
  if (part === 'comments' && now.isArchived) return before.closedWithOtherComments === true;
  const nothing = fingerprintsOf([]);
  return [...modulesIn(before)].some(
    ([code, then]) => isGiven(now, code) && then[part] !== (now.modules.get(code) ?? nothing)[part],
  );
}

export const hasOtherAnswers = (before: Noted, now: Answers): boolean =>
  PARTS.some((part) => differsIn(part, before, now));

const givenModules = (now: Answers) => [...now.modules].filter(([code]) => isGiven(now, code));

function roundsIn(noted: Noted): string[][] {
  if (noted.rounds) return JSON.parse(noted.rounds) as string[][];
  return noted.figures && noted.modules ? [codesNotedIn(noted)] : [];
}

/**
 * A survey can finish, be handed out whole, and then be given more modules. Each round has the codes
 * that were new at one such time, and so are the difference between two of the college's means.
 */
export function roundsAfter(before: Noted, codes: string[]): string[][] {
  const rounds = roundsIn(before);
  const earlier = new Set(rounds.flat());
  const added = codes.filter((code) => !earlier.has(code));
  return added.length > 0 ? [...rounds, added] : rounds;
}

const storedRounds = (before: Noted, now: Answers) =>
  now.hasModuleDates || before.rounds
    ? JSON.stringify(roundsAfter(before, now.only ? [] : [...now.modules.keys()]))
    : undefined;

/** A publication takes the place of all that was noted of its modules. */
export function notePublished(before: Noted, now: Answers): Noted {
  const { figures, comments } = now.only ? before : now;
  const others = [...modulesIn(before)].filter(([code]) => !isGiven(now, code));
  const modules = storedModules(new Map([...others, ...givenModules(now)]));
  return { figures, comments, modules, rounds: storedRounds(before, now) };
}

/** Files replace nothing, because whoever has the earlier ones keeps them. */
export function noteSaved(before: Noted, now: Answers): Noted {
  const { figures, comments } = before.figures || now.only ? before : now;
  if (before.figures && before.modules === undefined) return { figures, comments };
  const modules = storedModules(new Map([...givenModules(now), ...modulesIn(before)]));
  return { figures, comments, modules, rounds: storedRounds(before, now) };
}

/** After a change that alters the fingerprints and no answer, what was up to date stays so. */
export function carriedOver(noted: Noted, before: Answers, after: Answers): Noted {
  const carried = (part: Part, value: string, from?: Fingerprints, to?: Fingerprints) =>
    value === from?.[part] ? (to?.[part] ?? value) : value;
  const modules = modulesIn(noted);
  for (const [code, then] of modules) {
    const [from, to] = [before.modules.get(code), after.modules.get(code)];
    for (const part of PARTS) then[part] = carried(part, then[part], from, to);
  }
  return {
    figures: noted.figures && carried('figures', noted.figures, before, after),
    comments: noted.comments && carried('comments', noted.comments, before, after),
    modules: noted.modules && storedModules(modules),
  };
}
