import type { ReactNode } from 'react';
import { formatNumber, percent } from '../../text/words';
import type { Forms } from '../results/lecturers';
import { pool } from '../results/statistics';
import { totalOf, type Participation } from '../results/tally';
import { DivergingBar } from './bars';
import { useRelease } from './context';
import { MeansTable, ResponseRate } from './headline';
import { formatInterval, formatMean, standing } from './means';
import { anchorOf } from './module';
import type { Feedback, Means, ReleasedModule } from './release';
import { Figures, Head, Withheld } from './table';

const PARTICIPATION = ['Submitted', 'Rate'];

function useRatingColumns(form: keyof Forms): string[] {
  return [
    'Mean',
    '95% interval',
    ...(useRelease().college[form]?.overall.n ? ['Against college'] : []),
  ];
}

function Ratings({ feedback, form }: { feedback: Feedback; form: keyof Forms }) {
  const { forms, college, settings } = useRelease();
  const columns = useRatingColumns(form);
  if (feedback.responses === 0) return <Withheld span={columns.length + 1} />;
  const { overall } = feedback.means;
  const turnedRound = feedback.statements.map(({ counts }, place) =>
    forms[form].statements[place]?.reversed ? counts.toReversed() : counts,
  );
  const values = [
    <b>{formatMean(overall.mean)}</b>,
    formatInterval(overall.interval, settings),
    college[form] && standing(overall, college[form].overall),
  ];
  return (
    <>
      <td className="chart">
        <DivergingBar counts={pool(turnedRound)} numbered={false} />
      </td>
      <Figures columns={columns} values={values} />
    </>
  );
}

/** A module, or one of its lecturers. */
interface Row extends Participation {
  module: ReleasedModule;
  anchor: string;
  name: string;
  feedback: Feedback;
}

function OverviewTable({ title, form, rows }: { title: string; form: keyof Forms; rows: Row[] }) {
  const columns = [...useRatingColumns(form), ...PARTICIPATION];
  return (
    <table className="modules">
      <Head title={title} chart="All ratings" columns={columns} />
      <tbody>
        {rows.map(({ module: { code, feedback: ofModule }, anchor, name, ...row }, index) => (
          <tr key={index}>
            <th scope="row">
              {ofModule.responses > 0 ? <a href={`#${anchor}`}>{code}</a> : <b>{code}</b>}{' '}
              <bdi>{name}</bdi>
            </th>
            <Ratings feedback={row.feedback} form={form} />
            <Figures
              columns={PARTICIPATION}
              values={[
                `${formatNumber(row.submitted)} of ${formatNumber(row.enrolled)}`,
                percent(row.submitted, row.enrolled),
              ]}
            />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  means: Record<keyof Forms, Means>;
  headlineOnly: boolean;
}

/** The overall figures and a row for each module and lecturer, which is also the table of contents. */
export function Overview({ means, headlineOnly }: Props) {
  const { kind, name, forms, modules } = useRelease();
  const isCollege = kind === 'college';
  const overall = (form: keyof Forms): ReactNode => (
    <MeansTable
      subject={isCollege ? 'The college' : name}
      form={form}
      means={means[form]}
      compared={!isCollege}
    />
  );
  const ofModules = modules.map((module) => ({ ...module, module, anchor: anchorOf(module) }));
  const ofLecturers = modules.flatMap((module) =>
    module.lecturers.map((l) => ({ ...l, module, anchor: anchorOf(module, l), feedback: l.own })),
  );
  return (
    <>
      <section>
        <h2>All modules</h2>
        <div className="headline">
          <ResponseRate of={totalOf(modules)} noun="enrolment" />
          {overall('aboutModule')}
        </div>
        {!headlineOnly && <OverviewTable title="Module" form="aboutModule" rows={ofModules} />}
      </section>
      {ofLecturers.length > 0 && forms.aboutLecturer.statements.length > 0 && (
        <section>
          <h2>All lecturers</h2>
          <div className="headline">{overall('aboutLecturer')}</div>
          {!headlineOnly && (
            <OverviewTable title="Module and lecturer" form="aboutLecturer" rows={ofLecturers} />
          )}
        </section>
      )}
    </>
  );
}
