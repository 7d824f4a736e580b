/** What is published of a survey, and whether there is a reason to publish again. */
import { counted, listed } from '../../../text/words';
import type { Context } from '../../survey/context';
import { readState as readSurveyState } from '../../survey/state';
import { isFinal, timingOf } from '../../survey/timing';
import { codesNotedIn } from '../answers';
import { hasFinished } from '../finished';
import { leftOutOf, readScreening, readState, readTeachingFingerprint, type State } from './state';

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
  /** They were published before the whole survey had finished. */
  isPartial: boolean;
  /** The codes that they leave out: those that have still not finished, and those that now have. */
  waiting: string[];
  ready: string[];
  /** Publishing again would add modules, or the college's means. */
  moreIsReady: boolean;
}

export const statusOf = ({ live, at }: State): Publication['status'] =>
  live ? 'published' : at ? 'takenBack' : 'unpublished';

async function readLeftOut(context: Context, published: State) {
  const { live, waiting, at = 0 } = published;
  if (!live || !waiting) return { isPartial: false, waiting: [], ready: [], moreIsReady: false };
  const state = await readSurveyState(context);
  // A module's students may have been enrolled only after the publication.
  const handedOut = new Set(codesNotedIn(published));
  const later = [...state.modules.keys()]
    .filter((code) => (timingOf(state, code).finalAt ?? 0) > at)
    .map((code) => state.classes.get(code)?.[0] ?? code)
    // One that was given more time since is still in the reports.
    .filter((code) => !handedOut.has(code));
  const codes = [...new Set([...leftOutOf(published), ...later])];
  const isReady = (code: string) => hasFinished(state) || isFinal(state, code);
  return {
    isPartial: true,
    waiting: codes.filter((code) => !isReady(code)),
    ready: codes.filter(isReady),
    moreIsReady: hasFinished(state) || codes.some(isReady),
  };
}

/** Which modules are published. It reads neither the decisions nor the teaching. */
export async function readExtent(context: Context) {
  const state = await readState(context);
  return { status: statusOf(state), ...(await readLeftOut(context, state)) };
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
    ...(await readLeftOut(context, state)),
  };
}

/** Null if publishing again would add nothing. */
export function describeMoreReady({ ready, moreIsReady }: Publication): string | null {
  if (!moreIsReady) return null;
  return ready.length > 0
    ? `Finished since the results were published: ${counted(ready.length, 'module')} (${listed(ready)}). Publish again, so that their lecturers get them.`
    : 'The whole survey has finished since the results were published. Publish again, so that the reports are complete.';
}
