/**
 * A period's main survey has the period's label as its id. Any other adds its name, as in
 * `AY2026/Semester1-midterm`, so that every id is two levels of a path.
 */
import { isPeriodLabel } from './academicPeriod';

export const isSurveyName = (name: string): boolean => /^[a-z0-9][a-z0-9-]{0,29}$/.test(name);

/** The main survey's name is empty. */
export const surveyIdOf = (period: string, name = ''): string =>
  name ? `${period}-${name}` : period;

/** The label of a survey's academic period. Whatever asks the calendar about a survey goes through this. */
export const periodOf = (surveyId: string): string => surveyId.replace(/-.*/, '');

export const nameOf = (surveyId: string): string => surveyId.slice(periodOf(surveyId).length + 1);

export const isSurveyId = (text: string): boolean =>
  isPeriodLabel(periodOf(text)) && (text === periodOf(text) || isSurveyName(nameOf(text)));
