/** What an overview lists: its departments, its modules or their lecturers, each as the same kind of row. */
import { rounded } from '../../../text/words';
import { formsOf } from '../../results/asked';
import { batteriesOf, type Battery } from '../../results/batteries';
import type { Forms } from '../../results/lecturers';
import type { Estimate } from '../../results/statistics';
import type { Participation } from '../../results/tally';
import { lastChange, type Way } from '../change';
import { meansOfBattery } from '../figures';
import type { Feedback, Release, ReleasedModule, Totals } from '../release';
import { departmentInWords, hasPage, type Place } from './place';
import { standingsOf, type Candidate } from './standings';
import { referenceOf } from './totals';

/** The college, a faculty or a department. */
export interface Unit {
  name: string;
  means: NonNullable<Release['means']>;
  totals: Totals;
  place: Place;
}

export interface Row extends Candidate, Participation {
  title: string;
  detail?: string;
  /** Missing where there is nothing to open. */
  place?: Place;
  /** What its mean covers. Missing if it was asked for no rating. */
  battery?: Battery;
  isWithheld: boolean;
  /** Since it was last rated. */
  change?: number;
  way: Way;
  /** Only for a department. */
  totals?: Totals;
}

export const unitsOf = (departments: Release['departments']): Unit[] =>
  departments.flatMap(({ name, means, totals }) =>
    totals ? { name: departmentInWords(name), means, totals, place: { department: name } } : [],
  );

/** The battery that stands for a form in the whole report. */
export const mainBattery = ({ forms, settings }: Release, form: keyof Forms): Battery | undefined =>
  batteriesOf(forms[form], settings.scale)[0];

const ifRated = (estimate?: Estimate) => (estimate?.n ? estimate : undefined);

/** A unit's mean of that battery, today and in the earlier periods that have one. */
export function ratingOf(release: Release, { means, totals }: Unit, form: keyof Forms) {
  const battery = mainBattery(release, form);
  const estimate = ifRated(battery && meansOfBattery(means[form], battery)?.overall);
  const earlier = totals.earlier.flatMap(({ label, [form]: then }) =>
    then ? { label, estimate: then } : [],
  );
  return { battery, estimate, earlier };
}

const changeOf = (now?: Estimate, then?: Estimate) =>
  now?.mean && then?.mean ? rounded(now.mean - then.mean, 2) : undefined;

function judged(rows: Omit<Row, 'way'>[]): Row[] {
  const ways = standingsOf(rows);
  return rows.map((row, place) => ({ ...row, way: ways[place] ?? 'level' }));
}

export const departmentRows = (release: Release, whole: Unit, parts: Unit[]): Row[] =>
  judged(
    parts.map((unit) => {
      const { name, totals, place } = unit;
      const { battery, estimate, earlier } = ratingOf(release, unit, 'aboutModule');
      return {
        ...{ title: name, place, battery, estimate, totals },
        ...{ enrolled: totals.enrolled, submitted: totals.submitted },
        isWithheld: totals.withheld === totals.codes.length,
        options: battery?.options ?? [],
        reference:
          battery && referenceOf(battery, release.college.aboutModule, whole.means.aboutModule),
        change: changeOf(estimate, earlier.at(-1)?.estimate),
      };
    }),
  );

function rated(
  release: Release,
  unit: Unit,
  module: ReleasedModule,
  name: keyof Forms,
  feedback: Feedback,
) {
  const form = formsOf(release.forms, module.formNames)[name];
  const [battery] = batteriesOf(form, release.settings.scale);
  const estimate = ifRated(feedback.means[0]?.overall);
  const last = battery && estimate && lastChange(feedback.earlier, feedback, form, battery);
  return {
    ...{ battery, estimate },
    place: hasPage(module) ? { ...unit.place, module: module.code } : undefined,
    isWithheld: name === 'aboutModule' ? !hasPage(module) : feedback.responses === 0,
    options: battery?.options ?? [],
    reference: battery && referenceOf(battery, release.college[name], unit.means[name]),
    change: changeOf(last?.now, last?.then.estimate),
  };
}

export const moduleRows = (release: Release, unit: Unit, modules: ReleasedModule[]): Row[] =>
  judged(
    modules.map((module) => ({
      ...{ title: module.codes.join(' / '), detail: module.name },
      ...{ enrolled: module.enrolled, submitted: module.submitted },
      ...rated(release, unit, module, 'aboutModule', module.feedback),
    })),
  );

export const lecturerRows = (release: Release, unit: Unit, modules: ReleasedModule[]): Row[] =>
  judged(
    modules
      .filter(
        ({ formNames }) => formsOf(release.forms, formNames).aboutLecturer.statements.length > 0,
      )
      .flatMap((module) =>
        module.lecturers.map(({ name, enrolled, submitted, own }) => ({
          ...{ title: name, detail: module.codes.join(' / '), enrolled, submitted },
          ...rated(release, unit, module, 'aboutLecturer', own),
        })),
      ),
  );
