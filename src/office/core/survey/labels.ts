import { byPeriod, isPeriodLabel } from '../../../domain/academicPeriod';
import type { Database } from '../database/database';

/** The periods that have anything at a path such as `paths.roster`, oldest first. */
export async function labelsWith(database: Database, pathOf: (label: string) => string) {
  const years = await database.keys(pathOf('').replace(/\/$/, ''));
  const labels = await Promise.all(
    years.map(async (year) => (await database.keys(pathOf(year))).map((key) => `${year}/${key}`)),
  );
  return labels.flat().filter(isPeriodLabel).sort(byPeriod);
}

/** The label of a survey's academic period. Each period has one survey, whose id is that label. */
export const periodOf = (surveyId: string): string => surveyId;
