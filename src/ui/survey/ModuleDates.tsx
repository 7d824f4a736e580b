/** Where a student's modules have dates of their own: what is done, missed and still to come. */
import type { Translator } from '../../domain/language';
import { selectHasOwnDates, selectModules, type Module } from '../../store/modules/selectors';
import { selectSettings } from '../../store/settings/slice';
import { useSelector } from '../hooks';
import { useT } from '../translator';
import { moduleTitle, zoneName } from '../words';

function standingOf(t: Translator, module: Module, zone: string): string {
  const { submitted, submitting, updateddate, state, window, answers } = module;
  const [opens, closes] = [t.date(window?.start), t.date(window?.closed)];
  if (submitted) {
    return updateddate
      ? t('Submitted {time} ({zone})', { time: t.date(updateddate), zone })
      : t('Submitted');
  }
  if (submitting) return t('Your submission is waiting for the server');
  if (state === 'Wait') {
    return window?.closesAt
      ? t('Opens {opens}, closes {closes}', { opens, closes })
      : t('Opens {date}', { date: opens });
  }
  return Object.values(answers).some(Boolean)
    ? t('Closed {date}. Not submitted, so your answers are not counted', { date: closes })
    : t('Closed {date}. Not submitted', { date: closes });
}

const comesAt = ({ state, window }: Module) => (state === 'Wait' ? Number(window?.opensAt) : 0);

/** For modules that cannot be answered today. Those to come are last, in the order of their days. */
export function ModuleDates({ modules }: { modules: Module[] }) {
  const t = useT();
  const zone = zoneName(t, useSelector(selectSettings));
  return (
    <ul className="module-dates">
      {modules
        .toSorted((a, b) => comesAt(a) - comesAt(b))
        .map((module) => (
          <li key={module.key}>
            <span>
              <bdi>{moduleTitle(module)}</bdi>
            </span>
            <span className={module.submitted ? 'quiet done' : 'quiet'}>
              {standingOf(t, module, zone)}
            </span>
          </li>
        ))}
    </ul>
  );
}

/** A tap makes new modules, and must not draw this list again. */
const isSame = (a: Module[], b: Module[]) => JSON.stringify(a) === JSON.stringify(b);

export function OtherModules() {
  const t = useT();

  const modules = useSelector(
    (state) =>
      (selectHasOwnDates(state) && selectModules(state)?.filter((m) => m.state !== 'Open')) || [],
    isSame,
  );
  if (modules.length === 0) return null;
  return (
    <section className="notice other-modules">
      <h2>{t('Your other modules')}</h2>
      <ModuleDates modules={modules} />
    </section>
  );
}
