import type { Count, ModuleCount } from '../../../core/fieldwork/count';
import { totalOf } from '../../../core/results/tally';
import { counted, formatNumber, percent } from '../../../text/words';

const Total = ({ name, value, detail }: { name: string; value: string; detail: string }) => (
  <div className="panel">
    <dt>{name}</dt>
    <dd className="total">{value}</dd>
    <dd className="quiet">{detail}</dd>
  </div>
);

export function Totals({ count, modules }: { count: Count; modules: ModuleCount[] }) {
  const { students, toCome, pending, notBegun } = count;
  const missed = students - toCome - count.submitted - pending;
  const { submitted, enrolled } = totalOf(modules);
  if (enrolled === 0) {
    return (
      <dl className="totals">
        <Total name="Responses" value={formatNumber(submitted)} detail="imported from a file" />
      </dl>
    );
  }
  const scope = modules.length < count.modules.length ? ' that have opened' : '';
  const groups = {
    Submitted: count.submitted,
    'Begun, not submitted': pending - notBegun,
    'Not begun': notBegun,
    ...(missed > 0 && { 'Missed a closed module': missed }),
    ...(toCome > 0 && { 'No module open yet': toCome }),
  };
  return (
    <dl className="totals">
      <Total
        name="Response rate"
        value={percent(submitted, enrolled)}
        detail={`${formatNumber(submitted)} of ${counted(enrolled, 'enrolment')}${scope}`}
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
