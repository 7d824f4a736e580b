/** A lecturer's record is made of runs: one class in one survey, with the means that they were handed. */
import { batteriesOf } from '../../results/batteries';
import type { Form } from '../../results/form';
import { formsOf } from '../../results/asked';
import type { Feedback, Figures, Rated, Release, Run } from '../release';

/** Undefined if the form has no ratings. `figures` is null where the lecturer was handed none. */
export function ratedIn(
  figures: Figures | null,
  form: Form,
  scale: readonly string[],
): Rated | null | undefined {
  const [battery] = batteriesOf(form, scale);
  if (!battery) return undefined;
  const overall = figures?.means[0]?.overall;
  if (!overall?.n) return null;
  const { statements, options } = battery;
  const isTurned = statements.every((each) => each.reversed && each.options);
  const worstFirst = isTurned ? options.toReversed() : options;
  return {
    ...overall,
    statements: statements.length,
    points: options.length,
    ends: [worstFirst[0] ?? '', worstFirst.at(-1) ?? ''],
  };
}

export interface CommentedRun extends Run {
  comments?: { question: string; texts: string[] }[];
}

/** Of a lecturer's own release. */
export function runsIn({ label, title, forms, settings, modules }: Release): CommentedRun[] {
  return modules.flatMap(({ codes, name, enrolled, submitted, whose, feedback, ...module }) =>
    module.lecturers.map(({ own, name: lecturer }) => {
      const { aboutLecturer, aboutModule } = formsOf(forms, module.formNames);
      const commentsOn = ({ prompts }: Form, { comments }: Feedback) =>
        prompts.map(({ description }, at) => ({
          question: description,
          texts: comments[at] ?? [],
        }));
      return {
        ...{ label, title, lecturer, codes, name, enrolled, submitted, whose },
        aboutLecturer: ratedIn(own, aboutLecturer, settings.scale),
        aboutModule: ratedIn(feedback, aboutModule, settings.scale),
        comments: [...commentsOn(aboutLecturer, own), ...commentsOn(aboutModule, feedback)].filter(
          (each) => each.texts.length > 0,
        ),
      };
    }),
  );
}

const sharesCode = (a: Run, b: Run): boolean => a.codes.some((code) => b.codes.includes(code));

/** Of two runs of one class in one survey, the first counts. */
export const onceEach = <T extends Run>(runs: T[]): T[] =>
  runs.filter(
    (run, place) =>
      runs.findIndex((other) => other.label === run.label && sharesCode(other, run)) === place,
  );

/**
 * The record in all that is published to a lecturer. `releases` are newest first, and `live` has the
 * surveys in which they have a lecturer's report. One that they lose leaves the record at once.
 */
export function recordIn(releases: Release[], live: string[]): CommentedRun[] {
  const own = releases.filter(({ kind, formative }) => kind === 'lecturer' && !formative);
  const drawn = new Set(own.map(({ label }) => label));
  const others = own
    .flatMap(({ record = [] }) => record)
    .filter(
      ({ label, isPublished }) => !drawn.has(label) && (!isPublished || live.includes(label)),
    );
  return onceEach([...own.flatMap(runsIn), ...others]);
}
