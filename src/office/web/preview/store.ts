import { configureStore, isAnyOf, type UnknownAction } from '@reduxjs/toolkit';
import type { ModuleRecord } from '../../../domain/record';
import { formatTimestamp } from '../../../domain/time';
import { signOutClicked } from '../../../store/auth/slice';
import { snapshotRestored } from '../../../store/events';
import { commentTyped, ratingChosen, submitClicked } from '../../../store/outbox/slice';
import { rootReducer, type RootState } from '../../../store/reducer';
import { settingsRead } from '../../../store/settings/slice';
import type { PreviewData } from './data';

const isAnswer = isAnyOf(ratingChosen, commentTyped);

/**
 * The student's own reducer with no sagas, so nothing can be stored or sent. An answer goes
 * straight into the record, as if the server had reported it.
 */
export function previewStore({ settings, dates, info, questions, sections, module }: PreviewData) {
  const blank: ModuleRecord = {
    key: 'module',
    modulecode: module.code,
    modulename: module.name || '(its name)',
    taughtBy: module.taughtBy,
    forms: module.forms,
    answers: {},
    editedAt: {},
    submitted: false,
    updateddate: '',
  };
  // The store is never told the date, so a survey with no start is open.
  const window = { ...dates, opensAt: null };
  const survey = { label: 'preview', clockOffset: 0, window, info, questions, sections };
  const showing = (state: RootState, record: ModuleRecord) =>
    rootReducer(state, snapshotRestored({ ...survey, records: [record] }));
  const start = showing(rootReducer(undefined, settingsRead(settings)), blank);

  function reducer(before = start, action: UnknownAction): RootState {
    const state = rootReducer(before, action);
    const [record = blank] = state.modules.remembered ?? [];
    if (isAnswer(action)) {
      const { field, value } = action.payload;
      return showing(state, { ...record, answers: { ...record.answers, [field]: value } });
    }
    if (submitClicked.match(action)) {
      const updateddate = formatTimestamp(Date.now(), settings);
      return showing(state, { ...record, submitted: true, updateddate });
    }
    return signOutClicked.match(action) ? start : state;
  }
  return configureStore({ reducer, devTools: false });
}
