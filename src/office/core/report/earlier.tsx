import { statementOf, type Question } from '../../../domain/questionnaire';
import { optionsOf } from '../../../domain/questionTypes';
import { periodOf } from '../../../domain/surveyId';
import { formatNumber, periodInWords } from '../../text/words';
import { notApplicableOf, tallyOf } from '../results/form';
import { statisticsOf, withLeastMargin, type Counts } from '../results/statistics';
import { useRelease } from './context';
import { trendOf } from './figures';
import { leanOf } from './lean';
import { formatInterval, formatMean } from './means';
import type { Feedback } from './release';
import { Figures, Head, RowName } from './table';

function Then({
  question,
  counts,
}: {
  question: Question;
  counts?: Counts | 'notApplicable' | null;
}) {
  const options = optionsOf(question, useRelease().settings.scale);
  if (!counts) return <span className="quiet">Not asked</span>;
  if (counts === 'notApplicable')
    return <span className="quiet">All chose “{notApplicableOf(question)}”</span>;
  const { n, mean, interval } = withLeastMargin(statisticsOf(counts));
  if (n === 0) return <span className="quiet">Withheld</span>;
  if (tallyOf(question) === 'lean') {
    return (
      <>
        <b className="lean">{leanOf(counts, options)}</b>{' '}
        <span className="quiet">(n {formatNumber(n)})</span>
      </>
    );
  }
  return (
    <>
      <b>{formatMean(mean)}</b>{' '}
      <span className="quiet">
        ({formatInterval(interval, options)}, n {formatNumber(n)})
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

/** The statements that the subject was also rated on, in the same words, in an earlier period. A choice has no trend. */
export function EarlierTable({ subject, questions, feedback, ofGroups }: Props) {
  const { label, settings } = useRelease();
  const { earlier } = feedback;
  const hasTrend = (question: Question, place: number) =>
    tallyOf(question) !== 'counts' && earlier.some(({ counts }) => counts[place]);
  if (!questions.some(hasTrend)) return null;
  const isMixed = earlier.some((period) => period.ofGroups !== ofGroups);
  const columns = [...earlier, { label, ofGroups, codes: undefined }].map((period) => {
    const whose = period.ofGroups ? ' (your groups)' : ' (all groups)';
    const codes = period.codes ? ` (as ${period.codes.join(' / ')})` : '';
    return periodInWords(periodOf(period.label), settings) + codes + (isMixed ? whose : '');
  });
  return (
    <table className="earlier">
      <Head title={`${subject} over time: mean (95% interval, n)`} columns={columns} />
      <tbody>
        {questions.map((question, place) => {
          if (!hasTrend(question, place)) return null;
          const all = [...earlier.map(({ counts }) => counts[place]), trendOf(feedback, place)];
          return (
            <tr key={question.fieldname}>
              <RowName>{statementOf(question)}</RowName>
              <Figures
                columns={columns}
                values={all.map((then) => (
                  <Then question={question} counts={then} />
                ))}
              />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
