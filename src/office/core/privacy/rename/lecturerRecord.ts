/** One record, with a lecturer under another key. */
import { RENAMED } from '../../../../domain/questionnaire';
import { childrenOf, isObject } from '../../../../domain/values';

type Stored = Record<string, unknown>;

export interface Keys {
  from: string;
  to: string;
}

const objectAt = (value: unknown, key: string): Stored =>
  isObject(value) && isObject(value[key]) ? value[key] : {};

export const isTaughtBy = (record: unknown, key: string): boolean =>
  key in objectAt(record, 'taughtBy');

/** Whether the record has answers under the key which no earlier rename has dealt with. */
export const isAnsweredAbout = (record: unknown, key: string): boolean =>
  !(key in objectAt(record, RENAMED) && !isTaughtBy(record, key)) &&
  [record, objectAt(record, 'lastSubmission')].some(
    (part) => key in objectAt(part, 'aboutLecturer'),
  );

/** Moves the children of `aboutLecturer/{from}` in answers or in their stamps, all but `staying`. */
function moveChildren(part: Stored, { from, to }: Keys, staying: string[]): Stored {
  const about = objectAt(part, 'aboutLecturer');
  if (!(from in about)) return part;
  const children = Object.entries(objectAt(about, from));
  const kept = Object.fromEntries(children.filter(([name]) => staying.includes(name)));
  const moved = Object.fromEntries(children.filter(([name]) => !staying.includes(name)));
  const merged = { ...objectAt(about, to), ...moved };
  return { ...part, aboutLecturer: { ...about, [from]: kept, [to]: merged } };
}

/** The questions that were answered under both keys. Both answers stay, and the later counts. */
function answeredTwice(part: Stored, { from, to }: Keys): string[] {
  const about = objectAt(part, 'aboutLecturer');
  return Object.keys(objectAt(about, from)).filter((name) => name in objectAt(about, to));
}

export function withLecturerKey(record: Stored, keys: Keys): Stored {
  const { from, to } = keys;
  const submission = objectAt(record, 'lastSubmission');
  const [twice, twiceInSubmission] = [answeredTwice(record, keys), answeredTwice(submission, keys)];
  const { [from]: name, ...others } = objectAt(record, 'taughtBy');
  const earlier = childrenOf(record[RENAMED])
    .filter(({ key }) => key !== to)
    .map(({ key, value }) => [key, value === from ? to : value] as const);
  // Until the record is submitted, the student's device may still send answers under the old key.
  const isOldKeyInUse = record.submitted !== true || twice.length > 0;
  return {
    ...moveChildren(record, keys, twice),
    editedAt: moveChildren(objectAt(record, 'editedAt'), keys, twice),
    lastSubmission: moveChildren(submission, keys, twiceInSubmission),
    taughtBy: { ...(name !== undefined && { [to]: name }), ...others },
    [RENAMED]: { ...Object.fromEntries(earlier), ...(isOldKeyInUse && { [from]: to }) },
  };
}
