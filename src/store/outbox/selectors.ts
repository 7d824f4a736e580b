import { originOf, type Answer, type Entry, type Submission } from '../../domain/entry';
import { placed } from '../../domain/placement';
import { isWaitingAgain, type OwnSurvey } from '../../domain/verdict';
import { createSelector } from '../createSelector';
import { itemsOf } from '../list';
import { selectLabel, selectTimingOf } from '../period/selectors';
import { selectQuestions } from '../questionnaire/selectors';
import type { RootState } from '../reducer';

export const selectEntries = (state: RootState): Entry[] => state.outbox.entries;

export const selectOwnSurvey = createSelector(
  [(state: RootState) => state.modules, selectQuestions],
  (modules, questions): OwnSurvey | null => {
    const records = itemsOf(modules);
    return records && questions && { records, questions };
  },
);

const recordOf = ({ records }: OwnSurvey, { module }: Answer) =>
  records.find(({ key }) => key === module);

export const placedIn = (survey: OwnSurvey | null, answer: Answer): Answer | null =>
  placed(answer, survey?.questions ?? [], survey ? recordOf(survey, answer)?.forms : []);

/**
 * Each tab works out for itself whether a refusal still stands. If one stored its opinion, a tab
 * that is offline and one that is not would overrule each other without end.
 */
export const selectRefused = createSelector(
  [selectEntries, selectLabel, selectOwnSurvey, selectTimingOf],
  (entries, label, survey, timingOf) =>
    entries.filter((entry) => {
      if (!entry.refusal) return false;
      if (!survey || entry.label !== label || entry.kind !== 'answer') return true;
      const record = recordOf(survey, entry);
      return !record || !isWaitingAgain(entry, survey, timingOf(record).state === 'Open');
    }),
);

export const selectWaiting = createSelector([selectEntries, selectRefused], (entries, refused) =>
  entries.filter((entry) => !refused.includes(entry)),
);

/** The waiting answers of the period on screen, each in the field that its question has now. */
export const selectPlacedAnswers = createSelector(
  [selectWaiting, selectLabel, selectOwnSurvey],
  (waiting, label, survey): Answer[] =>
    waiting
      .filter((entry) => entry.kind === 'answer')
      .filter((answer) => answer.label === label)
      .flatMap((answer) => placedIn(survey, answer) ?? []),
);

/** False once the entry has been replaced, refused in another tab, or discarded. */
export const selectIsWaiting = (state: RootState, { id }: Entry): boolean =>
  selectWaiting(state).some((entry) => entry.id === id);

/** Whether the answer is being sent in this very field. */
export const selectIsSending = (state: RootState, { id, field }: Answer): boolean =>
  state.outbox.sending.some((sent) => sent.id === id && 'field' in sent && sent.field === field);

/** The waiting submissions of this answer's module. */
export const selectSubmissionsOf = (state: RootState, { label, module }: Answer): Submission[] =>
  selectWaiting(state)
    .filter((entry) => entry.kind === 'submission')
    .filter((submission) => submission.label === label && submission.modules.includes(module));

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
