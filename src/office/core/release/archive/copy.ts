/** The first half of closing: lock the period, store its results, and check them. It erases nothing. */
import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { removalOf } from '../../database/batches';
import { messageOf } from '../../../text/failure';
import { asLoaded, readResults, readUnscreened } from '../../results/load';
import { forget } from '../../results/cache';
import {
  commentsFingerprint,
  screen,
  screeningFingerprint,
  type Unscreened,
} from '../../results/screening/screen';
import { editClosing, isArchived, type Archived, type Closing } from '../../survey/closing';
import { archivePath, isStoredAs, writeArchive } from '../../results/archive/stored';
import { readState, whyNot } from '../../survey/state';
import { whyNotFinal } from '../../survey/reasons';
import { surveyInWords } from '../../../text/words';
import { answersOf, differsIn } from '../answers';
import { editState, readState as readPublished } from '../publication/state';

export const NOTHING_ERASED = 'Nothing was erased.';

const holds = (closing: Closing, lock: string): boolean =>
  closing?.state === 'copying' && closing.lock === lock;

/** After this, a module's comments as they were written cannot be compared with those handed out. */
async function noteOtherComments(context: Context, unscreened: Unscreened): Promise<void> {
  const before = await readPublished(context);
  if (before.modules === undefined) return;
  const differ = differsIn('comments', before, answersOf(unscreened));
  if (differ === (before.closedWithOtherComments ?? false)) return;
  await editState(context, (state) => ({ ...state, closedWithOtherComments: differ }));
}

async function storeCopy(context: Context, version: string): Promise<Archived> {
  const unscreened = await readUnscreened(context);
  await noteOtherComments(context, unscreened);
  await writeArchive(context, version, asLoaded(context, { phase: 'final' }, screen(unscreened)));
  return {
    state: 'erasing',
    version,
    screening: screeningFingerprint(unscreened),
    comments: commentsFingerprint(unscreened),
  };
}

/** The records are read anew, so a change that was under way when the lock was set is noticed. */
async function checkCopy(context: Context, version: string): Promise<void> {
  const notFinal = whyNotFinal(context, await readState(context));
  if (notFinal) throw new Error(notFinal);
  forget(context);
  const fresh = await readResults({ ...context, cache: undefined });
  if (await isStoredAs(context, version, fresh)) return;
  throw new Error(
    `The archive of ${surveyInWords(context.label)} does not give the same results as its records, which someone may have been changing.`,
  );
}

/** Removes this lock and the copies made under it, unless one has become the archive. */
export async function unlock(context: Context, lock: string): Promise<Closing> {
  const { database, label } = context;
  // Listed first, so that a copy made under a later lock is not among them.
  const versions = await database.keys(paths.archive(label));
  const closing = await editClosing(context, (now) => (holds(now, lock) ? null : now));
  if (closing === null && versions.length > 0) {
    await database.update(removalOf(versions.map((version) => archivePath(label, version))));
  }
  return closing;
}

async function copyUnder(context: Context, lock: string, version: string): Promise<Archived> {
  // Under the lock, so that a change that this misses finds the lock.
  const reason = whyNot(context, await readState(context), 'close');
  if (reason) throw new Error(reason);
  const copy = await storeCopy(context, version);
  await checkCopy(context, version);
  // Under any other lock the period was open to changes in between, which this copy may lack.
  const closing = await editClosing(context, (now) => (holds(now, lock) ? copy : now));
  if (isArchived(closing)) return closing;
  throw new Error(`Someone else stopped the closing of ${surveyInWords(context.label)}.`);
}

/** Gives the period's archive: this run's copy, or that of another officer who was first. */
export async function makeArchive(context: Context): Promise<Archived> {
  const fresh = { state: 'copying', lock: crypto.randomUUID() } as const;
  const locked = (await editClosing(context, (now) => now ?? fresh)) ?? fresh;
  if (isArchived(locked)) return locked;
  const version = crypto.randomUUID();
  const archived = await copyUnder(context, locked.lock, version).catch(async (cause: unknown) => {
    const closing = await unlock(context, locked.lock);
    if (isArchived(closing)) return closing;
    throw new Error(`${messageOf(cause).trim()} ${NOTHING_ERASED}`, { cause });
  });
  if (archived.version !== version) {
    await context.database.update({ [archivePath(context.label, version)]: null });
  }
  return archived;
}
