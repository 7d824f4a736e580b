/** One module's record, where a student has it under both of their addresses. */
import { DATES, FORMS } from '../../../../domain/questionnaire';
import { isObject } from '../../../../domain/values';
import { isSameValue } from '../../database/database';
import { fillGaps } from '../../setup/backup/restore';
import { asCounted } from '../../survey/lastSubmission';
import { isAnswered, wellFormed } from '../../survey/records';

const read = (value: unknown) => wellFormed([{ key: '', value }])[0];
const counted = (value: unknown) => read(asCounted({ key: '', value }).value);
const hasAnswers = (value: unknown) => isAnswered({ key: '', value });

/** Whether joining the two would set an answer aside. */
export const isAnsweredTwice = (old: unknown, present: unknown): boolean =>
  hasAnswers(old) &&
  hasAnswers(present) &&
  !isSameValue(read(old)?.answers, read(present)?.answers);

/** In order: it counts in the results, it has answers, and when it was last edited. */
const claimsOf = (value: unknown): number[] => [
  Number(counted(value)?.submitted ?? false),
  Number(hasAnswers(value)),
  Math.max(0, ...Object.values(read(value)?.editedAt ?? {}).map(Number)),
];

/** A submission is kept whole. A draft also takes the answers that only the other record has. */
export function joined(old: unknown, present: unknown): unknown {
  if (!isObject(old) || !isObject(present)) return present ?? old;
  const [ofOld, ofPresent] = [claimsOf(old), claimsOf(present)];
  const lead = ofPresent.map((claim, n) => claim - (ofOld[n] ?? 0)).find(Boolean) ?? 0;
  const [kept, other] = lead > 0 ? [present, old] : [old, present];
  const answers = counted(kept)?.submitted ? kept : (fillGaps(kept, other) as object);
  // The later import decides the groups, unless it named none. The lecturers follow from them.
  const { modulename } = { ...old, ...present };
  const { studentGroups = null, taughtBy = null } = present.studentGroups ? present : old;
  // Both have their module's forms and dates, which filling gaps could only mix.
  const { [FORMS]: forms = null, [DATES]: dates = null } = present;
  return { ...answers, modulename, studentGroups, taughtBy, [FORMS]: forms, [DATES]: dates };
}
