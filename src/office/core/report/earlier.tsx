import { statementOf, type Question } from '../../../domain/questionnaire';
import { formatNumber, periodInWords } from '../../text/words';
import { statisticsOf, withLeastMargin, type Counts } from '../results/statistics';
import { useRelease } from './context';
import { trendOf } from './figures';
import { formatInterval, formatMean } from './means';
import type { Feedback } from './release';
import { Figures, Head, RowName } from './table';

function MeanThen({ counts }: { counts: Counts | 'notApplicable' | null | undefined }) {
  const { settings } = useRelease();
  if (!counts) return <span className="quiet">Not asked</span>;
  if (counts === 'notApplicable') return <span className="quiet">All chose “Not applicable”</span>;
  const { n, mean, interval } = withLeastMargin(statisticsOf(counts));
  if (n === 0) return <span className="quiet">Withheld</span>;
  return (
    <>
      <b>{formatMean(mean)}</b>{' '}
      <span className="quiet">
        ({formatInterval(interval, settings)}, n {formatNumber(n)})
      </span>
    </>
  );
}

interface Props {
  subject: string;
  questions: Question[];
  feedback: Feedback;
  /** Whether today's figures are those of the reader's own groups. */
  ofGroups: boolean;
}

/** The statements that the subject was also rated on, in the same words, in an earlier period. */
export function EarlierTable({ subject, questions, feedback, ofGroups }: Props) {
  const { label, settings } = useRelease();
  const { earlier } = feedback;
  if (earlier.length === 0) return null;
  const isMixed = earlier.some((period) => period.ofGroups !== ofGroups);
  const columns = [...earlier, { label, ofGroups }].map((period) => {
    const whose = period.ofGroups ? ' (your groups)' : ' (all groups)';
    return periodInWords(period.label, settings) + (isMixed ? whose : '');
  });
  return (
    <table className="earlier">
      <Head title={`${subject} over time: mean (95% interval, n)`} columns={columns} />
      <tbody>
        {questions.map((question, place) => {
          const before = earlier.map(({ counts }) => counts[place]);
          if (!before.some(Boolean)) return null;
          const all = [...before, trendOf(feedback, place)];
          return (
            <tr key={question.fieldname}>
              <RowName>{statementOf(question)}</RowName>
              <Figures
                columns={columns}
                values={all.map((then) => (
                  <MeanThen counts={then} />
                ))}
              />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
