/** What becomes of a student's comments, and of the decisions about them, when they are erased. */
import { parseField } from '../../../domain/lecturer';
import { paths } from '../../../domain/paths';
import type { ModuleRecord } from '../../../domain/record';
import { tidy } from '../../text/words';
import type { Changes } from '../database/database';
import {
  commentsInRecords,
  keyOfWords,
  publishOnly,
  readClassOf,
  removeHiddenWords,
  type Written,
} from '../release/words';
import {
  commentId,
  decisionPath,
  readDecisions,
  type Decisions,
} from '../results/screening/decisions';
import { isArchived, readClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { eachStudent } from '../survey/records';
import type { StudentPeriod } from './find';

/** The id that an answer has as a comment in the results. Null for a rating. */
export function commentIdOf({ modulecode, answers }: ModuleRecord, field: string): string | null {
  const text = answers[field];
  if (typeof text !== 'string') return null;
  const { fieldname, lecturerKey = '' } = parseField(field);
  return commentId({ code: tidy(modulecode), lecturerKey }, fieldname, text.trim());
}

const idOf = (comment: Written) => commentId(comment, comment.fieldname, comment.text);

const WITHHOLD = { decision: 'withhold' };

/** The words of all other students, as written and as redacted, and the decisions on none of them. */
async function readOthers(context: Context, userKey: string | null, decisions: Decisions) {
  const standing = new Set<string>();
  const unused = new Map(decisions);
  const classOf = await readClassOf(context);
  for await (const other of eachStudent(context)) {
    for (const comment of other.userKey === userKey
      ? []
      : commentsInRecords(other.records, classOf)) {
      const id = idOf(comment);
      const made = decisions.get(id);
      unused.delete(id);
      standing.add(keyOfWords(comment));
      if (made?.decision === 'redact') standing.add(keyOfWords({ ...comment, text: made.text }));
    }
  }
  return { standing, unused };
}

/** The period was closed after their records were read, which still tell which words are theirs. */
async function withholdInArchive(context: Context, ids: Set<string>): Promise<void> {
  if (ids.size === 0) return;
  const withheld = [...ids].map((id) => [decisionPath(context.label, id), WITHHOLD] as const);
  await context.database.update(Object.fromEntries(withheld));
  await removeHiddenWords(context);
}

/**
 * Removes a student's words from the published reports, and gives the changes to the decisions that
 * must go with their records. Words that another student wrote too stay, with their decision.
 * Words that no record has any more go as well, because they may be this student's.
 */
export async function eraseWords(context: Context, { userKey, records }: StudentPeriod) {
  const { database, label } = context;
  const changes: Changes = {};
  const own = new Set(commentsInRecords(records, await readClassOf(context)).map(idOf));
  if (isArchived(await readClosing(context))) {
    await withholdInArchive(context, own);
    return changes;
  }
  const decisions = await readDecisions(context);
  const everPublished = await database.keys(paths.publication(label));
  if (decisions.size + everPublished.length === 0) return changes;
  const { standing, unused } = await readOthers(context, userKey, decisions);
  await publishOnly(context, standing);
  for (const [id, { decision }] of unused) {
    if (own.has(id)) changes[decisionPath(label, id)] = null;
    // It may be of words that this student has since edited. Should those return, they stay hidden.
    else if (decision === 'redact') changes[decisionPath(label, id)] = WITHHOLD;
  }
  return changes;
}
