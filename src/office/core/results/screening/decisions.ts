/** What the office has decided about comments. A decision never edits a record. */
import * as v from 'valibot';
import { paths } from '../../../../domain/paths';
import { COMMENT_LIMIT } from '../../../../domain/questionnaire';
import type { Archived } from '../../survey/closing';
import type { Context } from '../../survey/context';
import { isSameValue, listAll } from '../../database/database';
import { fingerprintOf } from '../../database/fingerprint';
import { formatNumber } from '../../../text/words';
import { change } from '../../survey/change';
import { Refused } from '../../../text/failure';

const DECISION = v.variant('decision', [
  v.object({ decision: v.picklist(['keep', 'withhold']) }),
  v.object({
    decision: v.literal('redact'),
    text: v.pipe(
      v.string(),
      v.trim(),
      v.nonEmpty('A redacted comment cannot be empty. Withhold it instead.'),
      v.maxLength(
        COMMENT_LIMIT,
        `A comment has at most ${formatNumber(COMMENT_LIMIT)} characters.`,
      ),
    ),
  }),
]);

/** A decision that cannot be read may have hidden something, so its comment is not shown. */
const STORED = v.fallback(DECISION, { decision: 'withhold' });

const ID = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/, 'That is not the id of a comment.'));

export type Decision = v.InferOutput<typeof DECISION>;

/** By comment id, in key order. */
export type Decisions = Map<string, Decision>;

/** Whom a comment is about. `code` is its class's. `lecturerKey` is empty for a comment about the module. */
export interface Subject {
  code: string;
  lecturerKey: string;
}

/** It depends on no author, so the same words in the same place share one decision. */
export const commentId = ({ code, lecturerKey }: Subject, fieldname: string, text: string) =>
  fingerprintOf([code, lecturerKey, fieldname, text]);

/**
 * A comment's id in a class with these codes, and the decision on it. One that was made before the
 * codes were joined still holds, and one that hides words comes first.
 */
export function decisionOn(
  decisions: Decisions,
  { codes, lecturerKey }: { codes: string[]; lecturerKey: string },
  fieldname: string,
  text: string,
): { id: string; decision: Decision | null } {
  const ids = codes.map((code) => commentId({ code, lecturerKey }, fieldname, text));
  const decided = ids.filter((id) => decisions.has(id));
  const hiding = decided.find((id) => decisions.get(id)?.decision !== 'keep');
  const id = hiding ?? decided[0] ?? ids[0] ?? '';
  return { id, decision: decisions.get(id) ?? null };
}

export const decisionPath = (label: string, id: string) => `${paths.screening(label)}/${id}`;

export async function readDecisions({ database, label }: Context): Promise<Decisions> {
  const stored = await listAll(database, paths.screening(label));
  return new Map(stored.map(({ key, value }) => [key, v.parse(STORED, value)]));
}

/** The decisions that change what is shown. */
export const alterations = (decisions: Decisions): [string, Decision][] =>
  [...decisions].filter(([, { decision }]) => decision !== 'keep');

/** While a period is being erased, its redactions and withholdings are in the archive already. */
export async function readDecisionsToApply(context: Context, archived?: Archived) {
  const decisions = await readDecisions(context);
  if (archived?.state === 'erasing')
    for (const [id] of alterations(decisions)) decisions.delete(id);
  return decisions;
}

const LOGGED = {
  keep: 'Kept a comment',
  redact: 'Redacted a comment',
  withhold: 'Withheld a comment',
};

/**
 * Stores a decision in place of `seen`, the one that the officer was shown. Null is no decision.
 * It is refused if a colleague has decided otherwise since, whose withholding could be undone unseen.
 */
export async function decide(
  context: Context,
  id: string,
  decision: Decision | null,
  seen: Decision | null,
): Promise<void> {
  const path = decisionPath(context.label, v.parse(ID, id));
  const value = decision && v.parse(DECISION, decision);
  const isExpected = (stored: unknown) =>
    stored === null || [seen, value].some((known) => isSameValue(known, v.parse(STORED, stored)));
  const entry = value ? LOGGED[value.decision] : 'Undid a decision about a comment';
  await change(context, { action: 'screen', entry }, async () => {
    const next = (stored: unknown) => (isExpected(stored) ? value : undefined);
    if (await context.database.transact(path, next)) return;
    throw new Refused(
      'Another officer has just decided this comment. Decide again to overrule them.',
    );
  });
}
