import { renderToStaticMarkup } from 'react-dom/server';
import { statementOf, type Question, type Section } from '../../../domain/questionnaire';
import { isAllNotApplicable } from '../results/findings';
import type { Form } from '../results/form';
import { statisticsOf, withLeastMargin } from '../results/statistics';
import { formatNumber, percent } from '../../text/words';
import { DivergingBar } from './bars';
import { ReleaseContext, useRelease } from './context';
import { formatInterval, formatMean } from './means';
import type { Feedback, Release, StatementFigures } from './release';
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
          formatInterval(interval, settings),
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

const extraColumns = ({ statements }: Form) =>
  statements.some((question) => question.notApplicable) ? ['N/A'] : [];

function SectionRows({ section, form, feedback }: Omit<Props, 'subject'> & { section: Section }) {
  const { responses, statements } = feedback;
  const extra = extraColumns(form);
  return (
    <>
      <tr className="section">
        <th scope="rowgroup" colSpan={FIGURES.length + extra.length + 3} dir="auto">
          {sectionTitle(section)}
        </th>
      </tr>
      {statements.map((result, place) => {
        const question = form.statements[place];
        if (question?.section !== section.id) return null;
        return <StatementRow key={place} {...{ question, result, responses, extra }} />;
      })}
    </>
  );
}

/** These rows are most of a report, and the same for the college, a head and each lecturer. */
const drawn = new WeakMap<StatementFigures[], string[]>();

function rowsOf(release: Release, form: Form, feedback: Feedback): string[] {
  const draw = (section: Section) =>
    renderToStaticMarkup(
      <ReleaseContext value={release}>
        <SectionRows {...{ section, form, feedback }} />
      </ReleaseContext>,
    );
  // `trim` makes the engine join the text's many small pieces, which would take far more memory.
  const rows = drawn.get(feedback.statements) ?? form.sections.map((each) => draw(each).trim());
  drawn.set(feedback.statements, rows);
  return rows;
}

export function StatementsTable({ subject, form, feedback }: Props) {
  const release = useRelease();
  const { share, sides } = scaleWords(release.settings);
  const columns = [share, ...FIGURES, ...extraColumns(form)];
  const axis = (
    <div className="axis">
      <span>{sides[0]}</span> <span>{sides[1]}</span>
    </div>
  );
  return (
    <table className="statements">
      <Head title={`Statements on ${subject}`} chart={axis} columns={columns} />
      {rowsOf(release, form, feedback).map((__html, place) => (
        <tbody key={place} dangerouslySetInnerHTML={{ __html }} />
      ))}
    </table>
  );
}
