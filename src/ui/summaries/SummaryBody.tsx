import { periodOfLabel } from '../../domain/academicPeriod';
import type { NamedStatement, Summary } from '../../domain/summary';
import { periodOf } from '../../domain/surveyId';
import { useSelector } from '../hooks';
import { useWords, type Text } from '../survey/useWords';
import { useT } from '../translator';
import { periodName, quoted } from '../words';
import type { Summarised, useReplies } from './reads';

export function useSurveyName() {
  const t = useT();
  const settings = useSelector((state) => state.settings);
  return ({ label, title }: Summarised) => {
    const period = periodName(t, periodOfLabel(periodOf(label), settings));
    return title ? `${quoted(t, t(title))} (${period})` : period;
  };
}

/** Quotation marks follow the language of the element around them. */
const Quotation = ({ children, ...language }: Text) => (
  <span {...language}>
    <q>{children}</q>
  </span>
);

function Named(props: { title: string; statements: NamedStatement[]; ifNegative: string }) {
  const { title, statements, ifNegative } = props;
  const words = useWords();
  if (statements.length === 0) return null;
  return (
    <div>
      <strong>{title}</strong>
      <ul>
        {statements.map((statement, place) => (
          <li key={place}>
            <Quotation {...words.of(statement, 'description')} />{' '}
            {statement.isNegative && <span>{ifNegative}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  summary: Summary;
  replies: ReturnType<typeof useReplies>;
}

export function SummaryBody({ summary: { submitted, enrolled, best, worst }, replies }: Props) {
  const t = useT();
  return (
    <div className="said">
      <p>
        {enrolled > 0
          ? t('{submitted} of {enrolled} students answered.', { submitted, enrolled })
          : t.plural(submitted, '{count} student answered.', '{count} students answered.')}
      </p>
      {best.length + worst.length === 0 && (
        <p className="quiet">{t('This summary names no statement.')}</p>
      )}
      <Named title={t('Rated best')} statements={best} ifNegative={t('(Fewer agreed.)')} />
      <Named
        title={t('Most room to improve')}
        statements={worst}
        ifNegative={t('(More agreed.)')}
      />
      {replies.map(({ key, name, text }) => (
        <figure key={key}>
          <figcaption>{t('What will change, from {name}', { name })}</figcaption>
          <blockquote dir="auto">{text}</blockquote>
        </figure>
      ))}
    </div>
  );
}
