import { selectIsVerified } from './auth/selectors';
import { selectModules } from './modules/selectors';
import { selectPeriodReads, selectSurveyState, selectWindow } from './period/selectors';
import { selectQuestions, selectSections } from './questionnaire/selectors';
import type { RootState } from './reducer';

export type Screen =
  'signedOut' | 'denied' | 'loading' | 'closed' | 'notStarted' | 'noRecord' | 'thanks' | 'survey';

const hasQuestionnaire = (state: RootState) => selectQuestions(state) && selectSections(state);

/** Which state the survey route is in. */
export function selectScreen(state: RootState): Screen {
  if (state.auth.status === 'unknown') return 'loading';
  if (state.auth.status === 'signedOut') return 'signedOut';
  if (!selectIsVerified(state)) return 'denied';

  const surveyState = selectSurveyState(state);
  if (!surveyState || !hasQuestionnaire(state)) return 'loading';
  if (surveyState === 'Close') return 'closed';
  if (surveyState === 'Wait') return 'notStarted';

  const modules = selectModules(state);
  if (!modules) return 'loading';
  if (modules.length === 0) return 'noRecord';
  if (modules.every(({ submitted }) => submitted)) return 'thanks';
  // An answer given before the outbox's key has come could not be stored beyond this tab.
  return state.outbox.storage === 'locked' ? 'loading' : 'survey';
}

/** The status of every read that the survey waits for. */
export const selectReadStatuses = (state: RootState) =>
  [
    state.questionnaire,
    state.questions,
    state.sections,
    state.modules,
    ...selectPeriodReads(state),
  ].map((read) => read?.status ?? 'LOADING');

export type LoadingReason =
  'busy' | 'blocked' | 'denied' | 'noDates' | 'noQuestions' | 'tooNew' | 'network';

/** Why the loader is still there. */
export function selectLoadingReason(state: RootState): LoadingReason {
  const { problem } = state.connection;
  if (problem === 'busy' || problem === 'blocked') return problem;
  const statuses = selectReadStatuses(state);
  if (statuses.includes('TOO_NEW')) return 'tooNew';
  if (statuses.includes('ERROR')) return 'denied';
  if (statuses.includes('LOADING')) return 'network';
  if (selectWindow(state) === null) return 'noDates';
  return hasQuestionnaire(state) ? 'network' : 'noQuestions';
}
