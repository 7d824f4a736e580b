/** Closing turns a finished period into an archive that names nobody, and then erases its records. */
import type { Context } from '../../survey/context';
import { readPublication, warnOfOtherAnswers } from '../publication/state';
import { asLoaded, readUnscreened } from '../../results/load';
import { isPublished } from '../../results/results';
import { totalOf } from '../../results/tally';
import { countUndecided } from '../../results/screening/comments';
import { alterations } from '../../results/screening/decisions';
import { counted } from '../../../text/words';
import { isArchived, readClosing } from '../../survey/closing';
import { makeArchive, NOTHING_ERASED, unlock } from './copy';
import { eraseNamedData } from './erase';
import { change } from '../../survey/change';
import { requireAllowed } from '../../survey/state';

export interface ClosingPreview {
  /** What is lost for good. */
  losses: string[];
  /** What an officer may want to do first. */
  warnings: string[];
}

/** What closing would do, in words. It writes nothing. */
export async function previewClosing(context: Context): Promise<ClosingPreview> {
  const state = await requireAllowed(context, 'close');
  const unscreened = await readUnscreened(context);
  const { modules } = asLoaded(context, state, unscreened.results);
  await warnOfOtherAnswers(context, unscreened);
  const { enrolled, submitted } = totalOf(modules);
  const withheld = modules.filter((module) => !isPublished(module)).length;
  const altered = alterations(unscreened.decisions).length;
  const undecided = countUndecided(unscreened);
  const { status, decisionsChanged, teachingChanged } = await readPublication(context);
  const losses = [
    `Who was enrolled and who answered what, for ${counted(enrolled, 'enrolment')}.`,
    `Answers that were never submitted (${counted(enrolled - submitted, 'enrolment')}).`,
    `Answers that are withheld because too few gave them (${counted(withheld, 'module')}, and any such lecturer or statement).`,
    'Any answers to a question, or about a lecturer, that the period no longer has.',
    `The original words of redacted and withheld comments (${counted(altered, 'comment')}), in the published reports too.`,
  ];
  const warnings = [
    undecided > 0 &&
      `${counted(undecided, 'comment')} with an address, a phone number or a student number, or a lecturer's name, will be archived as written, with no decision made.`,
    status !== 'published' &&
      'The results are not published. You can publish them after closing, but you cannot then change who the lecturers and heads are.',
    decisionsChanged && 'The published reports do not follow the latest decisions about comments.',
    teachingChanged && 'The published reports do not follow the latest teaching.',
  ];
  return { losses, warnings: warnings.filter((warning) => warning !== false) };
}

export function requireName({ label }: Context, typed: string): void {
  if (typed.trim() === label) return;
  throw new Error(`The period to close is ${label}, not "${typed}". ${NOTHING_ERASED}`);
}

/**
 * `typed` must be the period's label. After an interruption, running it again finishes the job.
 * With null it only finishes a closing that has begun, for which someone has typed the label.
 */
export async function closePeriod(context: Context, typed: string | null): Promise<void> {
  if (typed !== null) requireName(context, typed);
  const closing = await readClosing(context);
  if (!closing && typed === null) throw new Error(`The closing was stopped. ${NOTHING_ERASED}`);
  const entry = 'Archived the period and erased its records';
  await change(context, { action: 'close', entry }, async () =>
    eraseNamedData(context, isArchived(closing) ? closing : await makeArchive(context)),
  );
}

/** Unlocks a period whose closing has not begun to erase. */
export async function cancelClosing(context: Context): Promise<void> {
  const closing = await readClosing(context);
  const left =
    closing?.state === 'copying'
      ? await change(context, { action: 'stopClosing', entry: 'Stopped closing the period' }, () =>
          unlock(context, closing.lock),
        )
      : closing;
  if (isArchived(left)) throw new Error('The erasing has begun, so closing cannot be stopped.');
}
