/** Which surveys the database has. A survey's id is two levels of a path: a year, and a name. */
import { byPeriod, isInCalendar } from '../../../domain/academicPeriod';
import { paths } from '../../../domain/paths';
import { isSurveyId, nameOf, periodOf } from '../../../domain/surveyId';
import { readSurveyInfo, type SurveyInfo } from '../../../domain/surveyInfo';
import { childrenOf } from '../../../domain/values';
import { byCode, counted, quoted } from '../../text/words';
import type { Database } from '../database/database';
import type { Context } from './context';

type PathOf = (label: string) => string;

const topOf = (pathOf: PathOf) => pathOf('').replace(/\/$/, '');

/** Older periods first. Within one, the main survey and then the others by name. */
export const bySurvey = (a: string, b: string): number =>
  byPeriod(periodOf(a), periodOf(b)) || byCode(nameOf(a), nameOf(b));

/**
 * The surveys that have anything at a path such as `paths.roster`, oldest first. It takes a request
 * for each year that is `wanted`.
 */
export async function labelsWith(
  database: Database,
  pathOf: PathOf,
  wanted: (year: string) => boolean = () => true,
) {
  const years = (await database.keys(topOf(pathOf))).filter(wanted);
  const labels = await Promise.all(
    years.map(async (year) => (await database.keys(pathOf(year))).map((key) => `${year}/${key}`)),
  );
  return labels.flat().filter(isSurveyId).sort(bySurvey);
}

/** Every survey's value at a path, in one request. It is for small values, such as the dates. */
export async function readByLabel(database: Database, pathOf: PathOf) {
  const entries = childrenOf(await database.read(topOf(pathOf))).flatMap((year) =>
    childrenOf(year.value).map(({ key, value }) => [`${year.key}/${key}`, value] as const),
  );
  return new Map<string, unknown>(entries.filter(([label]) => isSurveyId(label)));
}

/** By survey id. The spec's survey has none. */
export async function readInfos(database: Database): Promise<Map<string, SurveyInfo>> {
  const stored = await readByLabel(database, paths.surveyInfo);
  return new Map([...stored].map(([id, value]) => [id, readSurveyInfo(value)]));
}

function listing(id: string, info?: SurveyInfo) {
  const { title = '', formative = false } = info ?? {};
  return { id, period: periodOf(id), name: nameOf(id), title, formative };
}

export type ListedSurvey = ReturnType<typeof listing>;

/** The surveys that were added to a period's main one. Each exists from when it has a title. */
export const furtherSurveys = (infos: Map<string, SurveyInfo>): ListedSurvey[] =>
  [...infos]
    .map(([id, info]) => listing(id, info))
    .filter(({ name, title }) => name && title)
    .sort((a, b) => bySurvey(a.id, b.id));

/** The main survey first. */
export async function surveysOf(database: Database, period: string): Promise<ListedSurvey[]> {
  const further = furtherSurveys(await readInfos(database));
  return [listing(period), ...further.filter((survey) => survey.period === period)];
}

async function requireAdded(database: Database, id: string): Promise<void> {
  const period = periodOf(id);
  const [, ...names] = (await surveysOf(database, period)).map(({ name }) => name);
  if (names.includes(nameOf(id))) return;
  const known = names.length > 0 ? `its main survey and ${quoted(names)}` : 'only its main survey';
  throw new Error(`${period} has no survey named "${nameOf(id)}". It has ${known}.`);
}

/**
 * A period outside the calendar is a slip, unless it was stored under earlier settings. So is a
 * further survey that nobody has added.
 */
export async function requirePeriod({
  database,
  settings,
  label,
}: Pick<Context, 'database' | 'settings' | 'label'>): Promise<void> {
  if (nameOf(label)) return requireAdded(database, label);
  if (isInCalendar(label, settings) || (await database.read(paths.period(label)))) return;
  const semesters = counted(settings.semesters.length, 'semester');
  throw new Error(`There is no ${label}: the settings give a year ${semesters}.`);
}
