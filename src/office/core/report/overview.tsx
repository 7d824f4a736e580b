import type { ReactNode } from 'react';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import { isPublished, type ModuleResult } from '../results/results';
import { pool, type Counts } from '../results/statistics';
import { totalOf, type Participation } from '../results/tally';
import { formatNumber, percent } from '../../text/words';
import { DivergingBar } from './bars';
import { meanOf, ratingsIn } from './benchmarks';
import { useReport } from './context';
import { MeansTable, ResponseRate } from './headline';
import { formatInterval, formatMean, standing } from './means';
import { anchorOf } from './module';
import { Figures, Head, Withheld } from './table';

const RATINGS = ['Mean', '95% interval', 'Against college'];
const PARTICIPATION = ['Submitted', 'Rate'];

/** Every released rating, with those of reversed statements turned round. */
const countsIn = ({ statements }: Findings): Counts =>
  pool(
    statements.map(({ question, counts }) => (question.reversed ? counts.toReversed() : counts)),
  );

function Ratings({ findings, form }: { findings: Findings; form: keyof Forms }) {
  const { overall } = useReport().benchmarks[form];
  if (isWithheld(findings)) return <Withheld span={RATINGS.length + 1} />;
  const own = meanOf(findings.ratings, overall);
  const values = [
    <b>{formatMean(own.mean)}</b>,
    formatInterval(own.interval),
    overall.college && standing(own, overall.college),
  ];
  return (
    <>
      <td className="chart">
        <DivergingBar counts={countsIn(findings)} numbered={false} />
      </td>
      <Figures columns={RATINGS} values={values} />
    </>
  );
}

interface RowProps {
  module: ModuleResult;
  anchor: string;
  name: string;
  of: Participation;
  children: ReactNode;
}

const OverviewRow = ({ module, anchor, name, of: { submitted, enrolled }, children }: RowProps) => (
  <tr>
    <th scope="row">
      {isPublished(module) ? <a href={`#${anchor}`}>{module.code}</a> : <b>{module.code}</b>}{' '}
      <bdi>{name}</bdi>
    </th>
    {children}
    <Figures
      columns={PARTICIPATION}
      values={[
        `${formatNumber(submitted)} of ${formatNumber(enrolled)}`,
        percent(submitted, enrolled),
      ]}
    />
  </tr>
);

const OverviewTable = ({ title, children }: { title: string; children: ReactNode }) =>
  !useReport().headlineOnly && (
    <table className="modules">
      <Head title={title} chart="All ratings" columns={[...RATINGS, ...PARTICIPATION]} />
      <tbody>{children}</tbody>
    </table>
  );

function OverallMeans({ form }: { form: keyof Forms }) {
  const { audience, benchmarks } = useReport();
  const isCollege = audience.kind === 'college';
  return (
    <MeansTable
      subject={isCollege ? 'The college' : audience.name}
      rows={ratingsIn(audience.modules, form)}
      benchmarks={benchmarks[form]}
      compared={!isCollege}
    />
  );
}

const Modules = ({ modules }: { modules: ModuleResult[] }) => (
  <section>
    <h2>All modules</h2>
    <div className="headline">
      <ResponseRate of={totalOf(modules)} noun="enrolment" />
      <OverallMeans form="aboutModule" />
    </div>
    <OverviewTable title="Module">
      {modules.map((module, index) => (
        <OverviewRow
          key={index}
          {...{ module }}
          anchor={anchorOf(module)}
          name={module.name}
          of={module}
        >
          <Ratings findings={module.findings} form="aboutModule" />
        </OverviewRow>
      ))}
    </OverviewTable>
  </section>
);

const Lecturers = ({ modules }: { modules: ModuleResult[] }) => (
  <section>
    <h2>All lecturers</h2>
    <div className="headline">
      <OverallMeans form="aboutLecturer" />
    </div>
    <OverviewTable title="Module and lecturer">
      {modules.flatMap((module) =>
        module.lecturers.map((lecturer) => {
          const anchor = anchorOf(module, lecturer);
          return (
            <OverviewRow key={anchor} {...{ module, anchor }} name={lecturer.name} of={lecturer}>
              <Ratings findings={lecturer.own} form="aboutLecturer" />
            </OverviewRow>
          );
        }),
      )}
    </OverviewTable>
  </section>
);

/** The overall figures and a row for each module and lecturer, which is also the table of contents. */
export function Overview() {
  const { results, audience } = useReport();
  const { modules } = audience;
  const hasLecturers = modules.some(({ lecturers }) => lecturers.length > 0);
  return (
    <>
      <Modules modules={modules} />
      {hasLecturers && results.aboutLecturer.statements.length > 0 && (
        <Lecturers modules={modules} />
      )}
    </>
  );
}
