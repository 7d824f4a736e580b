/**
 * `Publication/{label}` decides what readers see. A version is claimed as `next`, stored, and only
 * then made `live`, so a reader gets all of it or none.
 */
import * as v from 'valibot';
import { paths } from '../../../../domain/paths';
import { isArchived, readClosing } from '../../survey/closing';
import type { Context } from '../../survey/context';
import { fingerprintOf } from '../../database/fingerprint';
import { readDecisionsToApply } from '../../results/screening/decisions';
import { screeningFingerprint } from '../../results/screening/screen';
import { readModuleDetails } from '../../survey/modules';
import { readTeaching } from '../../survey/teaching';
import { ANSWERS_CHANGED, hasOtherAnswers, type Answers } from '../answers';

const STATE = v.nullable(
  v.object({
    live: v.optional(v.string()),
    next: v.optional(v.string()),
    /** When any version first went live. An earlier release did not note it. */
    firstAt: v.optional(v.number()),
    /** The rest is of the last version that went live, and stays after a take-back. */
    at: v.optional(v.number()),
    readers: v.optional(v.number()),
    /** If it was of part of the survey, the codes that it left out, as JSON. */
    waiting: v.optional(v.string()),
    /** Fingerprints of what it was made from. */
    screening: v.optional(v.string()),
    teaching: v.optional(v.string()),
    /** See `noteHanded`. */
    handed: v.optional(v.string()),
    /** Those of the answers, which files set too. See `Noted`. */
    figures: v.optional(v.string()),
    comments: v.optional(v.string()),
    modules: v.optional(v.string()),
    rounds: v.optional(v.string()),
    closedWithOtherComments: v.optional(v.boolean()),
  }),
  {},
);

export type State = v.InferOutput<typeof STATE>;

export const readState = async ({ database, label }: Context): Promise<State> =>
  v.parse(STATE, await database.read(paths.publication(label)));

export const leftOutOf = ({ waiting = '[]' }: State) => JSON.parse(waiting) as string[];

/** Edits the state in a transaction, and gives it as it then stands. */
export async function editState(context: Context, edit: (state: State) => State): Promise<State> {
  let edited: State = {};
  await context.database.transact(
    paths.publication(context.label),
    (current) => (edited = edit(v.parse(STATE, current))),
  );
  return edited;
}

/** Of all that decides who reads a module's report: its teaching, its class and its faculty. */
export async function readTeachingFingerprint({ database, label }: Context): Promise<string> {
  const [teaching, details] = await Promise.all([
    readTeaching(database, label),
    readModuleDetails(database, label),
  ]);
  const joined = [...details.values()].filter(({ sameAs }) => sameAs);
  const inFaculties = [...details.values()].filter(({ faculty }) => faculty);
  return fingerprintOf([
    ...teaching,
    ...joined.map(({ code, sameAs }) => [code, sameAs]),
    ...inFaculties.map(({ code, faculty, deanEmail }) => [code, faculty, deanEmail]),
  ]);
}

export async function readScreening(context: Context): Promise<string> {
  const closing = await readClosing(context);
  const archived = isArchived(closing) ? closing : undefined;
  const decisions = await readDecisionsToApply(context, archived);
  return screeningFingerprint({ decisions, archived });
}

export async function warnOfOtherAnswers(context: Context, answers: () => Answers): Promise<void> {
  const state = await readState(context);
  // The fingerprints take time, and most surveys have nothing handed out.
  if ((state.figures ?? state.modules) && hasOtherAnswers(state, answers()))
    context.onWarning(ANSWERS_CHANGED);
}
