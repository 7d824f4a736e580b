import type { Answer, Entry } from '../../domain/entry';
import { readdressed } from '../../domain/placement';
import type { ModuleRecord } from '../../domain/record';
import { isOvertaken } from '../../domain/verdict';
import { createSelector } from '../createSelector';
import { itemsOf } from '../list';
import { selectPlacedAnswers, selectWaiting } from '../outbox/selectors';
import { selectLabel, selectSurveyState } from '../period/selectors';
import type { RootState } from '../reducer';

/** A module as the student sees it. */
export interface Module extends ModuleRecord {
  /** Its submission is waiting for the server. */
  submitting: boolean;
}

const submits = (entry: Entry, label: string | null, key: string) =>
  entry.kind === 'submission' && entry.label === label && entry.modules.includes(key);

const selectSubmissionInFlight = ({ outbox }: RootState) =>
  outbox.sending.find(({ kind }) => kind === 'submission');

/** The server's records. The SDK echoes `submitted` before the server has it; this does not. */
export const selectConfirmedRecords = createSelector(
  [(state: RootState) => state.modules, selectSubmissionInFlight, selectLabel],
  (modules, inFlight, label): ModuleRecord[] | null =>
    itemsOf(modules)?.map((record) =>
      inFlight && submits(inFlight, label, record.key) ? { ...record, submitted: false } : record,
    ) ?? null,
);

/** Those of the waiting answers that the student sees in this module, oldest first. */
export const shownIn = (record: ModuleRecord, answers: Answer[]): Answer[] =>
  answers
    .filter((answer) => answer.module === record.key)
    .map((answer) => readdressed(answer, record))
    .filter((answer) => !isOvertaken(answer, record));

/** The server's records, with what is waiting in the outbox laid over them. */
export const selectModules = createSelector(
  [selectConfirmedRecords, selectWaiting, selectPlacedAnswers, selectLabel],
  (records, waiting, answers, label): Module[] | null =>
    records?.map((record) => {
      const module = { ...record, submitting: false };
      if (record.submitted) return module;
      module.submitting = waiting.some((entry) => submits(entry, label, record.key));
      for (const { field, value } of shownIn(record, answers)) {
        module.answers = { ...module.answers, [field]: value };
      }
      return module;
    }) ?? null,
);

const selectModulesByKey = createSelector(
  [selectModules],
  (modules) => new Map(modules?.map((module) => [module.key, module])),
);

export const selectModule = (state: RootState, key: string): Module | undefined =>
  selectModulesByKey(state).get(key);

export const isLocked = ({ submitted, submitting }: Module): boolean => submitted || submitting;

export function selectIsEditable(state: RootState, key: string): boolean {
  const module = selectModule(state, key);
  return module !== undefined && !isLocked(module) && selectSurveyState(state) === 'Open';
}
