/** A table for each scale, so that a table's one legend holds for all of its bars, and one of choices. */
import { renderToStaticMarkup } from 'react-dom/server';
import type { Question } from '../../../domain/questionnaire';
import { groupBy, scaleOf } from '../results/batteries';
import { tallyOf, type Form } from '../results/form';
import { CHOICE_COLUMNS, ChoiceRows } from './choices';
import { ReleaseContext, useRelease } from './context';
import type { Feedback, Release } from './release';
import { scaleFor, type Scale } from './scale';
import { columnsFor, sectionRow, statementRow } from './statementRow';
import { Head } from './table';

interface Table {
  questions: Question[];
  /** Null for choices. */
  scale: Scale | null;
  columns: string[];
}

function tablesOf({ statements }: Form, settings: Release['settings']): Table[] {
  const isChoice = (question: Question) => tallyOf(question) === 'counts';
  const keyOf = (question: Question) =>
    isChoice(question)
      ? ''
      : `${scaleFor(question, settings).sides[0]}\n${scaleOf(question, settings.scale)}`;
  return groupBy(statements, keyOf).map((questions) => {
    if (isChoice(questions[0])) return { questions, scale: null, columns: CHOICE_COLUMNS };
    const scale = scaleFor(questions[0], settings);
    const extra = questions.some(({ notApplicable }) => notApplicable) ? ['N/A'] : [];
    return { questions, scale, columns: [...columnsFor(questions[0], scale), ...extra] };
  });
}

/** A group of rows for each section, or for each choice. */
function groupsOf(
  { questions, scale, columns }: Table,
  form: Form,
  feedback: Feedback,
  release: Release,
): string[] {
  const { responses } = feedback;
  const rows = feedback.statements.flatMap((result, place) => {
    const question = form.statements[place];
    return question && questions.includes(question) ? { question, result, responses } : [];
  });
  if (!scale) {
    return rows.map((row) =>
      renderToStaticMarkup(
        <ReleaseContext value={release}>
          <ChoiceRows {...row} />
        </ReleaseContext>,
      ),
    );
  }
  const hasNotApplicable = columns.includes('N/A');
  return form.sections.flatMap((section) => {
    const own = rows.filter(({ question }) => question.section === section.id);
    if (own.length === 0) return [];
    const drawn = own.map((row) => statementRow(row, scale, hasNotApplicable, release.settings));
    return [sectionRow(section, columns.length + 2), ...drawn].join('');
  });
}

const laidOut = new WeakMap<Form, Table[]>();

export function StatementTables(props: { subject: string; form: Form; feedback: Feedback }) {
  const { subject, form, feedback } = props;
  const release = useRelease();
  const tables = laidOut.get(form) ?? tablesOf(form, release.settings);
  laidOut.set(form, tables);
  const bodies = tables.map((table) => groupsOf(table, form, feedback, release));
  return tables.map(({ scale, columns }, at) => {
    const chart = scale ? (
      <div className="axis">
        <span>{scale.sides[0]}</span> <span>{scale.sides[1]}</span>
      </div>
    ) : (
      'Answers'
    );
    return (
      <table key={at} className={scale ? 'statements' : 'statements choices'}>
        <Head
          title={`${scale ? 'Statements' : 'Choices'} on ${subject}`}
          {...{ chart, scale, columns }}
        />
        {bodies[at]?.map((__html, place) => (
          <tbody key={place} dangerouslySetInnerHTML={{ __html }} />
        ))}
      </table>
    );
  });
}
