/** A lecturer's own groups, side by side. */
import { counted, formatNumber } from '../../text/words';
import { sum } from '../results/statistics';
import { RangeBar } from './charts';
import { formatInterval, formatMean } from './means';
import type { Figures as GroupFigures } from './release';
import type { Subject } from './subjects';
import { Figures, Head, RowName, Withheld } from './table';

const COLUMNS = ['Mean', '95% interval', 'n'];

/** Those of a lecturer's own release. No other has any. */
export function groupsIn({ module, formName, battery }: Subject) {
  const groups = (battery && module.lecturers[0]?.byGroup) ?? [];
  return groups.map(({ name, own, module }) => ({
    name,
    figures: formName === 'aboutLecturer' ? own : module,
  }));
}

/** How many of the statements in the subject's mean have ratings. */
const ratedIn = ({ statements }: GroupFigures, { form, battery }: Subject): number =>
  (battery?.statements ?? []).filter(
    (question) => sum(statements[form.statements.indexOf(question)]?.counts ?? []) > 0,
  ).length;

function GroupRow(props: { subject: Subject; name: string; figures: GroupFigures }) {
  const { subject, name, figures } = props;
  const options = subject.battery?.options ?? [];
  const estimate = figures.means[0]?.overall;
  const rated = ratedIn(figures, subject);
  const isFewer = rated > 0 && rated < ratedIn(subject.feedback, subject);
  const protectsOthers =
    figures.statements.some((result) => result.protectsOthers) ||
    (subject.formName === 'aboutModule' && subject.module.whose === 'substitute');
  return (
    <tr>
      <RowName>
        {name}
        {isFewer && <span className="quiet"> (only {counted(rated, 'statement')})</span>}
      </RowName>
      {estimate?.n ? (
        <>
          <td className="chart">
            <RangeBar {...{ estimate, options }} />
          </td>
          <Figures
            columns={COLUMNS}
            values={[
              <b>{formatMean(estimate.mean)}</b>,
              formatInterval(estimate.interval, options),
              formatNumber(estimate.n),
            ]}
          />
        </>
      ) : (
        <Withheld span={COLUMNS.length + 1} protectsOthers={protectsOthers} />
      )}
    </tr>
  );
}

export function GroupTable({ subject }: { subject: Subject }) {
  const groups = groupsIn(subject);
  if (groups.length === 0) return null;
  return (
    <table className="groups">
      <Head title={`${subject.title}, by group`} chart="Mean and interval" columns={COLUMNS} />
      <tbody>
        {groups.map((group) => (
          <GroupRow key={group.name} {...{ subject, ...group }} />
        ))}
      </tbody>
    </table>
  );
}
