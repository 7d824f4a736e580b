import { statementOf, type Question } from '../../../domain/questionnaire';
import { optionsOf } from '../../../domain/questionTypes';
import { periodOf } from '../../../domain/surveyId';
import { counted, formatNumber, periodInWords } from '../../text/words';
import { notApplicableOf, tallyOf } from '../results/form';
import { statisticsOf, withLeastMargin, type Counts } from '../results/statistics';
import { trendOver } from './change';
import { TrendChart } from './charts';
import { useRelease } from './context';
import { Fold } from './controls';
import { trendOf } from './figures';
import { leanOf } from './lean';
import { formatInterval, formatMean } from './means';
import type { Earlier } from './release';
import type { Subject } from './subjects';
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

/** Whether it was also rated on this statement, in the same words, before. A choice has no trend. */
const wasAsked = ({ feedback }: Subject, question: Question, place: number) =>
  tallyOf(question) !== 'counts' && feedback.earlier.some(({ counts }) => counts[place]);

export const hasTrend = (subject: Subject): boolean =>
  subject.feedback.earlier.length > 0 &&
  subject.form.statements.some((question, place) => wasAsked(subject, question, place));

type Period = Pick<Earlier, 'label' | 'ofGroups' | 'codes'>;

/** How a period's class differs from another's. */
function notesOn({ codes, ofGroups }: Period, subject: Subject): string[] {
  const isMixed = subject.feedback.earlier.some((run) => run.ofGroups !== subject.ofGroups);
  const whose = ofGroups ? 'your groups' : 'all groups';
  return [...(codes ? [`as ${codes.join(' / ')}`] : []), ...(isMixed ? [whose] : [])];
}

function chartOf(subject: Subject, label: string) {
  const { name, feedback, form, battery, ofGroups } = subject;
  const trend = battery && trendOver(feedback.earlier, feedback, form, battery);
  if (!trend) return [];
  const points = [...trend.earlier, { label, ofGroups, estimate: trend.now }].map((period) => ({
    ...period,
    note: notesOn(period, subject).join(', '),
  }));
  const basis = trend.shared
    ? `, on the ${counted(trend.shared, 'statement')} asked every time`
    : '';
  return { title: name + basis, points, options: battery.options };
}

function EarlierTable({ subject }: { subject: Subject }) {
  const { label, settings } = useRelease();
  const { title, form, feedback, ofGroups } = subject;
  const { earlier } = feedback;
  const columns = [...earlier, { label, ofGroups }].map((period) => {
    const notes = notesOn(period, subject).map((note) => ` (${note})`);
    return periodInWords(periodOf(period.label), settings) + notes.join('');
  });
  return (
    <table className="earlier">
      <Head title={`${title} over time: mean (95% interval, n)`} columns={columns} />
      <tbody>
        {form.statements.map((question, place) => {
          if (!wasAsked(subject, question, place)) return null;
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

export function OverTime({ subjects }: { subjects: Subject[] }) {
  const { label } = useRelease();
  const charts = subjects.flatMap((subject) => chartOf(subject, label));
  const onScale = (length: number) =>
    charts
      .filter(({ options }) => options.length === length)
      .flatMap(({ points }) => points.map(({ estimate }) => estimate));
  return (
    <>
      <div className="columns">
        {charts.map((chart, place) => (
          <TrendChart key={place} {...chart} beside={onScale(chart.options.length)} />
        ))}
      </div>
      <Fold summary="Each statement over time" open={charts.length === 0}>
        {subjects.map((subject, place) => (
          <EarlierTable key={place} subject={subject} />
        ))}
      </Fold>
    </>
  );
}
