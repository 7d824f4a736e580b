import { counted, formatNumber, percent } from '../../text/words';
import type { Forms } from '../results/lecturers';
import type { Estimate } from '../results/statistics';
import type { Participation } from '../results/tally';
import { useRelease } from './context';
import { formatDifference, formatInterval, formatMean, standing } from './means';
import type { Means } from './release';
import { Figures, Head, RowName, sectionTitle } from './table';
import type { Scale } from './scale';

export const ResponseRate = ({ of, noun }: { of: Participation; noun: string }) => (
  <p className="rate">
    <strong>{percent(of.submitted, of.enrolled)}</strong> response rate{' '}
    <span>
      {formatNumber(of.submitted)} of {counted(of.enrolled, noun)} submitted
    </span>
  </p>
);

const MEAN = ['Mean', '95% interval'];
const COMPARED = [...MEAN, 'College', 'Difference', 'Against college'];

function cellsOf(scale: Scale, own: Estimate, college?: Estimate) {
  const comparison = college
    ? [formatMean(college.mean), formatDifference(own.mean, college.mean), standing(own, college)]
    : [];
  return [<b>{formatMean(own.mean)}</b>, formatInterval(own.interval, scale), ...comparison];
}

interface Props {
  subject: string;
  form: keyof Forms;
  means: Means;
  /** False for the college's own table. */
  compared?: boolean;
}

export function MeansTable({ subject, form, means, compared = true }: Props) {
  const release = useRelease();
  const college = compared ? release.college[form] : null;
  if (means.overall.n === 0) return null;
  const columns = college ? COMPARED : MEAN;
  const titles = release.forms[form].sections.map(sectionTitle);
  // Lecturers often have one section, whose mean would stand twice.
  const isRepeated = titles.length === 1 && form === 'aboutLecturer';
  return (
    <table className={college ? 'means' : 'means narrow'}>
      <Head title={`${subject}, from 1 to ${release.settings.scale.length}`} columns={columns} />
      <tbody>
        {(isRepeated ? means.sections : [...means.sections, means.overall]).map((own, place) => (
          <tr key={place}>
            <RowName>{titles[place] ?? 'All statements'}</RowName>
            <Figures
              columns={columns}
              values={cellsOf(release.settings, own, college?.sections[place] ?? college?.overall)}
            />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
