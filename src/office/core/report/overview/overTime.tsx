import { byPeriod } from '../../../../domain/academicPeriod';
import { periodOf } from '../../../../domain/surveyId';
import { periodInShort } from '../../../text/words';
import { TrendChart } from '../charts';
import { useRelease } from '../context';
import { formatMean } from '../means';
import type { Release } from '../release';
import { ratingOf, type Unit } from './rows';
import { TITLES } from './scores';

const FORMS = ['aboutModule', 'aboutLecturer'] as const;

function pointsOf(release: Release, unit: Unit, form: (typeof FORMS)[number]) {
  const { estimate, earlier } = ratingOf(release, unit, form);
  return estimate ? [...earlier, { label: release.label, estimate }] : earlier;
}

function Departments({ parts }: { parts: Unit[] }) {
  const release = useRelease();
  const rows = parts.map((unit) => ({ ...unit, points: pointsOf(release, unit, 'aboutModule') }));
  const labels = [...new Set(rows.flatMap(({ points }) => points.map(({ label }) => label)))].sort(
    (a, b) => byPeriod(periodOf(a), periodOf(b)),
  );
  if (labels.length < 2) return null;
  return (
    <table className="over-time">
      <thead>
        <tr>
          <th scope="col">Mean of its modules</th>
          {labels.map((label) => (
            <th key={label} scope="col">
              {periodInShort(periodOf(label), release.settings)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, points }) => (
          <tr key={name}>
            <th scope="row" dir="auto">
              {name}
            </th>
            {labels.map((label) => (
              <td key={label}>
                {formatMean(points.find((point) => point.label === label)?.estimate.mean ?? null)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A unit's means in each period that its reader was handed, and those of its departments side by side. */
export function OverTime({ unit, parts }: { unit: Unit; parts: Unit[] }) {
  const release = useRelease();
  const charts = FORMS.flatMap((form) => {
    const points = pointsOf(release, unit, form);
    const options = ratingOf(release, unit, form).battery?.options ?? [];
    return points.length > 1 ? (
      <TrendChart key={form} title={TITLES[form]} {...{ points, options }} />
    ) : (
      []
    );
  });
  if (charts.length === 0) return null;
  return (
    <section>
      <h2>Over time</h2>
      <div className="columns">{charts}</div>
      <Departments parts={parts} />
    </section>
  );
}
