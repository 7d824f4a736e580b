import { statementOf } from '../../../domain/questionnaire';
import type { Findings } from '../results/findings';
import { statisticsOf, withLeastMargin, type Counts } from '../results/statistics';
import { formatNumber, periodInWords } from '../../text/words';
import { useReport } from './context';
import { formatInterval, formatMean } from './means';
import { Figures, Head, RowName } from './table';

function MeanThen({ counts }: { counts: Counts | null | undefined }) {
  if (!counts) return <span className="quiet">Not asked</span>;
  const { n, mean, interval } = withLeastMargin(statisticsOf(counts));
  if (n === 0) return <span className="quiet">Withheld</span>;
  return (
    <>
      <b>{formatMean(mean)}</b>{' '}
      <span className="quiet">
        ({formatInterval(interval)}, n {formatNumber(n)})
      </span>
    </>
  );
}

/** The statements that the subject was also rated on, in the same words, in an earlier period. */
export function EarlierTable({ subject, findings }: { subject: string; findings: Findings }) {
  const { results, earlier } = useReport();
  const periods = earlier.flatMap((period) => {
    const counts = period.counts.get(findings.id);
    return counts?.some(Boolean) ? [{ label: period.label, counts }] : [];
  });
  if (periods.length === 0) return null;
  const columns = [...periods.map((period) => period.label), results.label].map((each) =>
    periodInWords(each, results.settings),
  );
  return (
    <table className="earlier">
      <Head title={`${subject} over time: mean (95% interval, n)`} columns={columns} />
      <tbody>
        {findings.statements.map(({ question, counts }, place) => {
          const before = periods.map((period) => period.counts[place]);
          if (!before.some(Boolean)) return null;
          const values = [...before, counts].map((then) => <MeanThen counts={then} />);
          return (
            <tr key={question.fieldname}>
              <RowName>{statementOf(question)}</RowName>
              <Figures columns={columns} values={values} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
