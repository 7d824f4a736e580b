import type { Context } from '../../../core/survey/context';
import { removeHiddenWords } from '../../../core/release/words';
import { forgetUnlessFinal, keyOfResults } from '../../../core/results/cache';
import { readState } from '../../../core/survey/state';
import { listComments, type Comment } from '../../../core/results/screening/comments';
import { decide, readDecisions, type Decision } from '../../../core/results/screening/decisions';

/** A large college has tens of thousands, so they stay here and the page gets one at a time. */
let opened: { key: string; comments: Comment[] } | undefined;

async function commentsOf(context: Context): Promise<Comment[]> {
  const key = [context.label, keyOfResults(await readState(context))].join();
  if (opened?.key === key) return opened.comments;
  const comments = await listComments(context);
  opened = { key, comments };
  return comments;
}

export interface Place {
  /** Only comments that have these words, or whose module or lecturer has them. */
  search: string;
  /** From 0, among those. */
  index: number;
  /** Asks for the first with no decision, from `index` round to it. There may be none. */
  undecided?: boolean;
}

const wordsOf = ({ text, moduleCode, moduleName, lecturer }: Comment) =>
  [text, moduleCode, moduleName, lecturer].join(' ').toLowerCase();

export async function showComment(context: Context, place: Place, reread = false) {
  if (reread) {
    opened = undefined;
    forgetUnlessFinal(context, await readState(context));
  }
  const all = await commentsOf(context);
  const sought = place.search.trim().toLowerCase();
  const found = sought ? all.filter((comment) => wordsOf(comment).includes(sought)) : all;
  const undecidedFrom = (start: number) => found.findIndex((c, at) => at >= start && !c.decision);
  const index = place.undecided
    ? ([undecidedFrom(place.index), undecidedFrom(0)].find((at) => at >= 0) ?? -1)
    : Math.max(0, Math.min(place.index, found.length - 1));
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

export async function decideComment(context: Context, seen: Comment, decision: Decision) {
  const comments = await commentsOf(context);
  try {
    await decide(context, seen.id, decision, seen.decision);
  } catch (error) {
    // A colleague may have been first, and the page then shows what they decided.
    const decisions = await readDecisions(context);
    for (const comment of comments) comment.decision = decisions.get(comment.id) ?? null;
    throw error;
  }
  const comment = comments.find(({ id }) => id === seen.id);
  if (comment) comment.decision = decision;
  await removeHiddenWords(context);
}
