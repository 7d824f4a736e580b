import type { Question } from '../../../domain/questionnaire';
import { rounded } from '../../text/words';
import { formsOf, formsOfAny } from '../results/asked';
import { batteriesOf, type Battery } from '../results/batteries';
import { isAllNotApplicable, type Findings } from '../results/findings';
import type { Form } from '../results/form';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { standoutsOf } from '../results/standouts';
import {
  estimateFrom,
  sumsOf,
  withLeastMargin,
  type Estimate,
  type Sums,
} from '../results/statistics';
import type { Row } from '../results/threshold';
import type { Figures, Means } from './release';

const asPrinted = ({ n, mean, interval }: Estimate): Estimate => ({
  n,
  mean: mean && rounded(mean, 2),
  interval: interval && { low: rounded(interval.low, 2), high: rounded(interval.high, 2) },
});

/** The same ratings are in a module's, a department's and the college's means, and are added up once. */
const added = new WeakMap<Row[], Map<string, Sums[]>>();

/** Of each of a battery's sections, and then of all of it. None if the form lacks the battery. */
function sumsIn({ id, statements, sections }: Battery, form: Form, rows: Row[]): Sums[] {
  const byBattery = added.get(rows) ?? new Map<string, Sums[]>();
  const over = (questions: Question[]) => {
    const columns = questions.map((question) => form.statements.indexOf(question));
    return columns.includes(-1) ? [] : sumsOf({ rows, columns, statements: form.statements });
  };
  const ofSections = () => sections.map(({ id }) => statements.filter((q) => q.section === id));
  const sums = byBattery.get(id) ?? [...ofSections(), statements].flatMap(over);
  added.set(rows, byBattery.set(id, sums));
  return sums;
}

/** `rowsByForm` has responses under the form that they answer. */
function meansOf(battery: Battery, rowsByForm: [Form, Row[]][]): Means {
  const parts = rowsByForm.map(([form, rows]) => sumsIn(battery, form, rows));
  const meanAt = (place: number) =>
    asPrinted(withLeastMargin(estimateFrom(parts.flatMap((sums) => sums[place] ?? []))));
  const { id, sections } = battery;
  return {
    battery: id,
    sections: sections.map((_, at) => meanAt(at)),
    overall: meanAt(sections.length),
  };
}

/** Each battery's means, over those of the modules that were asked it. */
function meansOver(modules: ModuleResult[], results: LoadedResults, form: keyof Forms): Means[] {
  const rowsByForm = modules.flatMap(({ formNames, findings, lecturers }) =>
    (form === 'aboutModule' ? [findings] : lecturers.map(({ own }) => own)).map(
      ({ ratings }): [Form, Row[]] => [formsOf(results, formNames)[form], ratings],
    ),
  );
  const batteries = batteriesOf(formsOfAny(results, modules)[form], results.settings.scale);
  return batteries.map((battery) => meansOf(battery, rowsByForm));
}

const knownMeans = new WeakMap<LoadedResults, Map<string, Record<keyof Forms, Means[]>>>();

/** Of whole modules, on both forms. A department's are needed for each of its readers. */
export function meansOfModules(modules: ModuleResult[], results: LoadedResults) {
  const ofResults = knownMeans.get(results) ?? new Map<string, Record<keyof Forms, Means[]>>();
  const key = modules.map(({ code }) => code).join('\n');
  const means = ofResults.get(key) ?? {
    aboutModule: meansOver(modules, results, 'aboutModule'),
    aboutLecturer: meansOver(modules, results, 'aboutLecturer'),
  };
  knownMeans.set(results, ofResults.set(key, means));
  return means;
}

export const meansOfBattery = (means: Means[], { id }: Battery): Means | undefined =>
  means.find(({ battery }) => battery === id);

/** The college, a head and each lecturer get the same ratings, so they are worked through once. */
const known = new WeakMap<Row[], Figures>();

/** `form` is the one that the findings' module was asked, and `scale` the setting. */
export function figuresOf(
  { ratings, statements }: Findings,
  form: Form,
  scale: readonly string[],
): Figures {
  const found = known.get(ratings);
  if (found) return found;
  const batteries = batteriesOf(form, scale);
  const standouts = standoutsOf(form, batteries, ratings);
  const figures = {
    responses: ratings.length,
    means: batteries.map((battery) => meansOf(battery, [[form, ratings]])),
    statements: statements.map(({ counts, notApplicable, protectsOthers }, place) => ({
      counts: [...counts],
      notApplicable,
      ...(protectsOthers && { protectsOthers }),
      ...(standouts.has(place) && { standsOut: standouts.get(place) }),
    })),
  };
  known.set(ratings, figures);
  return figures;
}

/** What a trend shows of the statement in this place. Null if there is none. */
export function trendOf({ statements, responses }: Figures, place: number) {
  const statement = statements[place];
  if (!statement) return null;
  return isAllNotApplicable(statement, responses) ? ('notApplicable' as const) : statement.counts;
}
