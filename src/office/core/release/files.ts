/** Final figures are fixed when they are first handed out, as files just as by publishing. */
import type { Audience } from '../results/audience';
import { asLoaded, readUnscreened, type LoadedResults } from '../results/load';
import { screen, type Unscreened } from '../results/screening/screen';
import type { Context } from '../survey/context';
import { describeUnfinished } from '../survey/reasons';
import { readState as readSurveyState, unfinishedImports } from '../survey/state';
import type { Timing } from '../survey/timing';
import { handOutOf, handOutPath, idOfFiles, isHeldIn, readHeld, storedHandOut } from './handOuts';
import { answersOf, editState, readState, warnOfOtherAnswers } from './publication/state';

/** Results as they may leave the office, and what they were made from. */
export interface Outgoing {
  results: LoadedResults;
  unscreened: Unscreened;
}

/** It warns of an unfinished import, and if other answers have been handed out before. */
export async function readOutgoing(context: Context, timing: Timing): Promise<Outgoing> {
  const unscreened = await readUnscreened(context);
  const results = asLoaded(context, timing, screen(unscreened));
  for (const change of unfinishedImports(await readSurveyState(context))) {
    context.onWarning(describeUnfinished(context, change));
  }
  await warnOfOtherAnswers(context, unscreened);
  return { results, unscreened };
}

/** Comes before any file is written, so that none exists of which the office has no note. */
export async function noteFiles(context: Context, outgoing: Outgoing, audiences: Audience[]) {
  const { database, label, now } = context;
  const { results, unscreened } = outgoing;
  if (results.phase !== 'final') return;
  const { live, figures } = await readState(context);
  if (!figures) await editState(context, (state) => ({ ...answersOf(unscreened), ...state }));
  const { held, hasPublished } = await readHeld(context, live);
  const haveChanged = figures !== undefined && figures !== answersOf(unscreened).figures;
  // Readers hold the figures of reports published as HTML, and it is too late to note which.
  if (haveChanged && live && !hasPublished) return;
  const handOut = handOutOf(results, audiences, isHeldIn(held, { haveChanged }));
  if (handOut.holders.length === 0) return;
  await database.update({ [handOutPath(label, idOfFiles(now))]: storedHandOut(handOut) });
}
