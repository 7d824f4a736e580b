import { periodOfLabel } from '../../domain/academicPeriod';
import { nameOf, periodOf } from '../../domain/surveyId';
import { selectLabel, valueOf } from '../../store/period/selectors';
import type { RootState } from '../../store/reducer';

/** Empty for a period's main survey. */
export const selectTitle = ({ period }: RootState, label: string): string =>
  nameOf(label) && (valueOf(period.windows, label)?.info?.title || nameOf(label));

/** Begins a sentence, and tells a survey from the one on screen. */
export function selectSurveyName(state: RootState, label: string): string {
  const { year, semester } = periodOfLabel(periodOf(label), state.settings);
  const period = `${year} Semester ${semester}`;
  const title = selectTitle(state, label);
  const isSamePeriod = periodOf(label) === periodOf(selectLabel(state) ?? '');
  if (title) return isSamePeriod ? `“${title}”` : `“${title}” (${period})`;
  return `The ${isSamePeriod ? 'main ' : ''}survey for ${period}`;
}
