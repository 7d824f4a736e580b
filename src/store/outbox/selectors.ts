import { createSelector } from '@reduxjs/toolkit';
import type { Entry } from '../../domain/entry';
import type { RootState } from '../reducer';

export const selectEntries = (state: RootState): Entry[] => state.outbox.entries;

export const selectWaiting = createSelector([selectEntries], (entries) =>
  entries.filter((entry) => !entry.refusal),
);

export const selectRefused = createSelector([selectEntries], (entries) =>
  entries.filter((entry) => entry.refusal),
);

export const selectWaitingAnswerCount = (state: RootState): number =>
  selectWaiting(state).filter(({ kind }) => kind === 'answer').length;

export const selectIsSubmissionWaiting = (state: RootState): boolean =>
  selectWaiting(state).some(({ kind }) => kind === 'submission');

export const selectIsStorageOpening = ({ outbox }: RootState): boolean =>
  outbox.storage === 'opening' || outbox.storage === 'overdue';

/**
 * What may go to the SDK now. Answers go in order without waiting for each other, and only over
 * an open socket, so that offline edits of one field fold into one write. A submission goes alone,
 * once every answer has been settled, including any that an earlier visit left on disk.
 */
export function selectSendable(state: RootState): Entry[] {
  const { sending, typing } = state.outbox;
  if (!state.connection.connected || state.modules.status === 'LOADING') return [];
  const waiting = selectWaiting(state);
  const answers = waiting.filter(({ kind }) => kind === 'answer');
  if (answers.length === 0 && sending.length === 0 && !selectIsStorageOpening(state)) {
    return waiting.slice(0, 1);
  }
  return answers.filter(({ id }) => id !== typing && !sending.some((entry) => entry.id === id));
}

export type SaveStatus = 'saved' | 'saving' | 'offline' | 'refused';

export function selectSaveStatus(state: RootState): SaveStatus {
  if (state.connection.offline) return 'offline';
  if (selectWaiting(state).length > 0) return 'saving';
  return selectRefused(state).length > 0 ? 'refused' : 'saved';
}

/** Whether closing the tab could lose an answer. */
export const selectNeedsOpenTab = ({ outbox }: RootState): boolean =>
  outbox.storage === 'failing' || (outbox.storage === 'overdue' && outbox.entries.length > 0);
