import type { Settings } from '../../../domain/settings';
import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { HOUR } from '../../../domain/time';
import { fromRecordsOrArchive } from '../survey/closing';
import { readArchive } from './archive/stored';
import type { Context } from '../survey/context';
import { readWindow } from '../survey/records';
import { readExtensions } from '../survey/extensions';
import { warnOfOtherAnswers } from '../release/publication/state';
import { readDecisionsToApply } from './screening/decisions';
import { screen, type Unscreened } from './screening/screen';
import { hasQuestions } from './form';
import { readTallies } from './pass';
import type { Results } from './results';

export interface Timing {
  window: SurveyWindow;
  /**
   * During the grace the survey is closed, but answers given offline can still arrive. During an
   * extension, they can from a student who was given more time.
   */
  phase: 'beforeClose' | 'extension' | 'grace' | 'final';
}

export interface LoadedResults extends Results {
  label: string;
  settings: Settings;
  phase: Timing['phase'];
}

/** Whether the results can still change. A front end checks this before it loads them. */
export async function readTiming(context: Context): Promise<Timing> {
  const { now, settings } = context;
  const window = await readWindow(context);
  const wasClosedAt = (instant: number) => surveyStateAt(window, instant) === 'Close';
  if (!wasClosedAt(now)) return { window, phase: 'beforeClose' };
  const graceAgo = now - settings.graceHours * HOUR;
  const longest = (await readExtensions(context, window)).at(-1)?.window;
  if (longest && surveyStateAt(longest, graceAgo) !== 'Close')
    return { window, phase: 'extension' };
  return { window, phase: wasClosedAt(graceAgo) ? 'final' : 'grace' };
}

/** For the office's own eyes. Whatever leaves the office is made from `screen` of this. */
export const readUnscreened = (context: Context): Promise<Unscreened> =>
  fromRecordsOrArchive<Unscreened>(
    context,
    async () => ({
      // First, because erasing a student meanwhile removes the decisions that hide their comments.
      decisions: await readDecisionsToApply(context),
      results: (await readTallies(context)).results,
    }),
    async (archived) => ({
      results: await readArchive(context, archived.version),
      decisions: await readDecisionsToApply(context, archived),
      archived,
    }),
  );

export const readResults = async (context: Context): Promise<Results> =>
  screen(await readUnscreened(context));

/** Throws for a period with nothing to give results of. */
export function asLoaded(context: Context, { phase }: Timing, results: Results): LoadedResults {
  const { label, settings } = context;
  if (![results.aboutModule, results.aboutLecturer].some(hasQuestions)) {
    throw new Error(`${label} has no questions.`);
  }
  if (results.modules.length === 0) throw new Error(`${label} has no enrolments.`);
  return { ...results, label, settings, phase };
}

export async function loadResults(context: Context, timing: Timing): Promise<LoadedResults> {
  const unscreened = await readUnscreened(context);
  const results = asLoaded(context, timing, screen(unscreened));
  await warnOfOtherAnswers(context, unscreened);
  return results;
}
