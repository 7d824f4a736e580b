import { selectIsVerified } from './auth/slice';
import { selectModules } from './modules/selectors';
import { selectSurveyState } from './period/slice';
import type { RootState } from './reducer';

export type Screen =
  'signedOut' | 'denied' | 'loading' | 'closed' | 'notStarted' | 'noRecord' | 'thanks' | 'survey';

/** Which state the survey route is in. */
export function selectScreen(state: RootState): Screen {
  if (state.auth.status === 'unknown') return 'loading';
  if (state.auth.status === 'signedOut') return 'signedOut';
  if (!selectIsVerified(state)) return 'denied';

  const surveyState = selectSurveyState(state);
  const hasQuestionnaire =
    state.questions.status === 'LOADED' && state.sections.status === 'LOADED';
  if (!surveyState || !hasQuestionnaire) return 'loading';
  if (surveyState === 'Close') return 'closed';
  if (surveyState === 'Wait') return 'notStarted';

  const modules = selectModules(state);
  if (!modules) return 'loading';
  if (modules.length === 0) return 'noRecord';
  return modules.every(({ submitted }) => submitted) ? 'thanks' : 'survey';
}
