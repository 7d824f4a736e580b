/** Where a survey stands by its dates alone. */
import { paths } from '../../../domain/paths';
import { readSurveyWindow, surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { HOUR } from '../../../domain/time';
import { ignoreSkipped } from '../../../domain/values';
import type { Context } from './context';
import { hasRecords, readExtensions } from './extensions';

/**
 * In `extension` the survey has closed for all but those who were given more time. In `grace` it
 * has closed for everyone, and answers that were given offline can still arrive.
 */
export type Phase = 'undated' | 'waiting' | 'open' | 'extension' | 'grace' | 'final';

/** The phase, or once closing has begun, how far that has got. */
export type Stage = Phase | 'copying' | 'erasing' | 'closed';

export interface Timing {
  phase: Phase;
  window: SurveyWindow;
  /** From when no answer can arrive. Null if there is no closing date. */
  finalAt: number | null;
}

/** The dates of the student who has longest. One who has since been removed holds nothing up. */
async function longestWindow(context: Context, window: SurveyWindow): Promise<SurveyWindow> {
  for (const extension of (await readExtensions(context, window)).toReversed()) {
    if (await hasRecords(context, extension.email)) return extension.window;
  }
  return window;
}

function phaseOf({ now, settings }: Context, window: SurveyWindow, longest: SurveyWindow): Phase {
  const state = surveyStateAt(window, now);
  if (state !== 'Close') return state === 'Open' ? 'open' : 'waiting';
  if (surveyStateAt(longest, now - settings.graceHours * HOUR) === 'Close') return 'final';
  return surveyStateAt(longest, now) === 'Close' ? 'grace' : 'extension';
}

export async function readTiming(context: Context): Promise<Timing> {
  const { database, label, settings } = context;
  const stored = await database.read(paths.period(label));
  const window = readSurveyWindow(stored, settings, ignoreSkipped);
  if (stored === null) return { phase: 'undated', window, finalAt: null };
  const longest = await longestWindow(context, window);
  const finalAt = longest.closesAt && longest.closesAt + settings.graceHours * HOUR;
  return { phase: phaseOf(context, window, longest), window, finalAt };
}
