/** Makes an entry of what a student has done, together with what they could see as they did it. */
import {
  canRequeue,
  isCommentEntry,
  originOf,
  type Answer,
  type Submission,
} from '../../domain/entry';
import { questionsFor } from '../../domain/offering';
import { placed, questionOf, wordingOf } from '../../domain/placement';
import { isAnswerTo } from '../../domain/questionTypes';
import { formatTimestamp } from '../../domain/time';
import { stampOf, textOf, unseenText, versionOf } from '../../domain/verdict';
import { selectIsEditable, selectModule, selectModules, shownIn } from '../modules/selectors';
import { selectLabel } from '../period/selectors';
import { selectQuestions } from '../questionnaire/selectors';
import type { RootState } from '../reducer';
import { selectPlacedAnswers, selectRefused } from './selectors';

export type Given = Pick<Answer, 'module' | 'field' | 'value'>;
type Moment = Pick<Answer, 'id' | 'at'>;

/** A stamp tells an answer from others in its module, though a coarse clock gives two taps one time. */
const unusedStamp = (at: number, used: unknown[]): number =>
  used.includes(at) ? unusedStamp(at + 1, used) : at;

/** Null if the module cannot be edited. */
export function answerEntry(state: RootState, given: Given, { id, at }: Moment): Answer | null {
  const { module, field, value } = given;
  const label = selectLabel(state);
  const record = selectModule(state, module);
  const questions = selectQuestions(state) ?? [];
  const question = questionOf(field, questionsFor(questions, record?.forms));
  if (!label || !record || !question || !selectIsEditable(state, module)) return null;

  const stamp = stampOf(record, field);
  const drafts = shownIn(record, selectPlacedAnswers(state));
  const draft = drafts.findLast((a) => a.field === field);
  const used = [...Object.values(record.editedAt), ...drafts.map((a) => a.at)];
  const answer: Answer = {
    kind: 'answer',
    id,
    // The rules refuse a stamp below the stored one, which may come from a clock that ran fast.
    at: unusedStamp(Math.max(at, (draft?.at ?? stamp) + 1), used),
    label,
    module,
    field,
    value,
    question: wordingOf(question, questions),
  };
  if (!isCommentEntry(answer)) return answer;
  if (!draft) return { ...answer, seen: [versionOf(stamp, textOf(record, field))] };
  // Once typing has paused, the draft may have become the stored version.
  const mayBeStored = state.outbox.typing !== draft.id || stamp === draft.at;
  const own = mayBeStored ? [versionOf(draft.at, String(draft.value))] : [];
  return { ...answer, origin: originOf(draft), seen: [...(draft.seen ?? []), ...own] };
}

/** Covers the modules that can be edited. Null if there is none. */
export function submissionEntry(state: RootState, { id, at }: Moment): Submission | null {
  const label = selectLabel(state);
  const unsubmitted = (selectModules(state) ?? []).filter(({ key }) =>
    selectIsEditable(state, key),
  );
  const modules = unsubmitted.map(({ key }) => key);
  if (!label || modules.length === 0) return null;

  const questions = selectQuestions(state) ?? [];
  const formsOf = Object.fromEntries(unsubmitted.map(({ key, forms = [] }) => [key, forms]));
  const asked = questionsFor(questions, Object.values(formsOf).flat());
  return {
    kind: 'submission',
    id,
    // A submission from before a reopening is not sent, and the office's clock may run fast.
    at: Math.max(at, ...unsubmitted.map(({ reopenedAt = 0 }) => reopenedAt)),
    label,
    modules,
    updateddate: formatTimestamp(at, state.settings),
    seen: {
      questions: asked.map((question) => wordingOf(question, questions)),
      lecturers: Object.fromEntries(
        unsubmitted.map(({ key, taughtBy = {} }) => [key, Object.keys(taughtBy)]),
      ),
      formsOf,
    },
  };
}

/**
 * A refused comment, in the box that the student may put it back into. If its question's words have
 * changed, that is the box which now has its field, unless other words are in it.
 */
export function selectToPutBack(state: RootState, id: string): Answer | null {
  const entry = selectRefused(state).find((refused) => refused.id === id);
  if (!entry || !isCommentEntry(entry) || entry.label !== selectLabel(state)) return null;
  const questions = selectQuestions(state) ?? [];
  const module = selectModule(state, entry.module);
  const inOwnBox = placed(entry, questions, module?.forms);
  if (!module || (!inOwnBox && unseenText({ ...entry, seen: entry.seen ?? [] }, module)))
    return null;
  const comment = inOwnBox ?? entry;
  const question = questionOf(comment.field, questionsFor(questions, module.forms));
  const hasBox = question && isAnswerTo(question, entry.value);
  return hasBox && !canRequeue(entry) && selectIsEditable(state, entry.module) ? comment : null;
}
