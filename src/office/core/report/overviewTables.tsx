import { outOf, percent } from '../../text/words';
import { formsOf } from '../results/asked';
import { batteriesOf, groupBy, type Battery } from '../results/batteries';
import type { Forms } from '../results/lecturers';
import { pool } from '../results/statistics';
import { type Participation } from '../results/tally';
import { DivergingBar } from './bars';
import { useRelease } from './context';
import { isOneBattery, rangeOf, whichOf } from './coverage';
import { meansOfBattery } from './figures';
import { formatInterval, formatMean, standing } from './means';
import type { Feedback, ReleasedModule } from './release';
import { scaleOfMeans } from './scale';
import { Figures, Head, Withheld } from './table';

const PARTICIPATION = ['Submitted', 'Rate'];

/** A module, or one of its lecturers. */
interface Row extends Participation {
  module: ReleasedModule;
  anchor: string;
  name: string;
  feedback: Feedback;
}

interface Rated {
  form: keyof Forms;
  battery: Battery;
}

function useRatingColumns({ form, battery }: Partial<Rated> & Pick<Rated, 'form'>): string[] {
  const { college } = useRelease();
  if (!battery) return [];
  const isCompared = meansOfBattery(college[form], battery)?.overall.n;
  return ['Mean', '95% interval', ...(isCompared ? ['Against college'] : [])];
}

function Ratings({ module, feedback, form, battery }: Rated & Pick<Row, 'module' | 'feedback'>) {
  const { forms, college, settings } = useRelease();
  const columns = useRatingColumns({ form, battery });
  const own = meansOfBattery(feedback.means, battery)?.overall;
  if (!own || feedback.responses === 0) return <Withheld span={columns.length + 1} />;
  const { statements } = formsOf(forms, module.formNames)[form];
  const turnedRound = battery.statements.map((question) => {
    const counts = feedback.statements[statements.indexOf(question)]?.counts ?? [];
    return question.reversed ? counts.toReversed() : counts;
  });
  const theirs = meansOfBattery(college[form], battery)?.overall;
  const values = [
    <b>{formatMean(own.mean)}</b>,
    formatInterval(own.interval, battery.options),
    theirs && standing(own, theirs),
  ];
  return (
    <>
      <td className="chart">
        <DivergingBar
          counts={pool(turnedRound)}
          scale={scaleOfMeans(battery, settings)}
          numbered={false}
        />
      </td>
      <Figures columns={columns} values={values} />
    </>
  );
}

interface TableProps {
  title: string;
  form: keyof Forms;
  rows: Row[];
}

/** With no battery, it has the participation alone. */
function OverviewTable({ title, form, battery, rows }: TableProps & { battery?: Battery }) {
  const { forms, settings } = useRelease();
  const columns = [...useRatingColumns({ form, battery }), ...PARTICIPATION];
  const scale = battery && scaleOfMeans(battery, settings);
  const covered =
    battery && scale && !isOneBattery(forms[form], settings.scale)
      ? `${title}, rated on ${whichOf(battery.statements)}. ${rangeOf(battery, scale)}`
      : null;
  return (
    <table className="modules">
      <Head
        title={covered ?? title}
        chart={scale && (covered ? 'These ratings' : 'All ratings')}
        {...{ scale, columns }}
      />
      <tbody>
        {rows.map(({ module, anchor, name, feedback, ...row }, index) => (
          <tr key={index}>
            <th scope="row">
              {module.feedback.responses > 0 ? (
                <a href={`#${anchor}`}>{module.codes.join(' / ')}</a>
              ) : (
                <b>{module.codes.join(' / ')}</b>
              )}{' '}
              <bdi>{name}</bdi>
            </th>
            {battery && <Ratings {...{ module, feedback, form, battery }} />}
            <Figures
              columns={PARTICIPATION}
              values={[outOf(row.submitted, row.enrolled), percent(row.submitted, row.enrolled)]}
            />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Rows share a table only if their means cover the same statements. */
export function OverviewTables({ title, form, rows }: TableProps) {
  const { forms, settings } = useRelease();
  const batteryOf = ({ module }: Row) =>
    batteriesOf(formsOf(forms, module.formNames)[form], settings.scale)[0];
  return groupBy(rows, (row) => batteryOf(row)?.id ?? '').map((alike, place) => (
    <OverviewTable key={place} {...{ title, form }} battery={batteryOf(alike[0])} rows={alike} />
  ));
}
