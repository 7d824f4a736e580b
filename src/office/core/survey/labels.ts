/** Which surveys the database has. A survey's id is two levels of a path: a year, and a name. */
import { byPeriod, isInCalendar } from '../../../domain/academicPeriod';
import { paths } from '../../../domain/paths';
import { isSurveyId, periodOf } from '../../../domain/surveyId';
import { childrenOf } from '../../../domain/values';
import { counted } from '../../text/words';
import type { Database } from '../database/database';
import type { Context } from './context';

type PathOf = (label: string) => string;

const topOf = (pathOf: PathOf) => pathOf('').replace(/\/$/, '');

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
  return labels.flat().filter(isSurveyId).sort(byPeriod);
}

/** Every survey's value at a path, in one request. It is for small values, such as the dates. */
export async function readByLabel(database: Database, pathOf: PathOf) {
  const entries = childrenOf(await database.read(topOf(pathOf))).flatMap((year) =>
    childrenOf(year.value).map(({ key, value }) => [`${year.key}/${key}`, value] as const),
  );
  return new Map<string, unknown>(entries.filter(([label]) => isSurveyId(label)));
}

/** A period outside the calendar is a slip, unless it was stored under earlier settings. */
export async function requirePeriod({
  database,
  settings,
  label,
}: Pick<Context, 'database' | 'settings' | 'label'>) {
  if (isInCalendar(periodOf(label), settings) || (await database.read(paths.period(label)))) return;
  const semesters = counted(settings.semesters.length, 'semester');
  throw new Error(`There is no ${label}: the settings give a year ${semesters}.`);
}
