/** One rating or bipolar question: its bar and its figures. */
import { statementOf, type Question } from '../../../domain/questionnaire';
import { formatNumber, percent } from '../../text/words';
import { isAllNotApplicable } from '../results/findings';
import { notApplicableOf, tallyOf } from '../results/form';
import { statisticsOf, withLeastMargin } from '../results/statistics';
import { DivergingBar } from './bars';
import { leanOf } from './lean';
import { formatInterval, formatMean } from './means';
import type { StatementFigures } from './release';
import { inShare, type Scale } from './scale';
import { Figures, RowName, Withheld } from './table';

const isBipolar = (question: Question) => tallyOf(question) === 'lean';

export const columnsFor = (question: Question, { share }: Scale): string[] =>
  isBipolar(question) ? ['Lean', share.name, 'n'] : [share.name, 'Mean', '95% interval', 'SD', 'n'];

interface Props {
  question: Question;
  scale: Scale;
  result: StatementFigures;
  responses: number;
  /** Whether its table has a column for "Not applicable". */
  hasNotApplicable: boolean;
}

function Cells({ question, scale, result, responses }: Props) {
  const { counts, protectsOthers } = result;
  const columns = columnsFor(question, scale);
  if (isAllNotApplicable(result, responses)) {
    return (
      <td colSpan={columns.length + 1} className="wide withheld">
        All chose “{notApplicableOf(question)}”
      </td>
    );
  }
  const { n, mean, interval, sd } = withLeastMargin(statisticsOf(counts));
  if (n === 0) return <Withheld span={columns.length + 1} protectsOthers={protectsOthers} />;
  const share = percent(inShare(counts, scale), n);
  const values = isBipolar(question)
    ? [<b className="lean">{leanOf(counts, scale.options)}</b>, share]
    : [share, <b>{formatMean(mean)}</b>, formatInterval(interval, scale.options), formatMean(sd)];
  return (
    <>
      <td className="chart">
        <DivergingBar counts={counts} scale={scale} />
      </td>
      <Figures columns={columns} values={[...values, formatNumber(n)]} />
    </>
  );
}

export function StatementRow(props: Props) {
  const { question, result, hasNotApplicable } = props;
  const { counts, notApplicable, standsOut } = result;
  const isCounted = question.notApplicable && (notApplicable > 0 || counts.some(Boolean));
  return (
    <tr>
      <RowName>
        {statementOf(question)}
        {question.reversed && <span className="quiet"> (reversed: lower is better)</span>}
        {question.notApplicableLabel && (
          <span className="quiet"> (N/A is “{question.notApplicableLabel}”)</span>
        )}
        {standsOut && (
          <b className={standsOut}> {standsOut === 'high' ? 'Strong' : 'Worth attention'}</b>
        )}
      </RowName>
      <Cells {...props} />
      {hasNotApplicable && (
        <Figures columns={['N/A']} values={[isCounted ? formatNumber(notApplicable) : '–']} />
      )}
    </tr>
  );
}
