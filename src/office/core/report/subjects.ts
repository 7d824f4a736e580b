/** A module's part of a report is about several subjects: the module, and each of its lecturers. */
import { toHex } from '@exodus/bytes/hex.js';
import { formsOf } from '../results/asked';
import { batteriesOf, type Battery } from '../results/batteries';
import { hasQuestions, type Form } from '../results/form';
import type { Forms } from '../results/lecturers';
import type { Feedback, Release, ReleasedLecturer, ReleasedModule } from './release';

export const anchorOf = ({ code }: ReleasedModule, lecturer?: ReleasedLecturer): string =>
  `m-${toHex(new TextEncoder().encode(lecturer ? `${code}\n${lecturer.email}` : code))}`;

export interface Subject {
  module: ReleasedModule;
  lecturer?: ReleasedLecturer;
  /** What it is called among its module's subjects. */
  name: string;
  /** What each table says that it is about, which must be clear on a printed page alone. */
  title: string;
  formName: keyof Forms;
  form: Form;
  /** The ratings that stand for it in a summary, if it has any. */
  battery?: Battery;
  feedback: Feedback;
  /** Whether it is the module as the reader's own groups rated it. */
  ofGroups: boolean;
  /** It is one lecturer's groups' part of a module that the reader has whole. */
  isPart?: boolean;
}

/** A lecturer reads about themselves first, and anyone else about the module. */
export function subjectsOf({ kind, forms, settings }: Release, module: ReleasedModule): Subject[] {
  const { code, whose, feedback, lecturers } = module;
  const asked = formsOf(forms, module.formNames);
  const on = (formName: keyof Forms) => ({
    ...{ module, formName, form: asked[formName], ofGroups: false },
    battery: batteriesOf(asked[formName], settings.scale)[0],
  });
  const isOwn = kind === 'lecturer';
  const whole = { ...on('aboutModule'), name: 'The module', title: code, feedback };
  const ofLecturers = lecturers.flatMap((lecturer): Subject[] => {
    const { name, own, groups } = lecturer;
    const about = {
      ...{ ...on('aboutLecturer'), lecturer, feedback: own },
      ...{ name: isOwn ? 'Your teaching' : name, title: `${name} in ${code}` },
    };
    if (!groups || asked.aboutModule.statements.length === 0) return [about];
    const part = {
      ...{ ...on('aboutModule'), lecturer, feedback: groups, isPart: true },
      name: `The module, from the groups of ${name}`,
      title: `${code}, groups of ${name}`,
    };
    return [about, part];
  });
  const all = isOwn
    ? [...ofLecturers, { ...whole, ofGroups: whose === 'groups' }]
    : [whole, ...ofLecturers];
  return all.filter(({ form }) => hasQuestions(form));
}

export const isShown = ({ feedback }: Subject): boolean => feedback.responses > 0;
