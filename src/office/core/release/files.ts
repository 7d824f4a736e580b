/** Final figures are fixed when they are first handed out, as files just as by publishing. */
import type { Audience } from '../results/audience';
import { asLoaded, readUnscreened, type LoadedResults } from '../results/load';
import { screen, type Unscreened } from '../results/screening/screen';
import type { Context } from '../survey/context';
import type { Timing } from '../survey/timing';
import { handOutOf, handOutPath, idOfFiles, readHeld, storedHandOut } from './handOuts';
import { answersOf, editState, readState, warnOfOtherAnswers } from './publication/state';

/** Results as they may leave the office, and what they were made from. */
export interface Outgoing {
  results: LoadedResults;
  unscreened: Unscreened;
}

/** It warns if other answers have been handed out before. */
export async function readOutgoing(context: Context, timing: Timing): Promise<Outgoing> {
  const unscreened = await readUnscreened(context);
  const results = asLoaded(context, timing, screen(unscreened));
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
  const handOut = handOutOf(results, audiences, (await readHeld(context, live)).held);
  if (handOut.holders.length === 0) return;
  await database.update({ [handOutPath(label, idOfFiles(now))]: storedHandOut(handOut) });
}
