/**
 * The only way from records to an export or a report. `Results` has no place for a student or a
 * time, holds no withheld answer, and is ordered by content alone. So no output, and no difference
 * between two outputs of one state, can give those away.
 */
import { isAboutLecturer, type Question, type Questionnaire } from '../../../domain/questionnaire';
import type { ModuleRecord } from '../../../domain/record';
import type { Settings } from '../../../domain/settings';
import { fingerprintOf } from '../database/fingerprint';
import { formsOf } from './asked';
import {
  classFinder,
  codesOf,
  isCrossListed,
  oncePerClass,
  withLecturersJoined,
  type Class,
  type Offerings,
} from './classes';
import { findingsOf, isWithheld, type Findings } from './findings';
import { fill, formOf, isFilled, isInRows, type Response } from './form';
import { lecturerResults, type Forms, type LecturerResult } from './lecturers';
import { Tally, type Participation } from './tally';

/**
 * One class, whose findings follow `formsOf(results, formNames)`. How many submitted is never
 * withheld: it says nothing of their answers.
 */
export interface ModuleResult extends Class, Participation {
  name: string;
  /** All of its students' answers about the module. */
  findings: Findings;
  lecturers: LecturerResult[];
}

/** Its forms have the questions of every module. */
export interface Results extends Forms {
  /** Empty for a period's main survey. This and `formative` outlast the records, so no archive has them. */
  title?: string;
  formative?: boolean;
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

const answersIn = ({ id, ratings, statements }: Findings) => [
  id,
  ratings,
  ...statements.flatMap((s) => (isInRows(s.question) ? [] : [[s.counts, s.notApplicable]])),
];

/** Changes with any answer that a figure rests on. Names, comments and enrolments do not count. */
export const figuresFingerprint = (results: Results): string =>
  fingerprintOf(shownFindings(results).map(answersIn));

/** None for a blank submission, which must not lift a module over the threshold. */
function responseIn(
  { answers, taughtBy = {}, studentGroups }: ModuleRecord,
  forms: Forms,
  onSkipped: () => void,
): Response[] {
  const lecturers = Object.fromEntries(
    Object.keys(taughtBy).map((key) => [key, fill(forms.aboutLecturer, answers, onSkipped, key)]),
  );
  const { ratings, texts } = fill(forms.aboutModule, answers, onSkipped);
  const response: Response = { ratings, texts, lecturers };
  if (studentGroups) response.groups = studentGroups;
  return [response, ...Object.values(lecturers)].some(isFilled) ? [response] : [];
}

/**
 * `onSkipped` hears of each submitted number that is not one of its question's options, and
 * `onCounted` of how many responses each class has.
 */
export async function collectResults(
  students: AsyncIterable<ModuleRecord[]> | Iterable<ModuleRecord[]>,
  { questions, sections }: Questionnaire,
  minResponses: number,
  offerings: Offerings = new Map(),
  onSkipped: () => void = () => undefined,
  onCounted: (code: string, responses: number) => void = () => undefined,
): Promise<Results> {
  const aboutModule = questions.filter((question) => !isAboutLecturer(question));
  const all = {
    aboutModule: formOf(aboutModule, sections),
    aboutLecturer: formOf(questions.filter(isAboutLecturer), sections),
  };
  const classOf = classFinder(offerings);
  const askedIn = (code: string) => formsOf(all, classOf(code).formNames);
  const classes = new Tally((record) => responseIn(record, askedIn(record.modulecode), onSkipped));
  const crossListed = new Tally(() => []);
  for await (const records of students) {
    for (const record of records)
      if (isCrossListed(classOf(record.modulecode))) crossListed.add(record);
    for (const record of oncePerClass(records, classOf)) classes.add(record);
  }

  const byCode = new Map(crossListed.byModule().map((tally) => [tally.code, tally]));
  const modules = classes.byModule().map((tally) => {
    const found = classOf(tally.code);
    const ofCodes = codesOf(found).flatMap((code) => byCode.get(code) ?? []);
    const module = isCrossListed(found) ? withLecturersJoined(tally, ofCodes) : tally;
    const { code, name, enrolled, submitted, kept } = module;
    onCounted(code, kept.length);
    const forms = askedIn(code);
    // A group of a cross-listed class may be just one of its codes, which has no figures of its own.
    const teaching = isCrossListed(found) ? undefined : (offerings.get(code)?.lecturers ?? []);
    return {
      ...{ ...found, name, enrolled, submitted },
      findings: findingsOf(code, forms.aboutModule, kept, minResponses),
      lecturers: lecturerResults(module, forms, minResponses, teaching),
    };
  });
  return { ...all, minResponses, statements: formOf(questions, sections).statements, modules };
}
