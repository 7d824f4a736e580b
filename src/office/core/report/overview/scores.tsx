/** How a department, a faculty or the college was rated as a whole. */
import { periodOf } from '../../../../domain/surveyId';
import { counted, formatNumber, percent, periodInShort } from '../../../text/words';
import type { Forms } from '../../results/lecturers';
import { wayOfChange, type Way } from '../change';
import { useRelease } from '../context';
import { isOneBattery, whichOf } from '../coverage';
import { meansOfBattery } from '../figures';
import { formatMean, standing } from '../means';
import { Score, Verdict } from '../score';
import { ratingOf, type Unit } from './rows';

export const TITLES = { aboutModule: 'Modules', aboutLecturer: 'Lecturers' };

const WAYS: Partial<Record<string, Way>> = { Above: 'up', Below: 'down' };

const MOVES = { up: 'Up since', down: 'Down since', level: 'No clear change since' };

function UnitScore({ unit, form }: { unit: Unit; form: keyof Forms }) {
  const release = useRelease();
  const { kind, forms, settings } = release;
  const { battery, estimate, earlier } = ratingOf(release, unit, form);
  if (!battery || !estimate) return null;
  const isCollege = kind === 'college' && unit.place.department === undefined;
  const college = isCollege ? undefined : meansOfBattery(release.college[form], battery)?.overall;
  const found = college ? standing(estimate, college) : '';
  const last = earlier.at(-1);
  const move = last ? wayOfChange(estimate, last.estimate) : 'level';
  return (
    <Score title={TITLES[form]} estimate={estimate} mark={college?.mean} options={battery.options}>
      {!isOneBattery(forms[form], settings.scale) && (
        <p className="quiet">On {whichOf(battery.statements)}</p>
      )}
      {college && (
        <Verdict way={WAYS[found] ?? 'level'}>
          {`${WAYS[found] ? found : 'No clear gap to'} the college (${formatMean(college.mean)})`}
        </Verdict>
      )}
      {last && (
        <Verdict way={move}>
          {`${MOVES[move]} ${periodInShort(periodOf(last.label), settings)} (${formatMean(last.estimate.mean)})`}
        </Verdict>
      )}
    </Score>
  );
}

export function Scores({ unit }: { unit: Unit }) {
  const { submitted, enrolled, codes } = unit.totals;
  return (
    <>
      <p className="quiet">
        {enrolled > 0
          ? `${percent(submitted, enrolled)} response rate: ${formatNumber(submitted)} of ${counted(enrolled, 'enrolment')} submitted`
          : counted(submitted, 'response')}
        {`, in ${counted(codes.length, 'module')}.`}
      </p>
      <div className="scores">
        <UnitScore unit={unit} form="aboutModule" />
        <UnitScore unit={unit} form="aboutLecturer" />
      </div>
    </>
  );
}
