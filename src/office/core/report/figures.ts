import { rounded } from '../../text/words';
import { isAllNotApplicable, type Findings } from '../results/findings';
import type { Form } from '../results/form';
import { estimateOf, withLeastMargin, type Estimate } from '../results/statistics';
import type { Row } from '../results/threshold';
import type { Figures, Means } from './release';

const asPrinted = ({ n, mean, interval }: Estimate): Estimate => ({
  n,
  mean: mean && rounded(mean, 2),
  interval: interval && { low: rounded(interval.low, 2), high: rounded(interval.high, 2) },
});

export function meansOf(rows: Row[], { statements, sections }: Form): Means {
  const meanOver = (sectionId?: string) => {
    const columns = statements.flatMap(({ section }, column) =>
      sectionId === undefined || section === sectionId ? [column] : [],
    );
    return asPrinted(withLeastMargin(estimateOf(rows, columns, statements)));
  };
  return { sections: sections.map(({ id }) => meanOver(id)), overall: meanOver() };
}

/** The college, a head and each lecturer get the same ratings, so they are worked through once. */
const known = new WeakMap<Row[], Figures>();

export function figuresOf({ ratings, statements }: Findings, form: Form): Figures {
  const figures = known.get(ratings) ?? {
    responses: ratings.length,
    means: meansOf(ratings, form),
    statements: statements.map(({ counts, notApplicable, protectsOthers }) => ({
      counts: [...counts],
      notApplicable,
      ...(protectsOthers && { protectsOthers }),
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
