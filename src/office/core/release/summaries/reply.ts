import { lecturerEmailOf } from '../../../../domain/lecturer';
import { readSentReply, type SentReply, type Summary } from '../../../../domain/summary';
import { isObject } from '../../../../domain/values';
import { byCode, byText } from '../../../text/words';

export interface Reply {
  sent: SentReply | null;
  /** When an officer last withdrew one. */
  withdrawnAt: number | null;
}

export function readReply(stored: unknown): Reply {
  const { sent, withdrawnAt } = isObject(stored) ? stored : {};
  return {
    sent: readSentReply(sent),
    withdrawnAt: typeof withdrawnAt === 'number' ? withdrawnAt : null,
  };
}

/** One lecturer of one module, and what they have replied. */
export interface ReplyRow extends Reply {
  code: string;
  email: string;
  lecturer: string;
  /** Null if the live publication does not let them reply, so that no student reads this. */
  summary: Summary | null;
}

export const rowOf = (code: string, key: string, summary: Summary | null, stored: unknown) =>
  ({
    ...{ code, summary, email: lecturerEmailOf(key), ...readReply(stored) },
    lecturer: summary?.lecturers[key] ?? lecturerEmailOf(key),
  }) satisfies ReplyRow;

export const byRow = (a: ReplyRow, b: ReplyRow): number =>
  byCode(a.code, b.code) || byText(a.email, b.email);

export function describeReply({ sent, withdrawnAt, summary }: ReplyRow): string {
  if (!sent) return withdrawnAt ? 'Withdrawn' : 'No reply';
  if (!summary) return 'Not shown to students';
  return withdrawnAt ? 'Replied after a withdrawal' : 'Replied';
}

export function countReplies(rows: ReplyRow[]) {
  const asked = rows.filter(({ summary }) => summary);
  return { replied: asked.filter(({ sent }) => sent).length, asked: asked.length };
}
