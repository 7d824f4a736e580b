/** A module's part of a report is about several subjects: the module, and each of its lecturers. */
import { toHex } from '@exodus/bytes/hex.js';
import { formsOf } from '../results/asked';
import { batteriesOf, type Battery } from '../results/batteries';
import { hasQuestions, type Form } from '../results/form';
import type { Forms } from '../results/lecturers';
import type { Feedback, Release, ReleasedLecturer, ReleasedModule } from './release';

const utf8 = new TextEncoder();

export const anchorOf = ({ code }: ReleasedModule, lecturer?: ReleasedLecturer): string =>
  `m-${toHex(utf8.encode(lecturer ? `${code}\n${lecturer.email}` : code))}`;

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
  const subject = (
    formName: keyof Forms,
    name: string,
    title: string,
    feedback: Feedback,
  ): Subject => {
    const form = asked[formName];
    const [battery] = batteriesOf(form, settings.scale);
    const ofGroups = formName === 'aboutModule' && whose === 'groups';
    return { module, name, title, formName, form, battery, feedback, ofGroups };
  };
  const isOwn = kind === 'lecturer';
  const whole = subject('aboutModule', 'The module', code, feedback);
  const ofLecturers = lecturers.flatMap((lecturer): Subject[] => {
    const { name, own, groups } = lecturer;
    const about = subject(
      'aboutLecturer',
      isOwn ? 'Your teaching' : name,
      `${name} in ${code}`,
      own,
    );
    about.lecturer = lecturer;
    if (!groups || asked.aboutModule.statements.length === 0) return [about];
    const title = `${code}, groups of ${name}`;
    const part = subject('aboutModule', `The module, from the groups of ${name}`, title, groups);
    return [about, { ...part, lecturer, isPart: true }];
  });
  const all = isOwn ? [...ofLecturers, whole] : [whole, ...ofLecturers];
  return all.filter(({ form }) => hasQuestions(form));
}

export const isShown = ({ feedback }: Subject): boolean => feedback.responses > 0;
