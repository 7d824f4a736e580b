/**
 * A module's summary for students, which every lecturer can read too. It has no level: it names the
 * statements that students rated above or below their own other ratings. So no summary, nor all of
 * them together, says how well a module or its lecturer was rated, or helps to take a mean apart.
 */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import type { Question } from '../../../../domain/questionnaire';
import { optionCountOf } from '../../../../domain/questionTypes';
import type { NamedStatement, Summary } from '../../../../domain/summary';
import { firstLanguageOf } from '../../../../domain/translations';
import { rounded } from '../../../text/words';
import { isOnCollegeScale } from '../../report/scale';
import { formsOf } from '../../results/asked';
import { batteriesOf } from '../../results/batteries';
import { codesOf } from '../../results/classes';
import type { Findings } from '../../results/findings';
import { tInterval } from '../../results/interval';
import type { LoadedResults } from '../../results/load';
import { isPublished, type ModuleResult } from '../../results/results';
import { sum, withLeastMargin } from '../../results/statistics';

const MOST_NAMED = 2;
const LEAST_COLLEAGUES = 3;

/** In points of the scale. In a large class, smaller leads would be certain but mean little. */
const LEAST_LEAD = 0.2;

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

/** The mean of some students' leads, or 0 unless enough of them clearly agree on its side. */
function clearLead(leads: number[], minResponses: number): number {
  const n = leads.length;
  if (n < minResponses) return 0;
  const mean = sum(leads.toSorted((a, b) => a - b)) / n;
  const sd = Math.sqrt(sum(leads.map((lead) => (lead - mean) ** 2)) / (n - 1));
  const { interval } = withLeastMargin({
    n,
    mean,
    interval: tInterval(mean, sd / Math.sqrt(n), n),
  });
  const isClear = interval && (interval.low > 0 || interval.high < 0);
  return isClear && Math.abs(mean) >= LEAST_LEAD ? rounded(mean, 6) : 0;
}

/** For each statement of the module's main battery, how far students put it above their others. */
function leadsOf(results: LoadedResults, module: ModuleResult) {
  const form = formsOf(results, module.formNames).aboutModule;
  const [battery] = batteriesOf(form, results.settings.scale);
  const usable = (battery?.statements ?? [])
    .map((question) => ({ question, column: form.statements.indexOf(question) }))
    .filter(({ column }) => hidesColleagues(module, column));
  const responses = module.findings.ratings.map((row) => {
    const scores = usable.map(({ question, column }) => {
      const answer = Math.max(0, row[column] ?? 0);
      return answer && question.reversed ? optionCountOf(question) + 1 - answer : answer;
    });
    return { scores, total: sum(scores), others: scores.filter(Boolean).length - 1 };
  });
  return usable.map(({ question }, place) => {
    const leads = responses.flatMap(({ scores, total, others }) => {
      const score = scores[place];
      return score && others > 0 ? (score * (others + 1) - total) / others : [];
    });
    return { question, lead: clearLead(leads, results.minResponses) };
  });
}

function summaryOf(results: LoadedResults, module: ModuleResult): Summary {
  const { code, name, enrolled, submitted, lecturers } = module;
  const leads = leadsOf(results, module);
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
  const furthest = (side: 1 | -1) =>
    leads
      .filter(({ lead }) => lead * side > 0)
      .sort((a, b) => (b.lead - a.lead) * side)
      .slice(0, MOST_NAMED)
      .map(({ question }) => named(question));
  return {
    ...{ code, codes: codesOf(module), name, enrolled, submitted },
    best: furthest(1),
    worst: furthest(-1),
    lecturers: Object.fromEntries(lecturers.map((each) => [lecturerKeyOf(each.email), each.name])),
  };
}

/** None without the setting, for a formative survey, or for a withheld module. */
export const summarisedModules = ({ settings, formative, modules }: LoadedResults) =>
  settings.summaries && !formative ? modules.filter(isPublished) : [];

export const summariesOf = (results: LoadedResults): Summary[] =>
  summarisedModules(results).map((module) => summaryOf(results, module));
