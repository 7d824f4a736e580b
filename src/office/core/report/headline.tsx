import { isAboutLecturer } from '../../../domain/questionnaire';
import { batteriesOf, type Battery } from '../results/batteries';
import type { Form } from '../results/form';
import type { Estimate } from '../results/statistics';
import { useRelease } from './context';
import { isOneBattery, rangeOf, whichOf } from './coverage';
import { meansOfBattery } from './figures';
import { escaped, figureCells, rowName } from './html';
import { formatDifference, formatInterval, formatMean, standing } from './means';
import type { Means } from './release';
import { scaleOfMeans } from './scale';
import { Head, sectionTitle } from './table';

const MEAN = ['Mean', '95% interval'];
const COMPARED = ['College', 'Difference', 'Against college'];

/** `others` has the department's mean, if the table has a column for it. */
function cellsOf({ options }: Battery, own: Estimate, others: string[], college?: Estimate) {
  const comparison = college
    ? [formatMean(college.mean), formatDifference(own.mean, college.mean), standing(own, college)]
    : ['–', '–', '–'];
  return [
    `<b>${formatMean(own.mean)}</b>`,
    formatInterval(own.interval, options),
    ...others,
    ...comparison,
  ];
}

/** As HTML, the names of a battery's sections' means, and then that of its overall mean if it has a row. */
function titlesOf({ statements, sections }: Battery, isWhole: boolean): string[] {
  if (isWhole) {
    // Lecturers often have one section, whose mean would stand twice.
    const isRepeated = sections.length === 1 && statements.some(isAboutLecturer);
    return [...sections.map(sectionTitle).map(escaped), ...(isRepeated ? [] : ['All statements'])];
  }
  const titles = sections.map((section) => {
    const own = statements.filter((question) => question.section === section.id);
    const which = escaped(whichOf(own));
    if (own.length === 1) return which;
    return `${escaped(sectionTitle(section))} <span class="quiet">(${which})</span>`;
  });
  return sections.length > 1 ? [...titles, `These ${statements.length} statements`] : titles;
}

interface Props {
  subject: string;
  form: Form;
  means: Means[];
  /** Those to compare with. */
  college: Means[];
  department?: Means[];
}

export function MeansTable({ subject, form, means, college, department }: Props) {
  const { settings } = useRelease();
  if (means.every(({ overall }) => overall.n === 0)) return null;
  const batteries = batteriesOf(form, settings.scale);
  const isWhole = isOneBattery(form, settings.scale);
  const isCompared = batteries.some((battery) => meansOfBattery(college, battery));
  const columns = [...MEAN, ...(department ? ['Department'] : []), ...(isCompared ? COMPARED : [])];
  const estimatesIn = (all: Means[], battery: Battery) => {
    const found = meansOfBattery(all, battery);
    return found ? [...found.sections, found.overall] : [];
  };
  const range = isWhole
    ? `from 1 to ${batteries[0]?.options.length ?? ''}`
    : 'a mean for each scale';
  return (
    <table className={`means${isCompared ? '' : ' narrow'}${isWhole ? '' : ' several'}`}>
      <Head title={`${subject}, ${range}`} columns={columns} />
      {batteries.map((battery) => {
        const titles = titlesOf(battery, isWhole);
        const theirs = estimatesIn(college, battery);
        const near = department && estimatesIn(department, battery);
        const othersAt = (place: number) => (near ? [formatMean(near[place]?.mean ?? null)] : []);
        const rows = estimatesIn(means, battery)
          .slice(0, titles.length)
          .map((own, place) => {
            const cells = figureCells(
              columns,
              cellsOf(battery, own, othersAt(place), theirs[place]),
            );
            return `<tr>${rowName(titles[place] ?? '')}${cells}</tr>`;
          });
        const scale = isWhole ? '' : escaped(rangeOf(battery, scaleOfMeans(battery, settings)));
        const head =
          scale &&
          `<tr class="range"><th scope="rowgroup" colspan="${columns.length + 1}">${scale}</th></tr>`;
        return (
          <tbody key={battery.id} dangerouslySetInnerHTML={{ __html: head + rows.join('') }} />
        );
      })}
    </table>
  );
}
