/** One module in a lecturer's record: a row for each time that they taught it. */
import type { Calendar } from '../../../../domain/academicPeriod';
import { periodOf } from '../../../../domain/surveyId';
import { counted, formatNumber, percent, periodInWords } from '../../../text/words';
import { RangeBar } from '../charts';
import { formatInterval, formatMean } from '../means';
import type { Rated, Run } from '../release';
import { Figures, Head, RowName } from '../table';

export const SUBJECTS = [
  { form: 'aboutLecturer', name: 'The lecturer' },
  { form: 'aboutModule', name: 'The module' },
] as const;

export const surveyOf = ({ label, title }: Run, calendar: Calendar): string =>
  [periodInWords(periodOf(label), calendar), title].filter(Boolean).join(', ');

function Mean({ rated }: { rated?: Rated | null }) {
  if (!rated) return <span className="quiet">{rated === null ? 'Withheld' : 'Not asked'}</span>;
  const options = { length: rated.points };
  return (
    <>
      <b>{formatMean(rated.mean)}</b> of {rated.points}{' '}
      <span className="quiet">
        ({formatInterval(rated.interval, options)}, n {formatNumber(rated.n)})
      </span>
      <RangeBar estimate={rated} options={options} />
      <span className="quiet small">{counted(rated.statements, 'statement')}</span>
    </>
  );
}

const WHOSE = {
  module: '',
  groups: 'Their groups',
  substitute: "Their groups, but the module's mean is of all groups",
};

export function ModuleRuns({ runs, settings }: { runs: Run[]; settings: Calendar }) {
  const subjects = SUBJECTS.filter(({ form }) => runs.some((run) => run[form] !== undefined));
  const columns = ['Class size', 'Submitted', ...subjects.map(({ name }) => name)];
  const codes = [...new Set(runs.flatMap((run) => run.codes))].join(' / ');
  return (
    <section className="card">
      <h2>
        <span>{codes}</span> <bdi>{runs.at(-1)?.name}</bdi>
      </h2>
      <table className="runs">
        <Head title="Period" columns={columns} />
        <tbody>
          {runs.map((run) => (
            <tr key={run.label}>
              <RowName>
                {surveyOf(run, settings)} <span className="quiet small">{WHOSE[run.whose]}</span>
              </RowName>
              <Figures
                columns={columns}
                values={[
                  formatNumber(run.enrolled),
                  `${formatNumber(run.submitted)} (${percent(run.submitted, run.enrolled)})`,
                  ...subjects.map(({ form }) => <Mean rated={run[form]} />),
                ]}
              />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const RECORD_STYLE = `
main > * { margin-top: 1rem; break-before: auto; }
main > .all-comments { margin-top: 2rem; break-before: page; }
.scores > div { max-width: none; }
.score strong { font-size: 1.6rem; white-space: nowrap; }
.runs tbody tr:last-child, .runs tbody tr:last-child > * { border-bottom: 0 !important; }
.runs tbody > * > * { vertical-align: top; }
.runs .small { display: block; }
.runs tr > :nth-child(n + 4) { width: 28%; padding-left: 2rem; text-align: start; white-space: normal; }
@media screen and (max-width: 48rem) {
  .runs thead { display: none; }
  .runs tr { justify-content: flex-start; }
  .runs tbody th { font-weight: 700; }
  .runs th .small { display: inline; font-weight: 400; }
  .runs td { width: calc(50% - .35rem); }
  .runs tr > :nth-child(n + 4) { width: calc(50% - .35rem); padding: .2rem 0 0; }
  .runs td .quiet { display: block; font-size: .8rem; }
}
`;
