import type { Context } from '../../../core/survey/context';
import { removeHiddenWords } from '../../../core/release/words';
import { forgetUnlessFinal, keyOfResults } from '../../../core/results/cache';
import { readState, whyNot, type SurveyState } from '../../../core/survey/state';
import { isFinal } from '../../../core/survey/timing';
import { Refused } from '../../../text/failure';
import { listComments, type Comment } from '../../../core/results/screening/comments';
import { decide, readDecisions, type Decision } from '../../../core/results/screening/decisions';

/** A large college has tens of thousands, so they stay here and the page gets one at a time. */
let opened: { key: string; comments: Comment[] } | undefined;

async function commentsOf(context: Context, state: SurveyState): Promise<Comment[]> {
  const key = [context.label, keyOfResults(state)].join();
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
  /** Takes in the modules that have not finished. */
  provisional?: boolean;
}

const wordsOf = ({ text, moduleCode, moduleName, lecturer }: Comment) =>
  [text, moduleCode, moduleName, lecturer].join(' ').toLowerCase();

export async function showComment(context: Context, place: Place, reread = false) {
  const state = await readState(context);
  if (reread) {
    opened = undefined;
    forgetUnlessFinal(context, state);
  }
  const all = (await commentsOf(context, state)).filter(
    ({ moduleCode }) => place.provisional === true || isFinal(state, moduleCode),
  );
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
    whyNot: whyNot(context, state, 'screen'),
    /** In a closed period the records are gone, so hidden words cannot be brought back. */
    isForGood: state.stage === 'closed',
    canPublish: state.publication !== 'published' && !whyNot(context, state, 'publish'),
  };
}

export async function decideComment(context: Context, seen: Comment, decision: Decision) {
  const comments = await commentsOf(context, await readState(context));
  const comment = comments.find(({ id }) => id === seen.id);
  // A redaction would otherwise store words that have been erased.
  if (!comment) throw new Refused('That comment has been removed, so it needs no decision.');
  try {
    await decide(context, seen.id, decision, seen.decision);
  } catch (error) {
    // A colleague may have been first, and the page then shows what they decided.
    const decisions = await readDecisions(context);
    for (const each of comments) each.decision = decisions.get(each.id) ?? null;
    throw error;
  }
  comment.decision = decision;
  await removeHiddenWords(context);
}
