/**
 * The only way from records to an export or a report. `Results` has no place for a student or a
 * time, holds no withheld answer, and is ordered by content alone. So no output, and no difference
 * between two outputs of one state, can give those away.
 */
import { isAboutLecturer, type Question, type Questionnaire } from '../../../domain/questionnaire';
import type { ModuleRecord } from '../../../domain/record';
import type { Settings } from '../../../domain/settings';
import { fingerprintOf } from '../database/fingerprint';
import type { Teaching } from '../survey/teaching';
import { findingsOf, isWithheld, type Findings } from './findings';
import { fill, formOf, isFilled } from './form';
import { lecturerResults, type Forms, type LecturerResult, type Response } from './lecturers';
import { Tally, type Participation } from './tally';

/** How many submitted is never withheld: it says nothing of their answers. */
export interface ModuleResult extends Participation {
  code: string;
  name: string;
  /** Empty if it has none. */
  department: string;
  /** It comes from the teaching, which outlasts the records, so no archive has it. */
  headEmail?: string;
  /** All of its students' answers about the module. */
  findings: Findings;
  lecturers: LecturerResult[];
}

export interface Results extends Forms {
  minResponses: number;
  /** The settings that the ratings were given under. The earliest archives do not have them. */
  ratedOn?: Pick<Settings, 'scale' | 'neutralMiddle'>;
  /** The statements of both forms, in the order in which students met them. */
  statements: Question[];
  modules: ModuleResult[];
}

export const isPublished = ({ findings }: ModuleResult): boolean => !isWithheld(findings);

export const shownFindings = ({ modules }: Results): Findings[] =>
  modules
    .flatMap(({ findings, lecturers }) => [
      findings,
      ...lecturers.flatMap(({ own, groups, substitute }) => [own, groups, substitute]),
    ])
    .flatMap((findings) => (findings && !isWithheld(findings) ? findings : []));

/** Changes with any answer that a figure rests on. Names, comments and enrolments do not count. */
export const figuresFingerprint = (results: Results): string =>
  fingerprintOf(shownFindings(results).map(({ id, ratings }) => [id, ratings]));

/** None for a blank submission, which must not lift a module over the threshold. */
function responseIn({ answers, taughtBy = {} }: ModuleRecord, forms: Forms): Response[] {
  const lecturers = Object.fromEntries(
    Object.keys(taughtBy).map((key) => [key, fill(forms.aboutLecturer, answers, key)]),
  );
  const { ratings, texts } = fill(forms.aboutModule, answers);
  const response = { ratings, texts, lecturers };
  return [response, ...Object.values(lecturers)].some(isFilled) ? [response] : [];
}

export async function collectResults(
  students: AsyncIterable<ModuleRecord[]> | Iterable<ModuleRecord[]>,
  { questions, sections }: Questionnaire,
  minResponses: number,
  teaching?: Teaching,
): Promise<Results> {
  const aboutModule = questions.filter((question) => !isAboutLecturer(question));
  const forms = {
    aboutModule: formOf(aboutModule, sections),
    aboutLecturer: formOf(questions.filter(isAboutLecturer), sections),
  };
  const tally = new Tally((record) => responseIn(record, forms));
  for await (const records of students) for (const record of records) tally.add(record);

  const modules = tally.byModule().map((module) => {
    const { code, name, enrolled, submitted, kept } = module;
    return {
      code,
      name,
      enrolled,
      submitted,
      department: teaching?.get(code)?.department ?? '',
      headEmail: teaching?.get(code)?.headEmail ?? '',
      findings: findingsOf(code, forms.aboutModule, kept, minResponses),
      lecturers: lecturerResults(module, forms, minResponses),
    };
  });
  return { ...forms, minResponses, statements: formOf(questions, sections).statements, modules };
}
