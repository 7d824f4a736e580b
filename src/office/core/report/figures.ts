import type { Question } from '../../../domain/questionnaire';
import { rounded } from '../../text/words';
import { formsOf, formsOfAny } from '../results/asked';
import { batteriesOf, groupBy, type Battery } from '../results/batteries';
import { isAllNotApplicable, type Findings } from '../results/findings';
import type { Form } from '../results/form';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { standoutsOf } from '../results/standouts';
import { estimateOf, withLeastMargin, type Estimate } from '../results/statistics';
import type { Row } from '../results/threshold';
import type { Figures, Means } from './release';

const asPrinted = ({ n, mean, interval }: Estimate): Estimate => ({
  n,
  mean: mean && rounded(mean, 2),
  interval: interval && { low: rounded(interval.low, 2), high: rounded(interval.high, 2) },
});

/** `rowsByForm` has responses under the form that they answer. One without the battery adds nothing. */
function meansOf(battery: Battery, rowsByForm: [Form, Row[]][]): Means {
  const meanOver = (questions: Question[]) => {
    const parts = rowsByForm.flatMap(([{ statements }, rows]) => {
      const columns = questions.map((question) => statements.indexOf(question));
      return columns.includes(-1) ? [] : { rows, columns, statements };
    });
    return asPrinted(withLeastMargin(estimateOf(parts)));
  };
  const { id, statements, sections } = battery;
  return {
    battery: id,
    sections: sections.map((section) =>
      meanOver(statements.filter((q) => q.section === section.id)),
    ),
    overall: meanOver(statements),
  };
}

/** Each battery's means, over those of the modules that were asked it. */
export function meansOver(
  modules: ModuleResult[],
  results: LoadedResults,
  form: keyof Forms,
): Means[] {
  const rowsByForm = groupBy(modules, ({ formNames }) => formNames.join('\n')).map(
    (alike): [Form, Row[]] => [
      formsOf(results, alike[0].formNames)[form],
      alike.flatMap(({ findings, lecturers }) =>
        form === 'aboutModule' ? findings.ratings : lecturers.flatMap(({ own }) => own.ratings),
      ),
    ],
  );
  const batteries = batteriesOf(formsOfAny(results, modules)[form], results.settings.scale);
  return batteries.map((battery) => meansOf(battery, rowsByForm));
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
