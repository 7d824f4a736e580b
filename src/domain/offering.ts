/** A module in a survey may have forms and dates of its own. Both are copied onto its records. */
import type { Question } from './questionnaire';
import { storedZone, surveyWindow, type SurveyWindow } from './surveyWindow';
import type { Zone } from './time';
import { asText, isObject } from './values';

/** The common questions, and those of these forms. */
export const questionsFor = <T extends Pick<Question, 'forms'>>(
  questions: T[],
  forms: string[] = [],
): T[] =>
  questions.filter((question) => question.forms?.some((form) => forms.includes(form)) ?? true);

/** As day/month/year. Where one is empty, the survey's date holds. */
export type OwnDates = Pick<SurveyWindow, 'start' | 'closed'>;

export function readOwnDates(stored: unknown): OwnDates {
  const { start, closed } = isObject(stored) ? stored : {};
  return { start: asText(start), closed: asText(closed) };
}

/** Pages read the text, and the rules the instants. Null for a module with no date of its own. */
export function storedOwnDates({ start, closed }: OwnDates, zone: Zone) {
  if (!start && !closed) return null;
  const { opensAt, closesAt } = surveyWindow(start, closed, zone);
  return {
    ...(start && { start, opensAt }),
    ...(closed && { closed, closesAt }),
    ...storedZone(zone),
  };
}

export const moduleWindow = (survey: SurveyWindow, own: OwnDates | undefined, zone: Zone) =>
  own ? surveyWindow(own.start || survey.start, own.closed || survey.closed, zone) : survey;
