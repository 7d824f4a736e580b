import { statementOf, type Section } from '../../../domain/questionnaire';
import type { Findings, StatementResult } from '../results/findings';
import { statisticsOf, withLeastMargin } from '../results/statistics';
import { formatNumber, percent } from '../../text/words';
import { DivergingBar } from './bars';
import { sectionTitle } from './benchmarks';
import { useReport } from './context';
import { formatInterval, formatMean } from './means';
import { agreeing, scaleWords } from './scale';
import { Figures, Head, RowName, Withheld } from './table';

const FIGURES = ['Mean', '95% interval', 'SD', 'n'];

function RatingCells({ counts, protectsOthers }: StatementResult) {
  const { settings } = useReport().results;
  const { n, mean, interval, sd } = withLeastMargin(statisticsOf(counts));
  if (n === 0) return <Withheld span={FIGURES.length + 2} protectsOthers={protectsOthers} />;
  return (
    <>
      <td className="chart">
        <DivergingBar counts={counts} />
      </td>
      <Figures
        columns={[scaleWords(settings).share, ...FIGURES]}
        values={[
          percent(agreeing(counts, settings), n),
          <b>{formatMean(mean)}</b>,
          formatInterval(interval),
          formatMean(sd),
          formatNumber(n),
        ]}
      />
    </>
  );
}

function StatementRow({ result, extra }: { result: StatementResult; extra: string[] }) {
  const { question, counts, notApplicable } = result;
  const isCounted = question.notApplicable && (notApplicable > 0 || counts.some(Boolean));
  return (
    <tr>
      <RowName>
        {statementOf(question)}
        {question.reversed && <span className="quiet"> (reversed: lower is better)</span>}
      </RowName>
      <RatingCells {...result} />
      <Figures columns={extra} values={[isCounted ? formatNumber(notApplicable) : '–']} />
    </tr>
  );
}

interface Props {
  subject: string;
  sections: Section[];
  findings: Findings;
}

export function StatementsTable({ subject, sections, findings: { statements } }: Props) {
  const { share, sides } = scaleWords(useReport().results.settings);
  const extra = statements.some(({ question }) => question.notApplicable) ? ['N/A'] : [];
  const columns = [share, ...FIGURES, ...extra];
  const axis = (
    <div className="axis">
      <span>{sides[0]}</span> <span>{sides[1]}</span>
    </div>
  );
  return (
    <table className="statements">
      <Head title={`Statements on ${subject}`} chart={axis} columns={columns} />
      {sections.map((section) => (
        <tbody key={section.id}>
          <tr className="section">
            <th scope="rowgroup" colSpan={columns.length + 2} dir="auto">
              {sectionTitle(section)}
            </th>
          </tr>
          {statements
            .filter(({ question }) => question.section === section.id)
            .map((result) => (
              <StatementRow key={result.question.fieldname} result={result} extra={extra} />
            ))}
        </tbody>
      ))}
    </table>
  );
}
