/**
 * Results from a college's old system become a closed period. The ratings of modules and those of
 * lecturers can come in one file or in two. What is stored changes only with `replace`.
 */
import { academicPeriodAt } from '../../../../domain/academicPeriod';
import { questionsFor } from '../../../../domain/offering';
import { paths } from '../../../../domain/paths';
import { isAboutLecturer, type Question } from '../../../../domain/questionnaire';
import { ignoreSkipped } from '../../../../domain/values';
import type { InputFile } from '../../../tables/input';
import { refuseProblems, type Problem } from '../../../tables/problems';
import { Failure, Refused } from '../../../text/failure';
import { advice, say } from '../../../text/message';
import { counted, surveyInWords } from '../../../text/words';
import { readArchive } from '../../results/archive/stored';
import { classFinder, codesOf, type Offerings } from '../../results/classes';
import { isWithheld } from '../../results/findings';
import type { Forms } from '../../results/lecturers';
import {
  collectResults,
  figuresFingerprint,
  isPublished,
  type Results,
} from '../../results/results';
import { isArchived, readClosing } from '../../survey/closing';
import type { Context } from '../../survey/context';
import { readCopy, tenseOf } from '../../survey/questionnaire';
import { readSurvey } from '../../survey/survey';
import { readState } from '../publication/state';
import { readResponsesFile, type ResponseRow } from './file';
import { importedResults, withCrossListings } from './results';
import { warningsOf } from './warnings';

export interface ResultsOptions {
  /** Drops all that was imported into the period before. */
  replace?: boolean;
  allowSimilarCodes?: boolean;
}

export interface ResultsPlan {
  results: Results;
  /** The archive that this takes the place of. */
  before?: { version: string; results: Results };
  /** Figures that readers may have been shown are dropped. */
  replaces: boolean;
  summary: string;
  warnings: string[];
}

/** Null if the survey can take imported results. */
export async function whyNoResults(context: Context): Promise<string | null> {
  const { database, label, now, settings } = context;
  const survey = surveyInWords(label);
  const closing = await readClosing(context);
  if (isArchived(closing) && closing.isImported) return null;
  if (closing) return `${survey} has results of its own, and is closed or being closed.`;
  if ((await database.keys(paths.surveys(label))).length > 0)
    return `${survey} has students' records, so its results come from those.`;
  return tenseOf(label, academicPeriodAt(now, settings).label) === 'past'
    ? null
    : `${survey} has not ended, and importing results would close it.`;
}

export async function requireImportable(context: Context): Promise<void> {
  const reason = await whyNoResults(context);
  if (reason) throw new Refused(`${reason} Nothing was written.`);
}

const formAbout = (question: Question) =>
  isAboutLecturer(question) ? 'aboutLecturer' : 'aboutModule';

/** What the file says of one form, whatever else the results have. */
const fingerprintIn = (results: Results, form: keyof Forms) =>
  figuresFingerprint({
    ...results,
    modules: results.modules.flatMap((module) =>
      (form === 'aboutModule' ? [module.findings] : module.lecturers.map(({ own }) => own)).map(
        (findings) => ({ ...module, findings, lecturers: [] }),
      ),
    ),
  }) + results[form].statements.map(({ fieldname }) => fieldname).join();

function unaskedIn(rows: ResponseRow[], statements: Question[], offerings: Offerings): Problem[] {
  const classOf = classFinder(offerings);
  return rows.flatMap(({ row, code, answers }) => {
    const asked = questionsFor(statements, classOf(code).formNames);
    const other = statements.find((each) => answers[each.fieldname] && !asked.includes(each));
    if (!other) return [];
    const text = say`${code} is not asked ${other.fieldname}. Give it that form first, ${advice('importModules')}`;
    return { row, text };
  });
}

export async function planResults(
  context: Context,
  input: InputFile,
  { replace = false, allowSimilarCodes }: ResultsOptions = {},
): Promise<ResultsPlan> {
  const { database, label, settings } = context;
  await requireImportable(context);
  // Today's questions may have the same fieldnames and other words.
  if (!(await readCopy(database, label, ignoreSkipped))) {
    throw new Error(
      `${surveyInWords(label)} has no questions of its own. Import those that were asked then, and then its results.`,
    );
  }
  const survey = await readSurvey(context);
  const { questionnaire, title, formative, state } = survey;
  const before = isArchived(state.closing)
    ? { version: state.closing.version, results: await readArchive(context, state.closing.version) }
    : undefined;
  const stored = replace ? undefined : before?.results;
  const { scale, neutralMiddle } = stored?.ratedOn ?? settings;
  const file = await readResponsesFile(input, questionnaire.questions, {
    scale,
    allowSimilarCodes,
  });
  const offerings = withCrossListings(survey.offerings, [
    ...(stored?.modules.map(codesOf) ?? []),
    ...file.rows.map(({ code, otherCodes }) => [code, ...otherCodes]),
  ]);
  refuseProblems(input.name, [
    ...file.problems,
    ...unaskedIn(file.rows, file.statements, offerings),
  ]);

  const given = new Set(file.statements.map(formAbout));
  const inStore = stored?.statements ?? [];
  const others = inStore.filter((question) => !given.has(formAbout(question)));
  const fieldnames = [...file.statements, ...others].map(({ fieldname }) => fieldname);
  const questions = questionnaire.questions.filter((each) => fieldnames.includes(each.fieldname));
  const minResponses = stored?.minResponses ?? settings.minResponses;
  const forms = await collectResults([], { ...questionnaire, questions }, minResponses);
  const results = importedResults({
    empty: { ...forms, ratedOn: { scale, neutralMiddle }, title, formative },
    offerings,
    rows: file.rows,
    kept: stored && others[0] && { results: stored, form: formAbout(others[0]) },
  });
  const differs = (form: keyof Forms) =>
    before !== undefined &&
    before.results[form].statements.length > 0 &&
    fingerprintIn(before.results, form) !== fingerprintIn(results, form);
  const replaces = differs('aboutModule') || differs('aboutLecturer');
  if (replaces && !replace) {
    throw new Failure(
      say`${surveyInWords(label)} has other imported results already. ${advice('replaceResults')}`,
    );
  }

  const shown = results.modules.filter(isPublished).length;
  const lecturers = results.modules.flatMap((module) => module.lecturers);
  const rated = new Set(lecturers.filter(({ own }) => !isWithheld(own)).map(({ email }) => email));
  const responses = counted(file.rows.filter((row) => !row.isWithheld).length, 'response');
  const andLecturers = rated.size > 0 ? ` and for ${counted(rated.size, 'lecturer')}` : '';
  const isPublic = before !== undefined && (await readState(context)).live !== undefined;
  return {
    ...{ results, before, replaces },
    summary: `${responses}: results for ${shown} of ${counted(results.modules.length, 'module')}${andLecturers}.`,
    warnings: warningsOf({ survey, file, results, replaces, isPublic }),
  };
}
