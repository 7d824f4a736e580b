import type { Settings } from '../../../domain/settings';
import { surveyInWords } from '../../text/words';
import { isArchived, readClosing, type Closing } from '../survey/closing';
import type { Context } from '../survey/context';
import { readState } from '../survey/state';
import type { Phase } from '../survey/timing';
import { readArchive } from './archive/stored';
import { cached, keyOfResults } from './cache';
import { hasQuestions } from './form';
import { readTallies } from './pass';
import type { Results } from './results';
import { readDecisionsToApply } from './screening/decisions';
import { screen, type Unscreened } from './screening/screen';
import type { WaitingModule } from './waiting';

/** What lecturers, heads and deans have been handed of a survey before. */
export interface Handed {
  /** The codes of each department, as it was then, whose lecturers may have its means. */
  pools: string[][];
  /** Each head's or dean's address, with the codes that they had. */
  led: [string, string[]][];
  /** Each lecturer's address, with the places in `pools` of their departments, the earliest first. */
  taught: [string, number[]][];
}

export interface LoadedResults extends Results {
  label: string;
  /** Today's, but for those that an archive holds. */
  settings: Settings;
  phase: Phase;
  /** Only until the whole survey has finished: the modules that are not in `modules`. */
  waiting?: WaitingModule[];
  /** The codes that were added each time after the whole survey had been handed out. */
  added?: string[][];
  handed?: Handed;
}

const archiveIn = (closing: Closing) => (isArchived(closing) ? closing : undefined);

async function readFrom(context: Context, closing: Closing): Promise<Unscreened> {
  const archived = archiveIn(closing);
  // First, because erasing a student meanwhile removes the decisions that hide their comments.
  const decisions = await readDecisionsToApply(context, archived);
  if (!archived) return { decisions, results: (await readTallies(context)).results };
  const key = keyOfResults({ ...(await readState(context)), closing });
  const results = await cached(context, key, () => readArchive(context, archived.version));
  return { decisions, results, archived };
}

/**
 * For the office's own eyes. Whatever leaves the office is made from `screen` of this. Records or an
 * archive are erased only once another archive has taken their place, and then this reads again.
 */
export async function readUnscreened(context: Context): Promise<Unscreened> {
  const before = await readClosing(context);
  const read = readFrom(context, before);
  await read.catch(() => undefined);
  const after = await readClosing(context);
  return archiveIn(after)?.version === archiveIn(before)?.version ? read : readUnscreened(context);
}

export const readResults = async (context: Context): Promise<Results> =>
  screen(await readUnscreened(context));

/** Throws for a period with nothing to give results of. */
export function asLoaded(
  context: Context,
  timing: { phase: Phase },
  results: Results,
): LoadedResults {
  const { label, settings } = context;
  if (![results.aboutModule, results.aboutLecturer].some(hasQuestions)) {
    throw new Error(`${surveyInWords(label)} has no questions.`);
  }
  if (results.modules.length === 0) throw new Error(`${surveyInWords(label)} has no enrolments.`);
  return { ...results, label, settings: { ...settings, ...results.ratedOn }, phase: timing.phase };
}
