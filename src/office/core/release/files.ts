/** Final figures are fixed when they are first handed out, as files just as by publishing. */
import type { Audience } from '../results/audience';
import type { Context } from '../survey/context';
import { describeUnfinished } from '../survey/reasons';
import { readState as readSurveyState, unfinishedImports } from '../survey/state';
import { differsIn, noteSaved } from './answers';
import { readModules, type Outgoing } from './finished';
import { noteHanded } from './handed';
import { handOutOf, handOutPath, idOfFiles, storedHandOut } from './handOuts';
import { isHeldIn, readHeld } from './held';
import { editState, readState, warnOfOtherAnswers, type State } from './publication/state';

export type { Outgoing };

/**
 * The modules that are final. With `provisional`, or if none is, it gives all as they stand. It warns
 * of an unfinished import, and if other answers have been handed out before.
 */
export async function readOutgoing(context: Context, { provisional = false } = {}) {
  const state = await readSurveyState(context);
  const outgoing = await readModules(context, state, provisional);
  for (const change of unfinishedImports(await readSurveyState(context))) {
    context.onWarning(describeUnfinished(context, change));
  }
  await warnOfOtherAnswers(context, outgoing.answers);
  return outgoing;
}

/** Comes before any file is written, so that none exists of which the office has no note. */
export async function noteFiles(context: Context, outgoing: Outgoing, audiences: Audience[]) {
  const { database, label, now } = context;
  const { results } = outgoing;
  if (results.phase !== 'final') return;
  const answers = outgoing.answers();
  const before = await readState(context);
  const { live } = before;
  const noted = (state: State) => ({
    ...state,
    ...noteSaved(state, answers),
    ...noteHanded(state, results, audiences),
  });
  if (JSON.stringify(noted(before)) !== JSON.stringify(before)) await editState(context, noted);
  const { hasPublished, ...had } = await readHeld(context, live);
  const haveChanged = differsIn('figures', before, answers);
  // Readers hold the figures of reports published as HTML, and it is too late to note which.
  if (haveChanged && live && !hasPublished) return;
  const handOut = handOutOf(results, audiences, isHeldIn(had, { haveChanged }));
  if (handOut.holders.length + handOut.withheld.length === 0) return;
  await database.update({ [handOutPath(label, idOfFiles(now))]: storedHandOut(handOut) });
}
