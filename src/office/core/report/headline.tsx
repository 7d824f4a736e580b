import { isAboutLecturer } from '../../../domain/questionnaire';
import type { Participation } from '../results/tally';
import type { Row } from '../results/threshold';
import { counted, formatNumber, percent } from '../../text/words';
import { meanOf, type Benchmark, type Benchmarks } from './benchmarks';
import { formatDifference, formatInterval, formatMean, standing } from './means';
import { Figures, Head, RowName } from './table';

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

function figuresOf(rows: Row[], benchmark: Benchmark) {
  const { college } = benchmark;
  const own = meanOf(rows, benchmark);
  const comparison = college
    ? [formatMean(college.mean), formatDifference(own.mean, college.mean), standing(own, college)]
    : [];
  return [<b>{formatMean(own.mean)}</b>, formatInterval(own.interval), ...comparison];
}

interface Props {
  subject: string;
  rows: Row[];
  benchmarks: Benchmarks;
  /** False for the college's own table. */
  compared?: boolean;
}

export function MeansTable({ subject, rows, benchmarks, compared = true }: Props) {
  const { sections, overall } = benchmarks;
  if (rows.length === 0 || sections.length === 0) return null;
  const columns = compared && overall.college ? COMPARED : MEAN;
  // Lecturers often have one section, whose mean would stand twice.
  const isRepeated = sections.length === 1 && overall.statements.some(isAboutLecturer);
  return (
    <table className={columns === MEAN ? 'means narrow' : 'means'}>
      <Head title={`${subject}, from 1 to 5`} columns={columns} />
      <tbody>
        {(isRepeated ? sections : [...sections, overall]).map((benchmark, index) => (
          <tr key={index}>
            <RowName>{benchmark.title}</RowName>
            <Figures columns={columns} values={figuresOf(rows, benchmark)} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
