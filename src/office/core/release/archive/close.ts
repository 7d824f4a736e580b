/** Closing turns a finished period into an archive that names nobody, and then erases its records. */
import { paths } from '../../../../domain/paths';
import { nameOf, periodOf } from '../../../../domain/surveyId';
import type { Context } from '../../survey/context';
import { answersOf } from '../answers';
import { warnOfOtherAnswers } from '../publication/state';
import { describeMoreReady, readPublication } from '../publication/status';
import { asLoaded, readUnscreened } from '../../results/load';
import { isPublished } from '../../results/results';
import { totalOf } from '../../results/tally';
import { countUndecided } from '../../results/screening/comments';
import { alterations } from '../../results/screening/decisions';
import { counted, listed, surveyInWords } from '../../../text/words';
import { isArchived, readClosing } from '../../survey/closing';
import { makeArchive, NOTHING_ERASED, unlock } from './copy';
import { eraseNamedData } from './erase';
import { change } from '../../survey/change';
import { labelsWith } from '../../survey/labels';
import { requireAllowed } from '../../survey/state';

export interface ClosingPreview {
  /** What is lost for good. */
  losses: string[];
  /** What an officer may want to do first. */
  warnings: string[];
}

/** Each survey is closed on its own. Null if no other of the period has students' names. */
export async function describeOtherRecords({ database, label }: Context): Promise<string | null> {
  const isItsYear = (year: string) => label.startsWith(`${year}/`);
  const named = await Promise.all(
    [paths.surveys, paths.roster].map((pathOf) => labelsWith(database, pathOf, isItsYear)),
  );
  const others = [...new Set(named.flat())].filter(
    (other) => other !== label && periodOf(other) === periodOf(label),
  );
  if (others.length === 0) return null;
  return `Records with students' names remain in ${listed(others.map((id) => surveyInWords(id)))}. Each survey is closed on its own.`;
}

/** What closing would do, in words. It writes nothing. */
export async function previewClosing(context: Context): Promise<ClosingPreview> {
  const state = await requireAllowed(context, 'close');
  const unscreened = await readUnscreened(context);
  const { modules } = asLoaded(context, state, unscreened.results);
  await warnOfOtherAnswers(context, () => answersOf(unscreened));
  const { enrolled, submitted } = totalOf(modules);
  const withheld = modules.filter((module) => !isPublished(module)).length;
  const altered = alterations(unscreened.decisions).length;
  const undecided = countUndecided(unscreened);
  const publication = await readPublication(context);
  const { status, decisionsChanged, teachingChanged } = publication;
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
    describeMoreReady(publication),
    await describeOtherRecords(context),
  ];
  return { losses, warnings: warnings.filter((warning) => typeof warning === 'string') };
}

/** What to type to close a survey. A further survey's name can never close the main one by a slip. */
export const confirmationOf = (label: string): string => nameOf(label) || label;

export function requireName({ label }: Context, typed: string): void {
  const asked = confirmationOf(label);
  if ([asked, periodOf(label), label].includes(typed.trim())) return;
  const noun = nameOf(label) ? 'survey' : 'period';
  throw new Error(`The ${noun} to close is ${asked}, not "${typed}". ${NOTHING_ERASED}`);
}

/**
 * `typed` must name the survey or its period. After an interruption, running it again finishes the job.
 * With null it only finishes a closing that has begun, for which someone has typed the label.
 */
export async function closePeriod(context: Context, typed: string | null): Promise<void> {
  if (typed !== null) requireName(context, typed);
  const closing = await readClosing(context);
  if (!closing && typed === null) throw new Error(`The closing was stopped. ${NOTHING_ERASED}`);
  const entry = `Archived the ${nameOf(context.label) ? 'survey' : 'period'} and erased its records`;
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
