/** A survey's state, and whether it allows an action. */
import { paths } from '../../../domain/paths';
import { localTime, zoneInWords } from '../../../domain/time';
import { isObject } from '../../../domain/values';
import { Refused } from '../../text/failure';
import { ACTIONS, type Action } from './actions';
import { isArchived, readClosing, type Closing } from './closing';
import type { Context } from './context';
import { readTiming, type Stage, type Timing } from './timing';
import { hasLapsed, LAPSES_AFTER, readChanges, type Unfinished } from './unfinished';
import { describeWindow } from './window';
import { refuseUnknownFormat } from './questionnaire';

export interface SurveyState extends Timing {
  stage: Stage;
  closing: Closing;
  publication: 'unpublished' | 'published' | 'takenBack';
  /** Reports are being stored, or that was cut off. Readers see nothing of the attempt. */
  isPublishing: boolean;
  /** The changes that are under way, and the imports that were cut off. */
  unfinished: Unfinished[];
  /** Another after each change by the office. It is kept only where the settings list officers. */
  revision: string;
  /**
   * Another after each change by the office to the records, questions, teaching or dates, and null
   * during one. Students' own answers do not alter it.
   */
  recordsRevision: string | null;
}

/** It reads no answer. */
export async function readState(context: Context): Promise<SurveyState> {
  const { database, label, now } = context;
  const [timing, closing, changes, published] = await Promise.all([
    readTiming(context),
    readClosing(context),
    readChanges(context),
    database.read(paths.publication(label)),
    database.read(paths.surveyFormat(label)).then((format) => refuseUnknownFormat(label, format)),
  ]);
  const { live, next, at } = isObject(published) ? published : {};
  // No import can be finished once there is an archive.
  const unfinished = changes.unfinished.filter(
    (change) => !hasLapsed(change, now) && !(isArchived(closing) && isImport(change)),
  );
  const isChanging = unfinished.some(({ action }) => ACTIONS[action].changesRecords);
  return {
    ...timing,
    stage: closing?.state ?? timing.phase,
    closing,
    publication: live ? 'published' : at ? 'takenBack' : 'unpublished',
    isPublishing: next !== undefined,
    unfinished,
    revision: changes.revision,
    recordsRevision: isChanging ? null : changes.recordsRevision,
  };
}

const isImport = ({ action }: Unfinished): boolean => ACTIONS[action].isImport === true;

export const unfinishedImports = ({ unfinished }: SurveyState): Unfinished[] =>
  unfinished.filter(isImport);

function moment({ settings }: Context, instant: number): string {
  const time = localTime(instant, settings).format('HH:mm [on] D MMMM YYYY');
  return `${time}, ${zoneInWords(settings)}`;
}

/** Why answers can still arrive, and until when. Null if none can. */
export function whyNotFinal(context: Context, { phase, finalAt }: Timing): string | null {
  const { label } = context;
  if (phase === 'final') return null;
  if (finalAt === null) return `${label} has no closing date, so its results are not final.`;
  const reasons: Partial<Record<Stage, string>> = {
    extension: 'a student has been given more time',
    grace: 'answers given offline can still arrive',
  };
  const reason = reasons[phase] ?? 'the survey has not closed';
  return `The results of ${label} are not final, because ${reason}. They will be from ${moment(context, finalAt)}.`;
}

export function describeUnfinished(context: Context, change: Unfinished): string {
  const { action, entry, at } = change;
  const what = `"${entry}", begun at ${moment(context, at)}.`;
  if (!isImport(change)) {
    const lapses = moment(context, at + LAPSES_AFTER);
    return `Another change to ${context.label} has not ended: ${what} If it was cut off, do it again or wait until ${lapses}.`;
  }
  if (action === 'rename') {
    return `A change of address in ${context.label} has not finished: ${what} If it is not still running, make the same change again.`;
  }
  const remedy =
    action === 'restore'
      ? 'restore that backup again'
      : 'import that file again, or a whole list in place of all that is stored';
  return `An import into ${context.label} has not finished: ${what} If it is not still running, ${remedy}.`;
}

/** What has begun and not finished, a sentence each: imports, publishing and closing. */
export function describeUnfinishedWork(context: Context, state: SurveyState): string[] {
  const { label } = context;
  const again = 'If it is not still running,';
  return [
    ...unfinishedImports(state).map((change) => describeUnfinished(context, change)),
    state.isPublishing &&
      `The publishing of ${label} has not finished, and readers see nothing of it. ${again} publish again.`,
    state.stage === 'copying' &&
      `The closing of ${label} has not finished. It is locked, and nothing is erased yet. ${again} archive it again.`,
    state.stage === 'erasing' &&
      `The closing of ${label} has not finished, so records with students' names may remain. ${again} archive it again.`,
  ].filter((line) => line !== false);
}

function whyNotInStage(context: Context, state: SurveyState, action: Action): string | null {
  const { stages } = ACTIONS[action];
  if (state.closing && !stages.includes(state.stage)) {
    return `${context.label} ${state.stage === 'closed' ? 'is closed and archived' : 'is being closed'}.`;
  }
  // Until there is an archive, the dates still count.
  if (isArchived(state.closing) || stages.includes(state.phase)) return null;
  return stages.includes('final')
    ? whyNotFinal(context, state)
    : describeWindow(context, state.window);
}

/** Why the state does not allow the action. Null if it does. */
export function whyNot(context: Context, state: SurveyState, action: Action): string | null {
  const { waitsFor } = ACTIONS[action];
  const awaited = { imports: unfinishedImports(state), changes: state.unfinished };
  const [first] = waitsFor && !isArchived(state.closing) ? awaited[waitsFor] : [];
  return (
    whyNotInStage(context, state, action) ?? (first ? describeUnfinished(context, first) : null)
  );
}

/** Gives the state, or throws if it does not allow the action. */
export async function requireAllowed(context: Context, action: Action): Promise<SurveyState> {
  const state = await readState(context);
  const reason = whyNot(context, state, action);
  if (reason) throw new Refused(`${reason} ${ACTIONS[action].outcome ?? 'Nothing was changed.'}`);
  return state;
}
