import { periodOfLabel } from '../../domain/academicPeriod';
import type { Translator } from '../../domain/language';
import { nameOf, periodOf } from '../../domain/surveyId';
import { selectLabel, valueOf } from '../../store/period/selectors';
import type { RootState } from '../../store/reducer';
import { periodName, quoted } from '../words';

/** Empty for a period's main survey. */
export const selectTitle = ({ period }: RootState, label: string): string =>
  nameOf(label) && (valueOf(period.windows, label)?.info?.title || nameOf(label));

/** Begins a sentence, and tells a survey from the one on screen. */
export function selectSurveyName(state: RootState, label: string, t: Translator): string {
  const period = periodName(t, periodOfLabel(periodOf(label), state.settings));
  const title = t(selectTitle(state, label));
  const isSamePeriod = periodOf(label) === periodOf(selectLabel(state) ?? '');
  if (title) return isSamePeriod ? quoted(t, title) : `${quoted(t, title)} (${period})`;
  return isSamePeriod
    ? t('The main survey for {period}', { period })
    : t('The survey for {period}', { period });
}
