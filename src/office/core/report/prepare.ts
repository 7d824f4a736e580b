/** From a survey's results to each reader's release. All that a reader may not see is left out here. */
import { formsOf, formsOfAny } from '../results/asked';
import {
  departmentsIn,
  departmentsOf,
  hasOverview,
  waitingFor,
  type Audience,
} from '../results/audience';
import { batteriesOf } from '../results/batteries';
import type { GroupResult } from '../results/byGroup';
import { codesOf } from '../results/classes';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { benchmarkRule } from './benchmarks';
import { comparer, type EarlierPeriod } from './comparison';
import { figuresOf, meansOfBattery, meansOfModules } from './figures';
import { modulesAt, type Place } from './overview/place';
import { totalsMaker } from './overview/totals';
import type { Feedback, Release, ReleasedModule } from './release';

export function settingsOf({ settings, minResponses }: LoadedResults): Release['settings'] {
  const { collegeName, timeZone, semesters, scale, neutralMiddle } = settings;
  return { collegeName, timeZone, semesters, minResponses, scale, neutralMiddle };
}

const forEachForm = <T>(make: (form: keyof Forms) => T) => ({
  aboutModule: make('aboutModule'),
  aboutLecturer: make('aboutLecturer'),
});

export function whoseIn({ kind }: Audience, { lecturers: [reader] }: ModuleResult) {
  if (kind !== 'lecturer' || !reader?.groups) return 'module';
  return reader.substitute ? 'substitute' : 'groups';
}

/** Gives a function that makes any audience's release. The college's means are worked out once. */
export function releaseMaker(results: LoadedResults, earlier: EarlierPeriod[]) {
  const { label, phase, title = '', formative = false } = results;
  const settings = settingsOf(results);
  const meansOf = ({ modules }: Pick<Audience, 'modules'>) => meansOfModules(modules, results);
  const collegeMeans = meansOf(results);
  const benchmarksOf = benchmarkRule(results, departmentsIn(results));
  const totalsFor = totalsMaker(results, earlier);
  const compare = comparer(earlier, results);

  function moduleFor(audience: Audience, module: ModuleResult): ReleasedModule {
    const { code, name, listings, formNames, enrolled, submitted } = module;
    const forms = formsOf(results, formNames);
    const feedbackOf = (form: keyof Forms, findings: Findings): Feedback => ({
      ...figuresOf(findings, forms[form], settings.scale),
      comments: findings.comments.map(({ texts }) => texts),
      earlier: isWithheld(findings) ? [] : compare(audience, module, form, findings),
    });
    const groupFor = ({ name, own, module }: GroupResult) => ({
      name,
      own: figuresOf(own, forms.aboutLecturer, settings.scale),
      module: figuresOf(module, forms.aboutModule, settings.scale),
    });
    const hasGroups = audience.kind !== 'lecturer';
    const lecturers = module.lecturers.map(
      ({ email, name, enrolled, submitted, own, groups, byGroup }) => ({
        ...{ email, name, enrolled, submitted },
        own: feedbackOf('aboutLecturer', own),
        groups: groups && hasGroups ? feedbackOf('aboutModule', { ...groups, comments: [] }) : null,
        ...(byGroup && !hasGroups && { byGroup: byGroup.map(groupFor) }),
      }),
    );
    return {
      ...{ code, name, formNames, enrolled, submitted, lecturers },
      codes: codesOf(module),
      departments: [...new Set(listings.map(({ department }) => department).filter(Boolean))],
      whose: whoseIn(audience, module),
      feedback: feedbackOf('aboutModule', module.findings),
    };
  }

  /** With a `place`, it has only the modules that it takes to draw that. */
  return (audience: Audience, place?: Place): Release => {
    const { kind, name } = audience;
    const forms = formsOfAny(results, audience.modules);
    const { maySeeCollege, ownDepartments, departmentsToSee } = benchmarksOf(audience);
    const allowed = (means: Release['college'], may: typeof maySeeCollege) =>
      forEachForm((form) =>
        batteriesOf(forms[form], settings.scale)
          .filter(({ statements }) => may(form, statements))
          .flatMap((battery) => meansOfBattery(means[form], battery) ?? []),
      );
    const college = allowed(
      collegeMeans,
      (form, battery) =>
        (kind !== 'modules' || form === 'aboutModule') && maySeeCollege(form, battery),
    );

    function withoutOverview() {
      const departments = (kind === 'lecturer' ? ownDepartments : []).map((department) => ({
        name: department.name,
        means: allowed(meansOf(department), (form, battery) =>
          departmentsToSee(form, battery).includes(department),
        ),
      }));
      return { means: null, departments };
    }

    function withOverview() {
      const totalsOf = totalsFor(audience, { forms, college });
      const whole = (part: Audience) => {
        const means = meansOf(part);
        return { means, totals: totalsOf(part, means.aboutModule) };
      };
      const departments =
        kind === 'department'
          ? [{ name, means: meansOf(audience) }]
          : departmentsOf(results, audience).map((part) => ({ name: part.name, ...whole(part) }));
      return { ...whole(audience), departments };
    }

    const outline = hasOverview(audience) ? withOverview() : withoutOverview();
    const modules = place ? modulesAt(outline, audience.modules, place) : audience.modules;
    return {
      ...{ label, title, formative, phase, kind, name, settings, forms, college, ...outline },
      waiting: waitingFor(results, audience),
      modules: modules.map((module) => moduleFor(audience, module)),
    };
  };
}
