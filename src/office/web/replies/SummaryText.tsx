import type { NamedStatement, Summary } from '../../../domain/summary';
import { formatNumber } from '../../text/words';

export const titleOf = ({ codes, name }: Summary) => `${codes.join(' / ')} ${name}`;

function Named(props: { title: string; statements: NamedStatement[]; ifNegative: string }) {
  const { title, statements, ifNegative } = props;
  if (statements.length === 0) return null;
  return (
    <div>
      <b>{title}</b>
      <ul className="points">
        {statements.map(({ description, isNegative }, place) => (
          <li key={place}>
            <q dir="auto">{description}</q> {isNegative && ifNegative}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** All that students are told of a module, apart from the replies. */
export const SummaryText = ({ summary }: { summary: Summary }) => (
  <div className="summary-text">
    <p>
      {formatNumber(summary.submitted)}
      {summary.enrolled > 0 && ` of ${formatNumber(summary.enrolled)}`} students answered.
    </p>
    <Named title="Rated best" statements={summary.best} ifNegative="(Fewer agreed.)" />
    <Named title="Most room to improve" statements={summary.worst} ifNegative="(More agreed.)" />
    {summary.best.length + summary.worst.length === 0 && (
      <p className="quiet">
        No statement is named: none stood out, or naming one would tell a lecturer about a
        colleague's group.
      </p>
    )}
  </div>
);
