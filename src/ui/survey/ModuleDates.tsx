/** Where a student's modules have dates of their own: what is done, missed and still to come. */
import { zoneInWords } from '../../domain/time';
import { selectHasOwnDates, selectModules, type Module } from '../../store/modules/selectors';
import { selectSettings } from '../../store/settings/slice';
import { useSelector } from '../hooks';
import { moduleTitle } from '../words';

function standingOf(module: Module, zone: string): string {
  const { submitted, submitting, updateddate, state, window, answers } = module;
  if (submitted) return updateddate ? `Submitted ${updateddate} (${zone})` : 'Submitted';
  if (submitting) return 'Your submission is waiting for the server';
  if (state === 'Wait') {
    return `Opens ${window?.start}${window?.closesAt ? `, closes ${window.closed}` : ''}`;
  }
  const uncounted = Object.values(answers).some(Boolean) ? ', so your answers are not counted' : '';
  return `Closed ${window?.closed}. Not submitted${uncounted}`;
}

const comesAt = ({ state, window }: Module) => (state === 'Wait' ? Number(window?.opensAt) : 0);

/** For modules that cannot be answered today. Those to come are last, in the order of their days. */
export function ModuleDates({ modules }: { modules: Module[] }) {
  const zone = zoneInWords(useSelector(selectSettings));
  return (
    <ul className="module-dates">
      {modules
        .toSorted((a, b) => comesAt(a) - comesAt(b))
        .map((module) => (
          <li key={module.key}>
            <span>{moduleTitle(module)}</span>
            <span className={module.submitted ? 'quiet done' : 'quiet'}>
              {standingOf(module, zone)}
            </span>
          </li>
        ))}
    </ul>
  );
}

/** A tap makes new modules, and must not draw this list again. */
const isSame = (a: Module[], b: Module[]) => JSON.stringify(a) === JSON.stringify(b);

export function OtherModules() {
  const modules = useSelector(
    (state) =>
      (selectHasOwnDates(state) && selectModules(state)?.filter((m) => m.state !== 'Open')) || [],
    isSame,
  );
  if (modules.length === 0) return null;
  return (
    <section className="notice other-modules">
      <h2>Your other modules</h2>
      <ModuleDates modules={modules} />
    </section>
  );
}
