/**
 * The one way in which the office changes a survey. A change notes that it has begun and then looks
 * for a closing. A closing takes its lock and then looks for changes. So one sees the other.
 */
import { paths } from '../../../domain/paths';
import { Refused } from '../../text/failure';
import { surveyInWords } from '../../text/words';
import { removalOf } from '../database/batches';
import type { Changes } from '../database/database';
import { ACTIONS, type Action } from './actions';
import { editClosing, isArchived, readClosing } from './closing';
import type { Context } from './context';
import { logEntry } from './log';
import { removeNamedData } from './namedData';
import { requireAllowed, type SurveyState } from './state';
import { hasLapsed, readChanges, sizeIn, unfinishedPath, type Unfinished } from './unfinished';

export interface Change {
  action: Action;
  /** What the log says. It names no student. */
  entry: string;
  /**
   * The fingerprint of what an import stores, or a rename's two addresses. One that was cut off is
   * finished only by another with the same.
   */
  source?: string;
  /** The import removes what its file lacks. */
  prunes?: boolean;
  /** It leaves something that its file lacks, so it does not finish an import that prunes. */
  leavesOthers?: boolean;
  /** The actions whose unfinished runs no longer matter, as this replaces all that they stored. */
  replaces?: Action[];
}

function finishes(given: Change, earlier: Unfinished): boolean {
  const { action, entry, source, leavesOthers, replaces = [] } = given;
  if (replaces.includes(earlier.action)) return true;
  if (earlier.action !== action) return false;
  if (!ACTIONS[action].isImport) return true;
  if (earlier.prunes && leavesOthers) return false;
  return earlier.source ? earlier.source === source : sizeIn(earlier.entry) === sizeIn(entry);
}

/** What a change outdates: the revisions, and the response rates that were last counted. */
function outdated({ label }: Context, action: Action, keepsRevision: boolean): Changes {
  const { changesRecords, isImport } = ACTIONS[action];
  const revisions = changesRecords ? ['revision', 'recordsRevision'] : ['revision'];
  const renewed = (keepsRevision ? revisions : []).map((name): [string, string] => [
    `${paths.changes(label)}/${name}`,
    crypto.randomUUID(),
  ]);
  return { ...Object.fromEntries(renewed), ...(isImport && { [paths.count(label)]: null }) };
}

/**
 * A closing can miss a change that it takes to be over, such as the first of two runs of one import.
 * The change then stops the closing or, if it is too late for that, removes what it wrote.
 */
async function settleWithClosing(context: Context): Promise<void> {
  if (!(await readClosing(context))) return;
  const closing = await editClosing(context, (now) => (isArchived(now) ? now : null));
  if (!closing) return;
  await removeNamedData(context);
  throw new Error(
    `${surveyInWords(context.label)} was closed while this change was being made. Its records are erased, and its archive may lack the change.`,
  );
}

/**
 * Runs `work` if the survey's state allows it, and logs it. `work` throws `Refused` if it finds that
 * it must write nothing.
 */
export async function change<T>(
  context: Context,
  given: Change,
  work: (state: SurveyState) => Promise<T>,
): Promise<T> {
  const { database, label, actor, now } = context;
  const { action, entry, source = null, prunes = null } = given;
  const { changesRecords, isImport, isClosing } = ACTIONS[action];
  const [, earlier] = await Promise.all([requireAllowed(context, action), readChanges(context)]);
  const log = logEntry(context, entry);
  const own = unfinishedPath(label, log.id);
  const keepsRevision = actor !== undefined || earlier.onlyInLog.length > 0;
  async function write(changes: Changes) {
    const all = { ...changes, ...outdated(context, action, keepsRevision) };
    await database.update(all);
  }

  await write({
    ...Object.fromEntries(
      earlier.onlyInLog.map(({ id, ...found }) => [unfinishedPath(label, id), found]),
    ),
    [own]: isClosing ? null : { action, entry, at: now, source, prunes },
    ...log.begun,
  });
  let result: T;
  try {
    const state = await requireAllowed(context, action);
    result = await work(state);
    if (changesRecords && !isArchived(state.closing)) await settleWithClosing(context);
  } catch (error) {
    const ending = error instanceof Refused ? log.refused : {};
    // If this fails too, the change stays unfinished, and the first error is the one to report.
    if (error instanceof Refused || !(isImport ?? isClosing))
      await write({ [own]: null, ...ending }).catch(() => undefined);
    throw error;
  }
  const over = earlier.unfinished.filter((each) => finishes(given, each) || hasLapsed(each, now));
  await write({
    ...removalOf([own, ...over.map(({ id }) => unfinishedPath(label, id))]),
    ...log.finished,
  });
  return result;
}
