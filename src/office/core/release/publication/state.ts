/**
 * `Publication/{label}` decides what readers see. A version is claimed as `next`, stored, and only
 * then made `live`, so a reader gets all of it or none.
 */
import * as v from 'valibot';
import { paths } from '../../../../domain/paths';
import { isArchived, readClosing } from '../../survey/closing';
import type { Context } from '../../survey/context';
import { fingerprintOf } from '../../database/fingerprint';
import { readUnscreened } from '../../results/load';
import { figuresFingerprint, type Results } from '../../results/results';
import { readDecisionsToApply } from '../../results/screening/decisions';
import {
  commentsFingerprint,
  screeningFingerprint,
  type Unscreened,
} from '../../results/screening/screen';
import { readTeaching } from '../../survey/teaching';

const STATE = v.nullable(
  v.object({
    live: v.optional(v.string()),
    next: v.optional(v.string()),
    /** The rest is of the last version that went live, and stays after a take-back. */
    at: v.optional(v.number()),
    readers: v.optional(v.number()),
    /** Fingerprints of what it was made from. The first files also set those of the answers. */
    figures: v.optional(v.string()),
    comments: v.optional(v.string()),
    screening: v.optional(v.string()),
    teaching: v.optional(v.string()),
  }),
  {},
);

export type State = v.InferOutput<typeof STATE>;

export const readState = async ({ database, label }: Context): Promise<State> =>
  v.parse(STATE, await database.read(paths.publication(label)));

const known = new WeakMap<Results, { figures: string; comments: string }>();

/** They take time, and a page asks for those of the same results at every step. */
export function answersOf(unscreened: Unscreened) {
  const answers = known.get(unscreened.results) ?? {
    figures: figuresFingerprint(unscreened.results),
    comments: commentsFingerprint(unscreened),
  };
  known.set(unscreened.results, answers);
  return answers;
}

export const readTeachingFingerprint = async ({ database, label }: Context) =>
  fingerprintOf([...(await readTeaching(database, label))]);

export const fingerprintsOf = async (context: Context, unscreened: Unscreened) => ({
  ...answersOf(unscreened),
  screening: screeningFingerprint(unscreened),
  teaching: await readTeachingFingerprint(context),
});

export type Fingerprints = Awaited<ReturnType<typeof fingerprintsOf>>;

export const readFingerprints = async (context: Context): Promise<Fingerprints> =>
  fingerprintsOf(context, await readUnscreened(context));

export const ANSWERS_CHANGED =
  'The figures or the students’ comments differ from those that were published or saved as files before. Someone who kept the earlier report could work out one student’s answers by comparing the two.';

/** Compares only what has been handed out before and is given now. */
export const hasOtherAnswers = (before: State, now: Partial<Fingerprints>): boolean =>
  (['figures', 'comments'] as const).some(
    (part) => before[part] && now[part] && before[part] !== now[part],
  );

export async function warnOfOtherAnswers(context: Context, unscreened: Unscreened): Promise<void> {
  const state = await readState(context);
  // The fingerprints take time, and most periods have nothing published.
  if (state.figures && hasOtherAnswers(state, answersOf(unscreened)))
    context.onWarning(ANSWERS_CHANGED);
}

/** Edits the state in a transaction, and gives it as it then stands. */
export async function editState(context: Context, edit: (state: State) => State): Promise<State> {
  let edited: State = {};
  await context.database.transact(
    paths.publication(context.label),
    (current) => (edited = edit(v.parse(STATE, current))),
  );
  return edited;
}

export interface Publication {
  status: 'unpublished' | 'published' | 'takenBack';
  /** When it was last published, and to how many lecturers and heads. */
  at: number | null;
  readers: number;
  /** Publishing is under way, or was interrupted. Readers see nothing of that attempt. */
  isUnfinished: boolean;
  /** The published reports do not follow the latest decisions, so they must be published again. */
  decisionsChanged: boolean;
  /** Nor do they follow the latest teaching: a former lecturer or head may still be reading them. */
  teachingChanged: boolean;
}

export const statusOf = ({ live, at }: State): Publication['status'] =>
  live ? 'published' : at ? 'takenBack' : 'unpublished';

export async function readScreening(context: Context): Promise<string> {
  const closing = await readClosing(context);
  const archived = isArchived(closing) ? closing : undefined;
  const decisions = await readDecisionsToApply(context, archived);
  return screeningFingerprint({ decisions, archived });
}

/** It downloads no record. */
export async function readPublication(context: Context): Promise<Publication> {
  const state = await readState(context);
  const { live, next, at = null, readers = 0, screening, teaching } = state;
  return {
    status: statusOf(state),
    at,
    readers,
    isUnfinished: next !== undefined,
    decisionsChanged: live !== undefined && screening !== (await readScreening(context)),
    teachingChanged: live !== undefined && teaching !== (await readTeachingFingerprint(context)),
  };
}
