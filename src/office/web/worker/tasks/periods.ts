import { academicPeriodAt, byPeriod, labelsOfYear } from '../../../../domain/academicPeriod';
import { paths } from '../../../../domain/paths';
import { childrenOf } from '../../../../domain/values';
import type { Context } from '../../../core/survey/context';
import { readSurveys, runningPeriod } from '../../../core/survey/defaultPeriod';
import { periodsWithRecords } from '../../../core/survey/questionnaire';
import { serverNow, setClock } from '../clock';
import { DatabaseError, DENIED } from '../connect';

/** The periods that have dates or records, today's, and a year of those to come. Newest first. */
async function listPeriods(context: Context) {
  const { database, now, settings } = context;
  const today = academicPeriodAt(now, settings).label;
  const [surveys, withRecords, dates] = await Promise.all([
    readSurveys(context),
    periodsWithRecords(context, today),
    database.read(paths.periods),
  ]);
  const withDates = childrenOf(dates).flatMap((year) =>
    childrenOf(year.value).map((semester) => `${year.key}/${semester.key}`),
  );
  const year = new Date(now).getUTCFullYear();
  const coming = [year - 1, year, year + 1]
    .flatMap((startYear) => labelsOfYear(startYear, settings))
    .filter((label) => byPeriod(label, today) > 0)
    .slice(0, settings.semesters.length);
  const labels = [...new Set([...withRecords, ...withDates, today, ...coming])];
  return { labels: labels.sort(byPeriod).reverse(), today, running: runningPeriod(surveys).label };
}

/** What the office's pages need first. Null for someone whom the rules do not take for an officer. */
export async function enterOffice(context: Context) {
  try {
    const clockOffset = await setClock(context.database);
    return { clockOffset, ...(await listPeriods({ ...context, now: serverNow() })) };
  } catch (error) {
    if (error instanceof DatabaseError && error.status === DENIED) return null;
    throw error;
  }
}
