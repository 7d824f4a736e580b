import { statementOf, type Question } from '../../../domain/questionnaire';
import { isAllNotApplicable } from '../results/findings';
import type { Form } from '../results/form';
import { statisticsOf, withLeastMargin } from '../results/statistics';
import { formatNumber, percent } from '../../text/words';
import { DivergingBar } from './bars';
import { useRelease } from './context';
import { formatInterval, formatMean } from './means';
import type { Feedback, StatementFigures } from './release';
import { agreeing, scaleWords } from './scale';
import { Figures, Head, RowName, sectionTitle, Withheld } from './table';

const FIGURES = ['Mean', '95% interval', 'SD', 'n'];

function RatingCells({ counts, protectsOthers }: StatementFigures) {
  const { settings } = useRelease();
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

interface RowProps {
  question: Question;
  result: StatementFigures;
  responses: number;
  extra: string[];
}

function StatementRow({ question, result, responses, extra }: RowProps) {
  const { counts, notApplicable } = result;
  const isCounted = question.notApplicable && (notApplicable > 0 || counts.some(Boolean));
  return (
    <tr>
      <RowName>
        {statementOf(question)}
        {question.reversed && <span className="quiet"> (reversed: lower is better)</span>}
      </RowName>
      {isAllNotApplicable(result, responses) ? (
        <td colSpan={FIGURES.length + 2} className="wide withheld">
          All chose “Not applicable”
        </td>
      ) : (
        <RatingCells {...result} />
      )}
      <Figures columns={extra} values={[isCounted ? formatNumber(notApplicable) : '–']} />
    </tr>
  );
}

interface Props {
  subject: string;
  form: Form;
  feedback: Feedback;
}

export function StatementsTable({ subject, form, feedback }: Props) {
  const { responses, statements } = feedback;
  const { share, sides } = scaleWords(useRelease().settings);
  const extra = form.statements.some((question) => question.notApplicable) ? ['N/A'] : [];
  const columns = [share, ...FIGURES, ...extra];
  const axis = (
    <div className="axis">
      <span>{sides[0]}</span> <span>{sides[1]}</span>
    </div>
  );
  return (
    <table className="statements">
      <Head title={`Statements on ${subject}`} chart={axis} columns={columns} />
      {form.sections.map((section) => (
        <tbody key={section.id}>
          <tr className="section">
            <th scope="rowgroup" colSpan={columns.length + 2} dir="auto">
              {sectionTitle(section)}
            </th>
          </tr>
          {statements.map((result, place) => {
            const question = form.statements[place];
            if (question?.section !== section.id) return null;
            return <StatementRow key={place} {...{ question, result, responses, extra }} />;
          })}
        </tbody>
      ))}
    </table>
  );
}
