/** What a hand-out notes for lecturers' records. */
import { lecturerKeyOf } from '../../../domain/lecturer';
import { figuresOf } from '../report/figures';
import { whoseIn } from '../report/prepare';
import { ratedIn } from '../report/record/runs';
import type { Taught } from '../report/release';
import { formsOf } from '../results/asked';
import { lecturersIn, type Audience } from '../results/audience';
import { codesOf } from '../results/classes';
import type { Findings } from '../results/findings';
import type { Form } from '../results/form';
import type { LoadedResults } from '../results/load';

/** The classes of the lecturers who get a report, or who as heads get figures of their own class. */
export function taughtIn(
  results: LoadedResults,
  audiences: Audience[],
  isGiven: (holder: string, findings: Findings) => boolean,
): [string, Taught][] {
  const { scale } = results.settings;
  const readers = new Set(audiences.flatMap(({ kind, id }) => (kind === 'lecturer' ? id : [])));
  return lecturersIn(results).flatMap((audience) =>
    audience.modules.flatMap((module): [string, Taught][] => {
      const key = lecturerKeyOf(audience.id);
      const { name, enrolled, submitted, findings, lecturers } = module;
      const asked = formsOf(results, module.formNames);
      const rated = (form: Form, of?: Findings) =>
        ratedIn(of && isGiven(key, of) ? figuresOf(of, form, scale) : null, form, scale);
      const aboutLecturer = rated(asked.aboutLecturer, lecturers[0]?.own);
      const aboutModule = rated(asked.aboutModule, findings);
      if (!readers.has(audience.id) && !aboutLecturer && !aboutModule) return [];
      const taught = { lecturer: audience.name, codes: codesOf(module), name, enrolled, submitted };
      return [[key, { ...taught, whose: whoseIn(audience, module), aboutLecturer, aboutModule }]];
    }),
  );
}
