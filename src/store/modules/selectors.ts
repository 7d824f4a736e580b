import type { Answer, Entry } from '../../domain/entry';
import { readdressed } from '../../domain/placement';
import type { ModuleRecord } from '../../domain/record';
import { hasOwnDates } from '../../domain/schedule';
import type { SurveyState, SurveyWindow } from '../../domain/surveyWindow';
import { isOvertaken } from '../../domain/verdict';
import { createSelector } from '../createSelector';
import { itemsOf } from '../list';
import { placedIn, selectOwnSurvey, selectPlacedAnswers, selectWaiting } from '../outbox/selectors';
import { selectLabel, selectTimingOf } from '../period/selectors';
import type { RootState } from '../reducer';

/** A module as the student sees it. */
export interface Module extends ModuleRecord {
  /** Its submission is waiting for the server. */
  submitting: boolean;
  /** Both are null while the survey has no dates. */
  window: SurveyWindow | null;
  state: SurveyState | null;
}

const submits = (entry: Entry, label: string | null, key: string) =>
  entry.kind === 'submission' && entry.label === label && entry.modules.includes(key);

const NONE: Entry[] = [];

/**
 * The SDK shows a write before the server has accepted it. That must not pass for a submission, nor
 * put an answer under a question that has taken its field meanwhile. These are such writes.
 */
const selectMisleading = createSelector(
  [(state: RootState) => state.outbox.sending, selectLabel, selectOwnSurvey],
  (sending, label, survey) => {
    const isMisleading = (sent: Entry) =>
      sent.kind === 'submission' || placedIn(survey, sent)?.field !== sent.field;
    const found = sending.filter((sent) => sent.label === label && isMisleading(sent));
    return found.length > 0 ? found : NONE;
  },
);

function withoutEcho(record: ModuleRecord, sent: Entry): ModuleRecord {
  if (sent.kind === 'submission') {
    return sent.modules.includes(record.key) ? { ...record, submitted: false } : record;
  }
  const { module, field, at } = sent;
  if (module !== record.key || record.editedAt[field] !== at) return record;
  const without = <T>(byField: Record<string, T>) =>
    Object.fromEntries(Object.entries(byField).filter(([key]) => key !== field));
  return { ...record, answers: without(record.answers), editedAt: without(record.editedAt) };
}

/** The server's records. */
export const selectConfirmedRecords = createSelector(
  [(state: RootState) => state.modules, selectMisleading],
  (modules, misleading): ModuleRecord[] | null =>
    itemsOf(modules)?.map((record) => misleading.reduce(withoutEcho, record)) ?? null,
);

/** Those of the waiting answers that the student sees in this module, oldest first. */
export const shownIn = (record: ModuleRecord, answers: Answer[]): Answer[] =>
  answers
    .filter((answer) => answer.module === record.key)
    .map((answer) => readdressed(answer, record))
    .filter((answer) => !isOvertaken(answer, record));

/** The server's records, with what is waiting in the outbox laid over them. */
export const selectModules = createSelector(
  [selectConfirmedRecords, selectWaiting, selectPlacedAnswers, selectLabel, selectTimingOf],
  (records, waiting, answers, label, timingOf): Module[] | null =>
    records?.map((record) => {
      const module = { ...record, ...timingOf(record), submitting: false };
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
  return module !== undefined && !isLocked(module) && module.state === 'Open';
}

export const selectHasOwnDates = createSelector([selectModules], (all) => hasOwnDates(all ?? []));

/** The modules that have a step. Where their dates differ, those are the open ones. */
export const selectStepModules = createSelector(
  [selectModules, selectHasOwnDates],
  (modules, differ) => (modules ?? []).filter(({ state }) => !differ || state === 'Open'),
);
