/** From a survey's results to each reader's release. All that a reader may not see is left out here. */
import { formsOf, formsOfAny } from '../results/asked';
import { departmentsIn, waitingFor, type Audience } from '../results/audience';
import { batteriesOf } from '../results/batteries';
import type { GroupResult } from '../results/byGroup';
import { codesOf } from '../results/classes';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { benchmarkRule } from './benchmarks';
import { comparer, type EarlierPeriod } from './comparison';
import { figuresOf, meansOfBattery, meansOver } from './figures';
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
  const meansOfAll = (modules: ModuleResult[]) =>
    forEachForm((form) => meansOver(modules, results, form));
  const college = meansOfAll(results.modules);
  const departments = new Map(departmentsIn(results).map((d) => [d, meansOfAll(d.modules)]));
  const benchmarksOf = benchmarkRule(results, [...departments.keys()]);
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

  return (audience: Audience, { withOverview = false } = {}): Release => {
    const { kind, name, modules } = audience;
    const forms = formsOfAny(results, modules);
    const { maySeeCollege, departmentsToSee } = benchmarksOf(audience);
    const ofCollege = (form: keyof Forms) =>
      batteriesOf(forms[form], settings.scale)
        .filter(({ statements }) => maySeeCollege(form, statements))
        .flatMap((battery) => meansOfBattery(college[form], battery) ?? []);
    const codes = new Set(modules.map(({ code }) => code));
    const theirs = [...departments.keys()].filter((department) =>
      kind === 'department'
        ? department.id === audience.id
        : kind !== 'modules' && department.modules.some(({ code }) => codes.has(code)),
    );
    const ofDepartment = (department: Audience, form: keyof Forms) =>
      batteriesOf(forms[form], settings.scale)
        .filter(
          ({ statements }) =>
            kind !== 'lecturer' || departmentsToSee(form, statements).includes(department),
        )
        .flatMap(
          (battery) => meansOfBattery(departments.get(department)?.[form] ?? [], battery) ?? [],
        );
    const hasOverview = withOverview || kind === 'department' || kind === 'faculty';
    return {
      ...{ label, title, formative, phase, kind, name, settings, forms },
      waiting: waitingFor(results, audience),
      means: kind === 'college' ? college : hasOverview ? meansOfAll(modules) : null,
      college: {
        aboutModule: ofCollege('aboutModule'),
        aboutLecturer: kind === 'modules' ? [] : ofCollege('aboutLecturer'),
      },
      departments: theirs.map((department) => ({
        name: department.name,
        means: forEachForm((form) => ofDepartment(department, form)),
      })),
      modules: modules.map((module) => moduleFor(audience, module)),
    };
  };
}
