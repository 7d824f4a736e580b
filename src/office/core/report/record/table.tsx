/** One module in a lecturer's record: a row for each time that they taught it. */
import type { Calendar } from '../../../../domain/academicPeriod';
import { periodOf } from '../../../../domain/surveyId';
import { counted, formatNumber, percent, periodInWords } from '../../../text/words';
import type { Forms } from '../../results/lecturers';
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

/** `hasChanged` says that the module's other runs are not all on as many statements. */
function Mean({ rated, hasChanged }: { rated?: Rated | null; hasChanged: boolean }) {
  if (!rated) return <span className="quiet">{rated === null ? 'Withheld' : 'Not asked'}</span>;
  const options = { length: rated.points };
  return (
    <>
      <b>{formatMean(rated.mean)}</b> of {rated.points}{' '}
      <span className="quiet">
        ({formatInterval(rated.interval, options)}, n {formatNumber(rated.n)})
      </span>
      <RangeBar estimate={rated} options={options} />
      {hasChanged && <span className="quiet small">{counted(rated.statements, 'statement')}</span>}
    </>
  );
}

/** Imported results do not say how many were enrolled. */
const sizeOf = ({ enrolled, submitted }: Run): string[] =>
  enrolled > 0
    ? [formatNumber(enrolled), `${formatNumber(submitted)} (${percent(submitted, enrolled)})`]
    : ['Unknown', formatNumber(submitted)];

const WHOSE = {
  module: '',
  groups: 'Their groups',
  substitute: "Their groups, but the module's mean is of all groups",
};

export function ModuleRuns({ runs, settings }: { runs: Run[]; settings: Calendar }) {
  const subjects = SUBJECTS.filter(({ form }) => runs.some((run) => run[form] !== undefined));
  const columns = ['Class size', 'Submitted', ...subjects.map(({ name }) => name)];
  const hasChanged = (form: keyof Forms) =>
    new Set(runs.flatMap((run) => run[form]?.statements ?? [])).size > 1;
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
                  ...sizeOf(run),
                  ...subjects.map(({ form }) => (
                    <Mean rated={run[form]} hasChanged={hasChanged(form)} />
                  )),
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
.runs { table-layout: fixed; }
.runs th:first-child { width: 23%; }
.runs td .quiet { display: inline-block; font-size: .8rem; }
.runs .small, .runs td .small { display: block; }
.runs tr > :nth-child(n + 4) { width: 27%; padding-left: 1.5rem; text-align: start; white-space: normal; }
@media screen and (max-width: 48rem) {
  .runs thead { display: none; }
  .runs tr { justify-content: flex-start; }
  .runs tbody th:first-child { width: 100%; font-weight: 700; }
  .runs th .small { display: inline; font-weight: 400; }
  .runs td { width: calc(50% - .35rem); }
  .runs tr > :nth-child(n + 4) { width: calc(50% - .35rem); padding: .2rem 0 0; }
  .runs td .quiet { display: block; font-size: .8rem; }
}
`;
