import type { Count } from '../../../core/fieldwork/count';
import { totalOf } from '../../../core/results/tally';
import { counted, formatNumber, percent } from '../../../text/words';

const Total = ({ name, value, detail }: { name: string; value: string; detail: string }) => (
  <div className="panel">
    <dt>{name}</dt>
    <dd className="total">{value}</dd>
    <dd className="quiet">{detail}</dd>
  </div>
);

export function Totals({ count: { students, pending, notBegun, modules } }: { count: Count }) {
  const { submitted, enrolled } = totalOf(modules);
  const groups = {
    Submitted: students - pending,
    'Begun, not submitted': pending - notBegun,
    'Not begun': notBegun,
  };
  return (
    <dl className="totals">
      <Total
        name="Response rate"
        value={percent(submitted, enrolled)}
        detail={`${formatNumber(submitted)} of ${counted(enrolled, 'enrolment')}`}
      />
      {/* An archive does not know how many students there were. */}
      {students > 0 &&
        Object.entries(groups).map(([name, n]) => (
          <Total
            key={name}
            name={name}
            value={formatNumber(n)}
            detail={`of ${counted(students, 'student')}`}
          />
        ))}
    </dl>
  );
}
