import { originOf, type Answer, type Entry } from '../../domain/entry';
import { placed } from '../../domain/placement';
import { isWaitingAgain, type OwnSurvey } from '../../domain/verdict';
import { createSelector } from '../createSelector';
import { itemsOf } from '../list';
import { selectLabel, selectSurveyState } from '../period/selectors';
import { selectQuestions } from '../questionnaire/selectors';
import type { RootState } from '../reducer';

export const selectEntries = (state: RootState): Entry[] => state.outbox.entries;

const selectOwnSurvey = createSelector(
  [(state: RootState) => state.modules, selectQuestions],
  (modules, questions): OwnSurvey | null => {
    const records = itemsOf(modules);
    return records && questions && { records, questions };
  },
);

/**
 * Each tab works out for itself whether a refusal still stands. If one stored its opinion, a tab
 * that is offline and one that is not would overrule each other without end.
 */
export const selectRefused = createSelector(
  [selectEntries, selectLabel, selectOwnSurvey, selectSurveyState],
  (entries, label, survey, state) =>
    entries.filter(
      (entry) =>
        entry.refusal &&
        !(survey && entry.label === label && isWaitingAgain(entry, survey, state === 'Open')),
    ),
);

export const selectWaiting = createSelector([selectEntries, selectRefused], (entries, refused) =>
  entries.filter((entry) => !refused.includes(entry)),
);

/** The waiting answers of the period on screen, each in the field that its question has now. */
export const selectPlacedAnswers = createSelector(
  [selectWaiting, selectLabel, selectQuestions],
  (waiting, label, questions): Answer[] =>
    waiting
      .filter((entry) => entry.kind === 'answer')
      .filter((answer) => answer.label === label)
      .flatMap((answer) => placed(answer, questions ?? []) ?? []),
);

/** False once the entry has been replaced, refused in another tab, or discarded. */
export const selectIsWaiting = (state: RootState, { id }: Entry): boolean =>
  selectWaiting(state).some((entry) => entry.id === id);

/** The waiting submission of this answer's period. */
export const selectSubmissionOf = (state: RootState, answer: Entry): Entry | undefined =>
  selectWaiting(state).find((e) => e.kind === 'submission' && e.label === answer.label);

export const selectWaitingAnswerCount = (state: RootState): number =>
  selectWaiting(state).filter(({ kind }) => kind === 'answer').length;

/** Another tab may mark an entry as refused while this one is sending it. */
const isCopyOf = (a: Entry, b: Entry) => a.at === b.at && originOf(a) === originOf(b);

/**
 * What may go to the SDK now. Answers go in order without waiting for each other, and only over
 * an open socket, so that offline edits of one field fold into one write. A submission goes alone,
 * once every answer has been settled and the stored ones can be read.
 */
export function selectSendable(state: RootState): Entry[] {
  const { sending, typing, storage } = state.outbox;
  if (!state.connection.connected || state.modules.status === 'LOADING') return [];
  const waiting = selectWaiting(state);
  const answers = waiting.filter(({ kind }) => kind === 'answer');
  if (answers.length === 0 && sending.length === 0 && storage !== 'locked') {
    return waiting.slice(0, 1);
  }
  return answers.filter(
    (answer) => answer.id !== typing && !sending.some((sent) => isCopyOf(sent, answer)),
  );
}

export type SaveStatus = 'saved' | 'saving' | 'offline' | 'busy' | 'refused';

export function selectSaveStatus(state: RootState): SaveStatus {
  const { problem } = state.connection;
  if (problem) return problem === 'busy' ? 'busy' : 'offline';
  if (selectWaiting(state).length > 0) return 'saving';
  return selectRefused(state).length + state.outbox.unreadable.length > 0 ? 'refused' : 'saved';
}

/** Whether closing the tab could lose an answer. */
export const selectNeedsOpenTab = ({ outbox }: RootState): boolean => outbox.storage === 'failing';
