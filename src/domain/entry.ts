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

/** Every draft up to a time, in each of some lines, by their origins. */
type Drafts = Record<string, number>;

/** Entries never change: each revision has an id of its own. This is the outbox's stored format. */
interface Common {
  id: string;
  /** When the student acted, by the server's clock. */
  at: number;
  /** The period, since an entry can outlive the one that it was made in. */
  label: string;
  /** A refused entry stays until it can be sent after all, or the student dismisses it. */
  refusal?: Refusal;
  /** If it continues a line of unsent drafts, the id of the first. One page load writes a line. */
  origin?: string;
  /** The drafts that it was written over. */
  replaces?: Drafts;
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
  /** It was split off by `partsOf`. */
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

/** The entry itself, and the drafts that it has replaced. */
export const draftsOf = (entry: Entry): Drafts => ({
  ...entry.replaces,
  [originOf(entry)]: entry.at,
});

/**
 * Of the entries in one slot, only the newest matters. A submission has one for each module. A
 * comment's is its line of drafts, so it never takes the place of words that its writer did not see.
 */
export function slotsOf(entry: Entry): string[] {
  if (entry.kind === 'submission') return entry.modules.map((key) => `${entry.label}/${key}`);
  if (isCommentEntry(entry)) return [originOf(entry)];
  const { label, module, field, question } = entry;
  const { section, description, type, options } = question ?? {};
  return [JSON.stringify([label, module, field, section, description, type, options])];
}

export const shareSlot = (a: Entry, b: Entry): boolean =>
  slotsOf(a).some((slot) => slotsOf(b).includes(slot));

/** A submission for each module, so that each can have its own fate. Every tab makes the same ones. */
export function partsOf(whole: Submission): Submission[] {
  if (whole.modules.length < 2) return [whole];
  return whole.modules.map((module, index) => ({
    ...whole,
    id: `${whole.id}+${index}`,
    modules: [module],
    origin: undefined,
    replaces: draftsOf(whole),
    isPart: true,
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

/**
 * Makes an entry later than those in its slots, even if the clock has been put back. It continues a
 * line only if that is one of this page's `own`: another's may have later drafts, not seen here.
 */
export function supersede(entry: Entry, queue: Entry[], own: Set<string>): Entry {
  const earlier = queue.filter((other) => shareSlot(entry, other));
  if (earlier.length === 0) return entry;
  const slots = slotsOf(entry);
  const replaced = earlier.filter((other) => slotsOf(other).every((slot) => slots.includes(slot)));
  return {
    ...entry,
    at: Math.max(entry.at, ...earlier.map(({ at }) => at + 1)),
    origin: replaced.map(originOf).find((origin) => own.has(origin)),
    replaces: Object.assign({}, ...replaced.map(draftsOf)) as Drafts,
  };
}

const byAge = (a: Entry, b: Entry) => a.at - b.at || (a.id < b.id ? -1 : 1);

/**
 * The entries that are the newest in a slot and were not written over, oldest first. Every tab gets
 * the same result, in any order.
 */
export function fold(entries: Entry[]): Entry[] {
  const sorted = entries.toSorted(byAge);
  const bySlot = sorted.flatMap((entry) => slotsOf(entry).map((slot) => [slot, entry] as const));
  const newest = new Set(new Map(bySlot).values());
  const isWrittenOver = (entry: Entry) =>
    isCommentEntry(entry) &&
    sorted.some(({ replaces }) => (replaces?.[originOf(entry)] ?? -1) >= entry.at);
  return sorted.filter((entry) => newest.has(entry) && !isWrittenOver(entry));
}
