import { parseField } from '../../../domain/lecturer';
import type { ModuleRecord } from '../../../domain/record';
import type { Child } from '../../../domain/values';
import { asCounted } from '../survey/lastSubmission';
import { wellFormed } from '../survey/records';
import { commentId } from '../results/screening/decisions';
import { tidy } from '../../text/words';

/** The id that an answer has as a comment in the results. Null for a rating. */
export function commentIdOf({ modulecode, answers }: ModuleRecord, field: string): string | null {
  const text = answers[field];
  if (typeof text !== 'string') return null;
  const { fieldname, lecturerKey = '' } = parseField(field);
  return commentId({ code: tidy(modulecode), lecturerKey }, fieldname, text.trim());
}

/** The ids of the comments in some records, and in any earlier submission that they hold. */
export const commentIdsIn = (records: Child[]): string[] =>
  wellFormed([...new Set([...records, ...records.map(asCounted)])]).flatMap((record) =>
    Object.keys(record.answers).flatMap((field) => commentIdOf(record, field) ?? []),
  );
