/** The figures of a whole department, faculty or college, today and as a reader was handed them before. */
import { tidy } from '../../../text/words';
import { fingerprintOf } from '../../database/fingerprint';
import { formsOf } from '../../results/asked';
import { folded, type Audience } from '../../results/audience';
import { batteriesOf, scaleOf, type Battery } from '../../results/batteries';
import { isWithheld } from '../../results/findings';
import type { LoadedResults } from '../../results/load';
import type { Estimate } from '../../results/statistics';
import { totalOf } from '../../results/tally';
import { holdersOf, type EarlierPeriod } from '../comparison';
import { figuresOf, meansOfBattery } from '../figures';
import type { Means, Release, Totals } from '../release';
import { standingsOf } from './standings';

/** With today's, they fit the width of a phone. */
const PERIODS = 4;

/** Overall means, by `meaningOf` their batteries. */
export type HeldTotals = Record<string, Estimate>;

/** Two batteries' means can be compared if all of their statements are the same. */
export const meaningOf = ({ statements }: Battery, scale: readonly string[]): string =>
  fingerprintOf(
    statements
      .map((q) => [tidy(q.description), scaleOf(q, scale), q.about, q.reversed].join('\n'))
      .sort(),
  ).slice(0, 16);

/** Names a report's totals, or those of one of its departments, in every period. */
export function totalsId(audience: Audience, part: Audience): string {
  const whole = audience.kind === 'college' ? [] : [audience.kind, folded(audience.id)];
  return JSON.stringify(part === audience ? whole : [...whole, folded(part.id)]);
}

function heldBy(audience: Audience, id: string, { totals }: EarlierPeriod) {
  const [first, ...rest] = holdersOf(audience, '').map((holder) => totals.get(holder + id));
  return rest.every((other) => JSON.stringify(other) === JSON.stringify(first)) ? first : undefined;
}

/** The college's mean of a battery if the reader has it, or else that of their own modules. */
export function referenceOf(battery: Battery, college: Means[], own: Means[]) {
  const ofCollege = meansOfBattery(college, battery)?.overall.mean;
  return ofCollege ?? meansOfBattery(own, battery)?.overall.mean;
}

/** Gives a function that makes the totals of an audience, or of one of its departments. */
export function totalsMaker(results: LoadedResults, earlier: EarlierPeriod[]) {
  const { scale } = results.settings;
  return (audience: Audience, { forms, college }: Pick<Release, 'forms' | 'college'>) => {
    const [ofModule, ofLecturer] = [forms.aboutModule, forms.aboutLecturer].map((form) => {
      const [battery] = batteriesOf(form, scale);
      return battery ? meaningOf(battery, scale) : '';
    });
    return (part: Audience, means: Means[]): Totals => {
      const ways = standingsOf(
        part.modules.flatMap(({ formNames, findings }) => {
          const form = formsOf(results, formNames).aboutModule;
          const [battery] = batteriesOf(form, scale);
          if (!battery) return [];
          return {
            estimate: figuresOf(findings, form, scale).means[0]?.overall,
            reference: referenceOf(battery, college.aboutModule, means),
            options: battery.options,
          };
        }),
      );
      const periods = earlier.flatMap((period) => {
        const held = heldBy(audience, totalsId(audience, part), period);
        const [aboutModule, aboutLecturer] = [held?.[ofModule ?? ''], held?.[ofLecturer ?? '']];
        return (aboutModule ?? aboutLecturer)
          ? { label: period.label, aboutModule, aboutLecturer }
          : [];
      });
      return {
        ...totalOf(part.modules),
        codes: part.modules.map(({ code }) => code),
        withheld: part.modules.filter(
          ({ findings, lecturers }) =>
            isWithheld(findings) && lecturers.every(({ own }) => isWithheld(own)),
        ).length,
        above: ways.filter((way) => way === 'up').length,
        below: ways.filter((way) => way === 'down').length,
        earlier: periods.slice(-PERIODS),
      };
    };
  };
}
