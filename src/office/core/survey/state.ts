/** A survey's state, and whether it allows an action. */
import { paths } from '../../../domain/paths';
import { isObject } from '../../../domain/values';
import { Refused } from '../../text/failure';
import { surveyInWords } from '../../text/words';
import { ACTIONS, type Action } from './actions';
import { isArchived, readClosing, type Closing } from './closing';
import type { Context } from './context';
import { phasesOf, readTiming, type Stage, type Timing } from './timing';
import { isImport, hasLapsed, readChanges, type Unfinished } from './unfinished';
import { describeTiming } from './window';
import { lacksQuestions, refuseUnknownFormat } from './questionnaire';
import { describeUnfinished, whyNoneFinal, whyNotFinal } from './reasons';

export interface SurveyState extends Timing {
  stage: Stage;
  closing: Closing;
  /** It is a further survey, and no questions have been imported for it. */
  lacksQuestions: boolean;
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
  const [timing, closing, changes, published, isBare] = await Promise.all([
    readTiming(context),
    readClosing(context),
    readChanges(context),
    database.read(paths.publication(label)),
    lacksQuestions(context),
    database.read(paths.surveyFormat(label)).then((format) => refuseUnknownFormat(label, format)),
  ]);
  const { live, next, at } = isObject(published) ? published : {};
  const canBeFinished = ({ action }: Unfinished) =>
    !isArchived(closing) || ACTIONS[action].stages.includes('closed');
  const unfinished = changes.unfinished.filter(
    (each) => !hasLapsed(each, now) && canBeFinished(each),
  );
  const isChanging = unfinished.some(({ action }) => ACTIONS[action].changesRecords);
  return {
    ...timing,
    // Imported results need no dates to be final.
    phase: isArchived(closing) ? 'final' : timing.phase,
    stage: closing?.state ?? timing.phase,
    closing,
    lacksQuestions: isBare,
    publication: live ? 'published' : at ? 'takenBack' : 'unpublished',
    isPublishing: next !== undefined,
    unfinished,
    revision: changes.revision,
    recordsRevision: isChanging ? null : changes.recordsRevision,
  };
}

export const unfinishedImports = ({ unfinished }: SurveyState): Unfinished[] =>
  unfinished.filter(isImport);

/** What has begun and not finished, a sentence each: imports, publishing and closing. */
export function describeUnfinishedWork(context: Context, state: SurveyState): string[] {
  const survey = surveyInWords(context.label);
  const again = 'If it is not still running,';
  return [
    ...unfinishedImports(state).map((change) => describeUnfinished(context, change)),
    state.isPublishing &&
      `The publishing of ${survey} has not finished, and readers see nothing of it. ${again} publish again.`,
    state.stage === 'copying' &&
      `The closing of ${survey} has not finished. It is locked, and nothing is erased yet. ${again} archive it again.`,
    state.stage === 'erasing' &&
      `The closing of ${survey} has not finished, so records with students' names may remain. ${again} archive it again.`,
  ].filter((line) => line !== false);
}

function whyNotInStage(context: Context, state: SurveyState, action: Action): string | null {
  const { stages, ofAllModules, needsQuestions } = ACTIONS[action];
  const survey = surveyInWords(context.label);
  if (state.closing && !stages.includes(state.stage)) {
    return `${survey} ${state.stage === 'closed' ? 'is closed and archived' : 'is being closed'}.`;
  }
  if (needsQuestions && state.lacksQuestions) {
    return `${survey} has no questions of its own yet. Import them first.`;
  }
  // Until there is an archive, the dates still count.
  const phases = ofAllModules ? [state.phase] : phasesOf(state);
  if (isArchived(state.closing) || phases.some((phase) => stages.includes(phase))) return null;
  if (!stages.includes('final')) return describeTiming(context, state);
  return (ofAllModules ? whyNotFinal : whyNoneFinal)(context, state);
}

/** Why the state does not allow the action. Null if it does. */
export function whyNot(context: Context, state: SurveyState, action: Action): string | null {
  const { waitsFor, isClosing } = ACTIONS[action];
  const awaited = {
    moves: state.unfinished.filter((each) => ACTIONS[each.action].movesAnswers),
    erasures: state.unfinished.filter((each) => each.action === 'erase'),
    imports: unfinishedImports(state),
    changes: state.unfinished,
  };
  // A closing that has its archive only has to finish erasing.
  const [first] = waitsFor && !(isClosing && isArchived(state.closing)) ? awaited[waitsFor] : [];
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
