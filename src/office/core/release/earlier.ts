/** The earlier periods that reports compare with. */
import { paths } from '../../../domain/paths';
import { readSurveyInfos } from '../../../domain/surveyInfo';
import { surveyInWords } from '../../text/words';
import { OFFICE, type EarlierPeriod } from '../report/comparison';
import { departmentsIn, lecturersIn } from '../results/audience';
import { classCodeOf, codesOf, type Class } from '../results/classes';
import { asLoaded, readUnscreened } from '../results/load';
import type { Context } from '../survey/context';
import { readModuleDetails } from '../survey/modules';
import { periodsWithRecords } from '../survey/questionnaire';
import { readState as readSurveyState, whyNot } from '../survey/state';
import { answersOf, codesNotedIn } from './answers';
import { hasFinished } from './finished';
import { handOutOf, handOutPath, idOfFiles, storedHandOut } from './handOuts';
import { readHeld } from './held';
import { readState, readTeachingFingerprint, type State } from './publication/state';
import { statusOf } from './publication/status';

/** These are read whole. They are enough for the same semester a year ago. */
const PERIODS = 3;

/** How many earlier runs of a module a trend has. With today's, they fit the width of a phone. */
const RUNS = 5;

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

/** The state has the codes that were handed out, which saves downloading figures that lack these. */
async function mayHaveRun(context: Context, state: State, codes: Set<string>): Promise<boolean> {
  const noted = new Set(codesNotedIn(state));
  if (noted.size === 0 || [...codes].some((code) => noted.has(code))) return true;
  const details = await readModuleDetails(context.database, context.label);
  return [...codes].some((code) => noted.has(classCodeOf(details, code)));
}

/** What was handed out of a period, or of some of its modules, or the reason why nothing can be shown. */
async function readEarlier(
  context: Context,
  reader: Reader,
  codes?: Set<string>,
): Promise<EarlierPeriod | string> {
  const state = await readState(context);
  if (statusOf(state) === 'takenBack') return 'its results were taken back';
  if (codes && !(await mayHaveRun(context, state, codes))) return 'it has none of these modules';
  const { live } = state;
  let found = await readHeld(context, live, codes);
  const isUnnoted = live !== undefined && !found.hasPublished;
  if (isUnnoted || (!found.isNoted && reader === 'office' && (await isFinal(context)))) {
    await (isUnnoted ? notePublication(context, live, state) : noteForOffice(context));
    found = await readHeld(context, live, codes);
  }
  const { held, sameAs, totals } = found;
  if (held.size > 0)
    return { label: context.label, held, sameAs, totals, isPartial: codes !== undefined };
  return live
    ? 'its figures have changed since it was published'
    : 'there is no note that its final results were published, or saved as files';
}

const hasRun = ({ held, sameAs }: EarlierPeriod, code: string) =>
  [code, sameAs.get(code) ?? code].some((id) => held.get(OFFICE)?.has(id));

/** The codes of those modules that have too few runs in these periods. */
const lacking = (modules: Class[], periods: EarlierPeriod[]): string[] =>
  modules
    .map(codesOf)
    .filter((codes) => periods.filter((p) => codes.some((code) => hasRun(p, code))).length < RUNS)
    .flat();

/**
 * The latest surveys of this name in earlier periods of which anything was handed out, oldest first,
 * and before those the last runs of `modules`, however long ago.
 * A formative survey has none, and is never among them.
 */
export async function loadEarlier(
  context: Context,
  reader: Reader,
  modules: Class[] = [],
): Promise<EarlierPeriod[]> {
  const periods: EarlierPeriod[] = [];
  const infos = readSurveyInfos(await context.database.read(paths.surveyInfos));
  if (infos[context.label]?.formative) return periods;
  const labels = (await periodsWithRecords(context, context.label))
    .filter((label) => !infos[label]?.formative)
    .reverse();
  for (const [age, label] of labels.entries()) {
    const codes = periods.length < PERIODS ? undefined : new Set(lacking(modules, periods));
    if (codes?.size === 0) break;
    const quiet = { ...context, label, cache: undefined, onWarning: () => undefined };
    const earlier = await readEarlier(quiet, reader, codes);
    if (typeof earlier !== 'string') periods.unshift(earlier);
    else if (age < PERIODS)
      context.onWarning(`${surveyInWords(label)} is not compared: ${earlier}.`);
  }
  return periods;
}
