import type { Calendar } from '../../../domain/academicPeriod';
import { nameOf, periodOf } from '../../../domain/surveyId';
import { periodInWords } from '../../text/words';

/** `AY2026/2027, Semester 1`, after the survey's title unless it is the main one. */
export function surveyName(id: string, title: string | undefined, calendar: Calendar): string {
  const period = periodInWords(periodOf(id), calendar);
  return nameOf(id) ? `${title?.length ? title : nameOf(id)}, ${period}` : period;
}

/** The query of an office page's address, which chooses the survey. */
export const searchFor = (id: string): URLSearchParams =>
  new URLSearchParams({ period: periodOf(id), ...(nameOf(id) && { survey: nameOf(id) }) });

export const FORMATIVE =
  'This survey is formative. Its results go to its lecturers alone: no head gets a report, and nothing is compared with it.';
