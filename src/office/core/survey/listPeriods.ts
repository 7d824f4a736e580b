import { byPeriod, labelsOfYear, laterLabels } from '../../../domain/academicPeriod';
import { paths } from '../../../domain/paths';
import { periodOf } from '../../../domain/surveyId';
import type { Context } from './context';
import { readSurveys, runningPeriod } from './defaultPeriod';
import { labelsWith } from './labels';

/**
 * The periods that are set up or have records, today's, and a year of those to come, newest first, and
 * their further surveys. It takes three requests, and one for each year that still has records and a
 * semester with no dates.
 */
export async function listPeriods(context: Context) {
  const { database, now, settings } = context;
  const surveys = await readSurveys(context);
  const today = surveys.today.label;
  const known = new Set([...surveys.setUp, today, ...laterLabels(now, settings)]);
  const hasGaps = (year: string) =>
    labelsOfYear(Number(year.replace('AY', '')), settings).some((label) => !known.has(label));
  const withRecords = await labelsWith(database, paths.surveys, hasGaps);
  const labels = [...new Set([...known, ...withRecords.map(periodOf)])].sort(byPeriod).reverse();
  return { labels, surveys: surveys.further, today, running: runningPeriod(surveys).label };
}
