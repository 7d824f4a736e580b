import type { Context } from '../../../core/survey/context';
import { isSameValue } from '../../../core/database/database';
import { listComments, type Comment } from '../../../core/results/screening/comments';
import {
  decide,
  decisionPath,
  readDecisions,
  type Decision,
} from '../../../core/results/screening/decisions';

/** A large college has tens of thousands, so they stay here and the page gets one at a time. */
let opened: { label: string; comments: Comment[] } | undefined;

async function commentsOf(context: Context): Promise<Comment[]> {
  if (opened?.label === context.label) return opened.comments;
  const comments = await listComments(context);
  opened = { label: context.label, comments };
  return comments;
}

export interface Place {
  /** Only comments that have these words, or whose module or lecturer has them. */
  search: string;
  /** From 0, among those. `undecided` is the first with no decision, from `index` round to it. */
  index: number;
  undecided?: boolean;
}

const wordsOf = ({ text, moduleCode, moduleName, lecturer }: Comment) =>
  [text, moduleCode, moduleName, lecturer].join(' ').toLowerCase();

export async function showComment(context: Context, place: Place, reread = false) {
  if (reread) opened = undefined;
  const all = await commentsOf(context);
  const sought = place.search.trim().toLowerCase();
  const found = sought ? all.filter((comment) => wordsOf(comment).includes(sought)) : all;
  const undecidedFrom = (start: number) => found.findIndex((c, at) => at >= start && !c.decision);
  const candidates = place.undecided ? [undecidedFrom(place.index), undecidedFrom(0)] : [];
  const wanted = candidates.find((at) => at >= 0) ?? place.index;
  const index = Math.max(0, Math.min(wanted, found.length - 1));
  const undecided = all.filter(({ decision }) => !decision);
  return {
    comment: found[index],
    index,
    found: found.length,
    total: all.length,
    undecided: undecided.length,
    flagged: undecided.filter(({ flags }) => flags.length > 0).length,
  };
}

/** It is refused once if another officer has decided since, whose withholding could be undone unseen. */
export async function decideComment(context: Context, id: string, decision: Decision) {
  const comments = await commentsOf(context);
  const comment = comments.find((other) => other.id === id);
  const stored = await context.database.read(decisionPath(context.label, id));
  if (!isSameValue(stored, comment?.decision) && !isSameValue(stored, decision)) {
    const decisions = await readDecisions(context);
    for (const other of comments) other.decision = decisions.get(other.id) ?? null;
    throw new Error(
      'Another officer has just decided this comment. Decide again to overrule them.',
    );
  }
  await decide(context, id, decision);
  if (comment) comment.decision = decision;
}
