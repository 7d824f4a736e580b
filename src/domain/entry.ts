import type { Question } from './questionnaire';
import type { AnswerValue } from './record';

/**
 * Why an entry is not on the server.
 *
 * `moduleClosed`, `moduleNotStarted`: by its module's dates, which others of the student's may not share.
 * `overtaken`: a comment that a later one from another tab or device has replaced.
 * `heldBack`: a submission that would have locked a refused comment out before the student knew.
 * `unseenQuestions`: a submission of a module that now asks something that the student never saw.
 */
export type Refusal =
  | 'closed'
  | 'notStarted'
  | 'moduleClosed'
  | 'moduleNotStarted'
  | 'locked'
  | 'removed'
  | 'lecturerRemoved'
  | 'questionChanged'
  | 'overtaken'
  | 'heldBack'
  | 'unseenQuestions'
  | 'denied';

/** Under these, the dates of a submission's other modules may still let them through. */
export const BY_MODULE: Refusal[] = ['moduleClosed', 'moduleNotStarted'];

/** Entries never change: each revision has an id of its own. This is the outbox's stored format. */
interface Common {
  id: string;
  /** When the student acted, by the server's clock. */
  at: number;
  /** The period, since an entry can outlive the one that it was made in. */
  label: string;
  /** A refused entry stays until it can be sent after all, or the student dismisses it. */
  refusal?: Refusal;
  /** If it replaced an unsent entry, the id of the first in that line of drafts. */
  origin?: string;
}

type Read = 'section' | 'description' | 'type' | 'options' | 'notApplicableLabel' | 'forms';

/** A question as the student read it. It has a `type` only with `options`. */
export interface Wording extends Pick<Question, Read> {
  /** Another question had the same words, so only the section or the forms tell them apart. */
  isRepeated: boolean;
}

export interface Answer extends Common {
  kind: 'answer';
  module: string;
  /** Where the question kept its answers at the time. `placed` gives where it keeps them now. */
  field: string;
  value: AnswerValue;
  /** Missing from entries that earlier releases stored, as is `seen`. */
  question?: Wording;
  /** For a comment: each version of it that its writer had in the box. */
  seen?: string[];
}

type ByModule = Partial<Record<string, string[]>>;

export interface Submission extends Common {
  kind: 'submission';
  modules: string[];
  updateddate: string;
  /** What the modules asked at the click. Without it, they are submitted whatever they ask. */
  seen?: { questions: Wording[]; lecturers: ByModule; formsOf?: ByModule };
  /** It was split off by `partsOf`, and has the slot of its one module. */
  isPart?: true;
}

export type Entry = Answer | Submission;

export interface OutboxContents {
  /** Everything that the server has not acknowledged, oldest first. */
  entries: Entry[];
  /** `locked` until the server has given the key that seals the entries. */
  storage: 'locked' | 'working' | 'failing';
  /** The ids of stored entries that cannot be unsealed. */
  unreadable: string[];
}

export const isCommentEntry = (entry: Entry): entry is Answer & { value: string } =>
  entry.kind === 'answer' && typeof entry.value === 'string';

export const originOf = ({ origin, id }: Entry): string => origin ?? id.replace(/\++$/, '');

/**
 * Of the entries in one slot, only the newest matters. A comment shares its slot only with the
 * drafts that it was typed over, so it never takes the place of words that its writer did not see.
 */
export function slotOf(entry: Entry): string {
  if (entry.kind === 'submission') {
    return entry.isPart ? [entry.label, ...entry.modules].join('/') : entry.label;
  }
  const { label, module, field, question } = entry;
  const { section, description, type, options } = question ?? {};
  return isCommentEntry(entry)
    ? originOf(entry)
    : JSON.stringify([label, module, field, section, description, type, options]);
}

/**
 * A submission for each module, so that the dates of one cannot keep the others back. The first
 * takes the place of the whole. Every tab makes the same ones.
 */
export function partsOf(whole: Submission): Submission[] {
  if (whole.modules.length < 2) return [whole];
  return whole.modules.map((module, index) => ({
    ...whole,
    id: `${whole.id}+${index}`,
    modules: [module],
    origin: originOf(whole),
    ...(index > 0 && { origin: `${originOf(whole)}+${index}`, isPart: true }),
  }));
}

/** The entry as refused. Every tab gives it the same id, which sorts after the original's. */
export const refuse = (entry: Entry, refusal: Refusal): Entry => ({
  ...entry,
  id: `${entry.id}+`,
  refusal,
});

/** Whether sending it again as it is could have another outcome. */
export const canRequeue = ({ refusal }: Entry): boolean =>
  refusal !== 'overtaken' && refusal !== 'questionChanged';

/** A refused entry, to be sent again. It is a moment later, so that a dismissal cannot cover it. */
export const requeue = (entry: Entry): Entry => ({
  ...entry,
  id: `${entry.id}+`,
  at: entry.at + 1,
  refusal: undefined,
  // The student has been told of the questions, and has decided.
  ...(entry.refusal === 'unseenQuestions' && { seen: undefined }),
});

/** Makes an entry later than the one in its slot, even if the clock has been put back. */
export function supersede(entry: Entry, queue: Entry[]): Entry {
  const replaced = queue.findLast((other) => slotOf(other) === slotOf(entry));
  if (!replaced) return entry;
  return { ...entry, at: Math.max(entry.at, replaced.at + 1), origin: originOf(replaced) };
}

const byAge = (a: Entry, b: Entry) => a.at - b.at || (a.id < b.id ? -1 : 1);

/** The newest entry of each slot, oldest first. Every tab gets the same result, in any order. */
export function fold(entries: Entry[]): Entry[] {
  const sorted = entries.toSorted(byAge);
  const newest = new Set(new Map(sorted.map((entry) => [slotOf(entry), entry])).values());
  return sorted.filter((entry) => newest.has(entry));
}
