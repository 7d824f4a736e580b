import { readOwnDates, type OwnDates } from './offering';
import { isSurveyId } from './surveyId';
import { asText, childrenOf, isObject } from './values';

/** What a student's page needs to find a survey. The spec's survey has none of it. */
export interface SurveyInfo {
  /** Empty for a main survey. */
  title: string;
  /** Its results go to its lecturers alone. */
  formative: boolean;
  /** The earliest and the latest of the dates that its modules have of their own. */
  moduleDates?: OwnDates;
}

export function readSurveyInfo(stored: unknown): SurveyInfo {
  const { title, formative, moduleDates } = isObject(stored) ? stored : {};
  return {
    title: asText(title),
    formative: formative === true,
    ...(isObject(moduleDates) && { moduleDates: readOwnDates(moduleDates) }),
  };
}

/** By survey id, from the value at `paths.surveyInfos`. */
export const readSurveyInfos = (stored: unknown): Partial<Record<string, SurveyInfo>> =>
  Object.fromEntries(
    childrenOf(stored)
      .flatMap((year) =>
        childrenOf(year.value).map(({ key, value }) => ({ id: `${year.key}/${key}`, value })),
      )
      .filter(({ id }) => isSurveyId(id))
      .map(({ id, value }) => [id, readSurveyInfo(value)]),
  );
