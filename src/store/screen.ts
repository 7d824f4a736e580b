import { selectIsVerified } from './auth/selectors';
import { selectModules } from './modules/selectors';
import { selectPeriodReads } from './period/due';
import { selectInfo, selectSurveyState, selectWindow } from './period/selectors';
import { selectQuestions, selectSections } from './questionnaire/selectors';
import type { RootState } from './reducer';

/** `between`: the modules' dates differ, and none can be answered today. */
export type Screen =
  | 'signedOut'
  | 'denied'
  | 'unverified'
  | 'loading'
  | 'closed'
  | 'notStarted'
  | 'noRecord'
  | 'thanks'
  | 'between'
  | 'survey';

const hasQuestionnaire = (state: RootState) => selectQuestions(state) && selectSections(state);

/** Which state the survey route is in. */
export function selectScreen(state: RootState): Screen {
  if (state.auth.status === 'unknown') return 'loading';
  if (state.auth.status === 'signedOut') return 'signedOut';
  if (!selectIsVerified(state)) return 'denied';
  if (state.auth.user?.needsVerifying) return 'unverified';

  const surveyState = selectSurveyState(state);
  if (!surveyState || !hasQuestionnaire(state)) return 'loading';

  const modules = selectModules(state);
  if (!modules && selectInfo(state)?.moduleDates) return 'loading';
  const states = modules?.length ? modules.map((module) => module.state) : [surveyState];
  if (states.every((each) => each === 'Close')) return 'closed';
  if (states.every((each) => each === 'Wait')) return 'notStarted';

  if (!modules) return 'loading';
  if (modules.length === 0) return 'noRecord';
  if (modules.every(({ submitted }) => submitted)) return 'thanks';
  if (modules.every((module) => module.submitted || module.state !== 'Open')) return 'between';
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
