/** The earlier periods that reports compare with. */
import { paths } from '../../../domain/paths';
import { readSurveyInfos } from '../../../domain/surveyInfo';
import { surveyInWords } from '../../text/words';
import type { EarlierPeriod } from '../report/comparison';
import { departmentsIn, lecturersIn } from '../results/audience';
import { asLoaded, readUnscreened } from '../results/load';
import type { Context } from '../survey/context';
import { periodsWithRecords } from '../survey/questionnaire';
import { readState as readSurveyState, whyNot } from '../survey/state';
import { answersOf } from './answers';
import { hasFinished } from './finished';
import { handOutOf, handOutPath, idOfFiles, storedHandOut } from './handOuts';
import { readHeld } from './held';
import { readState, readTeachingFingerprint, type State } from './publication/state';
import { statusOf } from './publication/status';

/** Enough for the same semester a year ago. */
const PERIODS = 3;

/**
 * A publication of HTML has no hand-out. It gets one here, once, if its figures are still those
 * that were published. A head is in it only if the teaching is as it was, too.
 */
async function notePublication(context: Context, live: string, state: State): Promise<void> {
  const unscreened = await readUnscreened(context);
  if (answersOf(unscreened).figures !== state.figures) return;
  const results = asLoaded(context, { phase: 'final' }, unscreened.results);
  const hasSameHeads = state.teaching === (await readTeachingFingerprint(context));
  const audiences = [...(hasSameHeads ? departmentsIn(results) : []), ...lecturersIn(results)];
  const handOut = storedHandOut(handOutOf(results, audiences));
  await context.database.update({ [handOutPath(context.label, live)]: handOut });
}

/** The office may compare with final figures that nobody has. That fixes them for the office. */
async function noteForOffice(context: Context): Promise<void> {
  const { database, label, now } = context;
  const results = asLoaded(context, { phase: 'final' }, (await readUnscreened(context)).results);
  const handOut = storedHandOut(handOutOf(results, []));
  await database.update({ [handOutPath(label, idOfFiles(now))]: handOut });
}

async function isFinal(context: Context): Promise<boolean> {
  const state = await readSurveyState(context);
  return hasFinished(state) && whyNot(context, state, 'publish') === null;
}

/** Whether the office's own report is among those that are being made. */
type Reader = 'office' | 'others';

/** What was handed out of a period, or the reason why nothing of it can be shown. */
async function readEarlier(context: Context, reader: Reader): Promise<EarlierPeriod | string> {
  const state = await readState(context);
  if (statusOf(state) === 'takenBack') return 'its results were taken back';
  const { live } = state;
  let found = await readHeld(context, live);
  const isUnnoted = live !== undefined && !found.hasPublished;
  if (isUnnoted || (found.held.size === 0 && reader === 'office' && (await isFinal(context)))) {
    await (isUnnoted ? notePublication(context, live, state) : noteForOffice(context));
    found = await readHeld(context, live);
  }
  if (found.held.size > 0) return { label: context.label, held: found.held, sameAs: found.sameAs };
  return live
    ? 'its figures have changed since it was published'
    : 'there is no note that its final results were published, or saved as files';
}

/**
 * The latest surveys of this name in earlier periods of which anything was handed out, oldest first.
 * A formative survey has none, and is never among them.
 */
export async function loadEarlier(context: Context, reader: Reader): Promise<EarlierPeriod[]> {
  const periods: EarlierPeriod[] = [];
  const infos = readSurveyInfos(await context.database.read(paths.surveyInfos));
  if (infos[context.label]?.formative) return periods;
  const labels = (await periodsWithRecords(context, context.label))
    .filter((label) => !infos[label]?.formative)
    .reverse();
  for (const [age, label] of labels.entries()) {
    if (periods.length === PERIODS) break;
    const quiet = { ...context, label, cache: undefined, onWarning: () => undefined };
    const earlier = await readEarlier(quiet, reader);
    if (typeof earlier !== 'string') periods.unshift(earlier);
    else if (age < PERIODS)
      context.onWarning(`${surveyInWords(label)} is not compared: ${earlier}.`);
  }
  return periods;
}
