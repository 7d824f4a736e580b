/**
 * A module's summary for students, which every lecturer can read too. It has no level: it names the
 * statements that students rated above or below their own other ratings. So no summary, nor all of
 * them together, says how well a module or its lecturer was rated, or helps to take a mean apart.
 */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import type { Question } from '../../../../domain/questionnaire';
import type { NamedStatement, Summary } from '../../../../domain/summary';
import { firstLanguageOf } from '../../../../domain/translations';
import { isOnCollegeScale } from '../../report/scale';
import { formsOf } from '../../results/asked';
import { batteriesOf } from '../../results/batteries';
import { codesOf } from '../../results/classes';
import type { Findings } from '../../results/findings';
import type { LoadedResults } from '../../results/load';
import { isPublished, type ModuleResult } from '../../results/results';
import { standoutsOf, type Standout } from '../../results/standouts';
import { statisticsOf, sum } from '../../results/statistics';

const MOST_NAMED = 2;
const LEAST_COLLEAGUES = 3;

const ratedIn = (findings: Findings | null, column: number) =>
  sum(findings?.statements[column]?.counts ?? []);

/**
 * A lecturer who has their groups' figures can tell from the whole module's how the rest rated a
 * statement. So the rest must be nobody, or so many colleagues' groups that no two of them are all of it.
 */
function hidesColleagues({ findings, lecturers }: ModuleResult, column: number): boolean {
  const ofGroups = lecturers
    .filter(({ groups }) => groups)
    .map(({ groups, submitted }) => ({ shown: ratedIn(groups, column), submitted }));
  return ofGroups.every((own) => {
    const rest = ratedIn(findings, column) - own.shown;
    if (own.shown === 0 || rest === 0) return true;
    const others = ofGroups.filter((other) => other !== own);
    const largestFirst = others.map((o) => o.shown || o.submitted).sort((a, b) => b - a);
    return (
      others.filter(({ shown }) => shown > 0).length >= LEAST_COLLEAGUES &&
      sum(largestFirst.slice(0, LEAST_COLLEAGUES - 1)) < rest
    );
  });
}

/** As in a lecturer's report: the furthest out first, and the main battery's before the others'. */
function standingOut(results: LoadedResults, module: ModuleResult) {
  const form = formsOf(results, module.formNames).aboutModule;
  const { statements } = form;
  const rows = module.findings.ratings;
  const batteries = batteriesOf(form, results.settings.scale).map((battery) => ({
    ...battery,
    statements: battery.statements.filter((q) => hidesColleagues(module, statements.indexOf(q))),
  }));
  const found = standoutsOf(form, batteries, rows, results.minResponses);
  function meanOf(question: Question): number {
    const counts = module.findings.statements[statements.indexOf(question)]?.counts ?? [];
    return statisticsOf(question.reversed ? counts.toReversed() : counts).mean ?? 0;
  }
  return (side: Standout): Question[] =>
    batteries.flatMap((battery) =>
      battery.statements
        .filter((question) => found.get(statements.indexOf(question)) === side)
        .sort((a, b) => (meanOf(b) - meanOf(a)) * (side === 'high' ? 1 : -1)),
    );
}

function summaryOf(results: LoadedResults, module: ModuleResult): Summary {
  const { code, name, enrolled, submitted, lecturers } = module;
  const standouts = standingOut(results, module);
  const named = (question: Question): NamedStatement => ({
    description: question.description,
    // With its own language, as the survey beside which it is shown may have another first.
    translations: {
      ...question.translations,
      [firstLanguageOf([question], results.settings.languages)]: {
        description: question.description,
      },
    },
    isNegative: question.reversed === true && isOnCollegeScale(question, results.settings),
  });
  return {
    ...{ code, codes: codesOf(module), name, enrolled, submitted },
    best: standouts('high').slice(0, MOST_NAMED).map(named),
    worst: standouts('low').slice(0, MOST_NAMED).map(named),
    lecturers: Object.fromEntries(lecturers.map((each) => [lecturerKeyOf(each.email), each.name])),
  };
}

/** None without the setting, for a formative survey, or for a withheld module. */
export const summarisedModules = ({ settings, formative, modules }: LoadedResults) =>
  settings.summaries && !formative ? modules.filter(isPublished) : [];

export const summariesOf = (results: LoadedResults): Summary[] =>
  summarisedModules(results).map((module) => summaryOf(results, module));
