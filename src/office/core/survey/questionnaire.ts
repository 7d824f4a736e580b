/**
 * An import gives its period a questionnaire of its own. A period with none uses the live
 * `Question` and `Section`, which an import for the running period also sets. A further survey has
 * only its own.
 *
 * Earlier releases stored a copy with no index, which students never read. It gives the wording of
 * that period's results, unless it is marked `planned`, which means that it never went live.
 */
import { academicPeriodAt, byPeriod, earlierLabels } from '../../../domain/academicPeriod';
import { paths } from '../../../domain/paths';
import { groupBySection, isAboutLecturer, type Questionnaire } from '../../../domain/questionnaire';
import {
  unknownTypeOf,
  readOwnQuestionnaire,
  readQuestions,
  readSections,
} from '../../../domain/readQuestionnaire';
import { childrenOf, isObject, type Child, type OnSkipped } from '../../../domain/values';
import type { Context } from './context';
import { listAll, type Database } from '../database/database';
import { nameOf, periodOf } from '../../../domain/surveyId';
import { readByLabel, labelsWith } from './labels';
import { isKnownFormat } from '../../../domain/formats';
import { say, advice } from '../../text/message';
import { surveyInWords } from '../../text/words';

export type Tense = 'past' | 'current' | 'future';

export function tenseOf(surveyId: string, current: string): Tense {
  const order = byPeriod(periodOf(surveyId), periodOf(current));
  return order === 0 ? 'current' : order < 0 ? 'past' : 'future';
}

export function refuseUnknownFormat(label: string, format: unknown): void {
  if (isKnownFormat('survey', format)) return;
  throw new Error(
    `${surveyInWords(label)} was set up by a later release, and needs it to be read or changed.`,
  );
}

/** Leaving such a question out, as a student's page does, would drop its answers from an archive. */
function refuseUnknownTypes(path: string, questions: Child[]): void {
  for (const { key, value } of questions) {
    const type = unknownTypeOf(value);
    if (!type) continue;
    throw new Error(
      `The question at ${path}/${key} has the type ${type}, which this release does not know. It is mistyped, or needs a later release.`,
    );
  }
}

async function readAt(database: Database, prefix: string, onSkipped: OnSkipped) {
  const questions = await listAll(database, prefix + paths.questions);
  refuseUnknownTypes(prefix + paths.questions, questions);
  return {
    questions: readQuestions(questions, onSkipped),
    sections: readSections(await listAll(database, prefix + paths.sections), onSkipped),
  };
}

export async function readCopy(database: Database, label: string, onSkipped: OnSkipped) {
  const prefix = `${paths.questionnaire(label)}/`;
  const copy = await readAt(database, prefix, onSkipped);
  if (copy.questions.length === 0) return null;
  return { ...copy, planned: (await database.read(`${prefix}planned`)) === true };
}

export const readLive = (database: Database, onSkipped: OnSkipped): Promise<Questionnaire> =>
  readAt(database, '', onSkipped);

export async function readOwn(database: Database, label: string, onSkipped: OnSkipped) {
  const path = paths.questionnaire(label);
  const stored = await database.read(path);
  const { format, [paths.questions]: questions } = isObject(stored) ? stored : {};
  refuseUnknownFormat(label, format);
  refuseUnknownTypes(`${path}/${paths.questions}`, childrenOf(questions));
  return readOwnQuestionnaire(stored, onSkipped);
}

/** Whether it is a further survey with no questionnaire of its own. */
export const lacksQuestions = async ({ database, label }: Context): Promise<boolean> =>
  nameOf(label) !== '' &&
  (await database.keys(`${paths.questionnaire(label)}/${paths.questionKeys}`)).length === 0;

/** What a student sees and where each answer goes, without the keys and ids that store it. */
const appearance = ({ questions, sections }: Questionnaire) =>
  groupBySection(questions, sections).map(({ section, questions: asked }) => [
    section.description,
    section.caption,
    asked.map((question) => [
      question.fieldname,
      question.item,
      question.description,
      question.options,
      question.forms,
    ]),
  ]);

const looksTheSame = (a: Questionnaire, b: Questionnaire): boolean =>
  JSON.stringify(appearance(a)) === JSON.stringify(appearance(b));

/**
 * Whether a period that falls back on the `live` questions would ask others than `previous` did. A
 * questionnaire that was imported ahead of time, or that has options or forms, never goes live.
 */
export async function departsFrom(
  { database, label }: Context,
  previous: string,
  live: Questionnaire,
): Promise<boolean> {
  const own = await readOwn(database, previous, () => undefined);
  if (!own || looksTheSame(own, live)) return false;
  // In a period with no teaching, nobody would be asked the questions about the lecturer.
  const questions = own.questions.filter((question) => !isAboutLecturer(question));
  const isTaught = (await database.list(paths.teaching(label), 1)).length > 0;
  return isTaught || !looksTheSame({ ...own, questions }, live);
}

async function warnIfOutdated(context: Context, live: Questionnaire, warn: OnSkipped) {
  const { label, now, settings } = context;
  const previous = earlierLabels(now, settings).at(-1) ?? label;
  if (!(await departsFrom(context, previous, live))) return;
  warn(
    `No questions were imported for ${label}, and its students do not get those of ${previous}.`,
  );
}

/** The questionnaire that a period's answers belong to. Warns when students see another. */
export async function questionnaireOf(
  context: Context,
  warn: Context['onWarning'] = () => undefined,
): Promise<Questionnaire> {
  const { database, label, now, settings } = context;
  const skipped: OnSkipped = (problem) => warn(`Skipped ${problem}.`);
  const own = await readOwn(database, label, skipped);
  if (own) return own;
  if (nameOf(label)) return { questions: [], sections: [] };
  const tense = tenseOf(label, academicPeriodAt(now, settings).label);
  const copy = await readCopy(database, label, skipped);
  if (copy && tense === (copy.planned ? 'future' : 'past')) return copy;
  const live = await readLive(database, skipped);
  if (copy && tense === 'current' && !looksTheSame(copy, live)) {
    warn(
      say`Students do not see the questions imported for ${label}. ${advice('importQuestionsAgain')}`,
    );
  }
  if (!copy && tense === 'current') await warnIfOutdated(context, live, warn);
  return copy && !copy.planned ? copy : live;
}

/**
 * The surveys of earlier periods that have records or an archive, oldest first. They have the name
 * of `current`, so a main survey is never set beside a mid-term one.
 */
export async function periodsWithRecords({ database }: Context, current: string) {
  const [named, closings] = await Promise.all([
    labelsWith(database, paths.surveys),
    readByLabel(database, paths.closing),
  ]);
  const labels = [...new Set([...named, ...closings.keys()])].sort(byPeriod);
  return labels.filter(
    (label) => nameOf(label) === nameOf(current) && tenseOf(label, current) === 'past',
  );
}
