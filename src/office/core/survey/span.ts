import type { SurveyWindow } from '../../../domain/surveyWindow';

/** From the earlier opening to the later close. A missing date does not restrict. */
export function spanOf(a: SurveyWindow, b: SurveyWindow): SurveyWindow {
  const { start, opensAt } = (b.opensAt ?? -Infinity) < (a.opensAt ?? -Infinity) ? b : a;
  const { closed, closesAt } = (b.closesAt ?? Infinity) > (a.closesAt ?? Infinity) ? b : a;
  return { start, closed, opensAt, closesAt };
}
