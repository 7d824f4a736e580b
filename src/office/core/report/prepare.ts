/** From a survey's results to each reader's release. All that a reader may not see is left out here. */
import type { Audience } from '../results/audience';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { maySeeMeans } from './benchmarks';
import { comparer, type EarlierPeriod } from './comparison';
import { figuresOf, meansOf } from './figures';
import type { Feedback, Release, ReleasedModule } from './release';

export function settingsOf({ settings, minResponses }: LoadedResults): Release['settings'] {
  const { collegeName, timeZone, semesters, scale, neutralMiddle } = settings;
  return { collegeName, timeZone, semesters, minResponses, scale, neutralMiddle };
}

function meansOver(modules: ModuleResult[], { aboutModule, aboutLecturer }: Forms) {
  const lecturers = modules.flatMap((module) => module.lecturers);
  const ofModules = modules.flatMap(({ findings }) => findings.ratings);
  const ofLecturers = lecturers.flatMap(({ own }) => own.ratings);
  return {
    aboutModule: meansOf(ofModules, aboutModule),
    aboutLecturer: meansOf(ofLecturers, aboutLecturer),
  };
}

function whoseIn({ kind }: Audience, { lecturers: [reader] }: ModuleResult) {
  if (kind !== 'lecturer' || !reader?.groups) return 'module';
  return reader.substitute ? 'substitute' : 'groups';
}

/** Gives a function that makes any audience's release. The college's means are worked out once. */
export function releaseMaker(results: LoadedResults, earlier: EarlierPeriod[]) {
  const { label, phase, aboutModule, aboutLecturer } = results;
  const forms = { aboutModule, aboutLecturer };
  const college = meansOver(results.modules, forms);
  const compare = comparer(earlier, forms);

  function moduleFor(audience: Audience, module: ModuleResult): ReleasedModule {
    const { code, name, department, enrolled, submitted } = module;
    const feedbackOf = (form: keyof Forms, findings: Findings): Feedback => ({
      ...figuresOf(findings, forms[form]),
      comments: findings.comments.map(({ texts }) => texts),
      earlier: isWithheld(findings) ? [] : compare(audience, code, form, findings),
    });
    const hasGroups = audience.kind !== 'lecturer';
    const lecturers = module.lecturers.map(({ email, name, enrolled, submitted, own, groups }) => ({
      ...{ email, name, enrolled, submitted },
      own: feedbackOf('aboutLecturer', own),
      groups: groups && hasGroups ? feedbackOf('aboutModule', { ...groups, comments: [] }) : null,
    }));
    return {
      ...{ code, name, department, enrolled, submitted, lecturers },
      whose: whoseIn(audience, module),
      feedback: feedbackOf('aboutModule', module.findings),
    };
  }

  return (audience: Audience, { withOverview = false } = {}): Release => {
    const { kind, name, modules } = audience;
    const ofCollege = (form: keyof Forms) =>
      maySeeMeans(audience, results, form, college[form]) ? college[form] : null;
    const hasOverview = withOverview || kind === 'department';
    return {
      ...{ label, phase, kind, name, forms },
      settings: settingsOf(results),
      means: kind === 'college' ? college : hasOverview ? meansOver(modules, forms) : null,
      college: {
        aboutModule: ofCollege('aboutModule'),
        aboutLecturer: kind === 'modules' ? null : ofCollege('aboutLecturer'),
      },
      modules: modules.map((module) => moduleFor(audience, module)),
    };
  };
}
