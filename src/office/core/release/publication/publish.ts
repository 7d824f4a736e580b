import { lecturerKeyOf } from '../../../../domain/lecturer';
import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { batchesOf } from '../../database/batches';
import { updateInBatches, type Changes } from '../../database/database';
import { Refused } from '../../../text/failure';
import { releaseMaker } from '../../report/prepare';
import type { Audience } from '../../results/audience';
import { forget, keyOfResults } from '../../results/cache';
import { readUnscreened } from '../../results/load';
import { change } from '../../survey/change';
import { readState as readSurveyState } from '../../survey/state';
import { surveyInWords } from '../../../text/words';
import { ANSWERS_CHANGED, answersOf, hasOtherAnswers, notePublished } from '../answers';
import { loadEarlier } from '../earlier';
import { noteHanded } from '../handed';
import { handOutOf, handOutPath, storedHandOut } from '../handOuts';
import { removeOldSummaries, storeSummaries } from '../summaries/store';
import { loadRecords } from '../records';
import {
  NOTHING_PUBLISHED,
  planPublication,
  type PublicationPlan,
  type PublicationSummary,
} from './plan';
import { readerChanges, storedInParts, versionPath, type Version } from './published';
import { editState, readScreening, readState, type State } from './state';

const READERS_AT_ONCE = 50;

export interface PublishOptions {
  /** Publishes although other figures or comments of this period have been published before. */
  allowChangedFigures?: boolean;
  /** Sees the summary before anything is written, and throws to stop. */
  review?: (summary: PublicationSummary) => Promise<void>;
}

/** Takes `next` from any other attempt. Nothing else can go live while it is ours. */
async function claim(context: Context, version: string, isAllowed: (state: State) => boolean) {
  const { next } = await editState(context, (state) =>
    isAllowed(state) ? { ...state, next: version } : state,
  );
  if (next !== version) throw new Refused(`${ANSWERS_CHANGED} ${NOTHING_PUBLISHED}`);
}

/** Comes after the claim. Whoever removes words later than this finds the claim, and cancels it. */
async function requireUnchanged(context: Context, version: string, plan: PublicationPlan) {
  const key = keyOfResults(await readSurveyState(context));
  const screening = await readScreening(context);
  const seemsSame = key !== null && key === plan.key && screening === plan.fingerprints.screening;
  // Without officers no revision is kept, so only the records show a change.
  async function hasSameAnswers() {
    const now = answersOf(await readUnscreened({ ...context, cache: undefined }), plan.answers);
    return !hasOtherAnswers(notePublished({}, plan.answers), now);
  }
  if (seemsSame && (context.actor !== undefined || (await hasSameAnswers()))) return;
  await editState(context, (now) => (now.next === version ? { ...now, next: undefined } : now));
  throw new Refused(
    `Someone has just changed ${surveyInWords(context.label)}, or is changing it. ${NOTHING_PUBLISHED} Publish again when they have finished.`,
  );
}

async function storeReports(context: Context, at: Version, { results, readers }: PublicationPlan) {
  const releaseFor = releaseMaker(results, await loadEarlier(context, 'others', results.modules));
  const records = results.formative ? undefined : await loadRecords(context, at.label);
  const withRecord = (audience: Audience) => ({
    ...releaseFor(audience),
    record: audience.kind === 'lecturer' ? records?.get(lecturerKeyOf(audience.id)) : undefined,
  });
  const handOut = storedHandOut(handOutOf(results, [...readers.values()].flat()));
  let done = 0;
  for (const batch of batchesOf([...readers], READERS_AT_ONCE)) {
    const changes: Changes[] = batch.map(([key, theirs]) =>
      readerChanges(
        at,
        key,
        theirs.flatMap((audience) => storedInParts(withRecord(audience))),
      ),
    );
    // Stored with the first readers' reports, by which an old version is found and removed.
    if (done === 0) changes[0] = { ...changes[0], [handOutPath(at.label, at.version)]: handOut };
    await updateInBatches(context.database, changes);
    context.onProgress({ step: 'publish', done: (done += batch.length), total: readers.size });
  }
}

/**
 * Deletes the versions that are neither live nor next, and so can never be live again. They are
 * listed before the state is read, so one that another officer claims meanwhile is not among them.
 */
async function removeOldVersions(context: Context): Promise<void> {
  const { database, label } = context;
  const versions = await database.keys(paths.published(label));
  const { live, next } = await readState(context);
  for (const version of versions.filter((each) => each !== live && each !== next)) {
    const at = { label, version };
    for (const batch of batchesOf(await database.keys(versionPath(at)), READERS_AT_ONCE)) {
      const removals = batch.map((addressKey) => readerChanges(at, addressKey, null));
      await updateInBatches(database, [{ [handOutPath(label, version)]: null }, ...removals]);
    }
  }
  await removeOldSummaries(context);
}

/** Readers cannot read old versions, so a failure here must not pass for a failure to publish. */
const tidyUp = (context: Context) =>
  removeOldVersions(context).catch(() =>
    context.onWarning(
      'Old copies of the reports are still stored, where only officers can read them. They are deleted when this period is next published or taken back.',
    ),
  );

async function goLive(context: Context, version: string, plan: PublicationPlan) {
  const { results, answers, fingerprints, readers } = plan;
  const waiting = results.waiting && JSON.stringify(results.waiting.map(({ code }) => code));
  const published = { ...fingerprints, at: context.now, readers: readers.size, waiting };
  const { live } = await editState(context, (state) =>
    state.next === version
      ? {
          ...notePublished(state, answers),
          ...noteHanded(state, results, [...readers.values()].flat()),
          ...published,
          live: version,
          firstAt: state.firstAt ?? state.at ?? context.now,
        }
      : state,
  );
  await tidyUp(context);
  if (live === version) return;
  throw new Error(
    `Someone else published or took back ${surveyInWords(context.label)}, or removed comments from it, while these reports were being stored, so they were not published.`,
  );
}

/** Releases each reader's reports on the finished modules, in place of any that they have. */
export async function publish(context: Context, options: PublishOptions = {}) {
  const plan = await planPublication(context);
  const { summary, answers } = plan;
  await options.review?.(summary);
  const isAllowed = (state: State) =>
    options.allowChangedFigures === true || !hasOtherAnswers(state, answers);
  const entry = summary.answersChanged ? 'Published changed results' : 'Published the results';
  await change(context, { action: 'publish', entry }, async () => {
    const version = crypto.randomUUID();
    await claim(context, version, isAllowed);
    await requireUnchanged(context, version, plan);
    await storeReports(context, { label: context.label, version }, plan);
    await storeSummaries(context, { label: context.label, version }, plan);
    await goLive(context, version, plan);
  });
  return summary;
}

/** Also stops a publishing that is under way. Gives whether readers had reports to lose. */
export async function takeBack(context: Context): Promise<boolean> {
  const { live, next } = await readState(context);
  // Results are taken back to be corrected, perhaps in Firebase's console, which renews no revision.
  forget(context);
  if (live ?? next) {
    await change(
      context,
      { action: 'takeBack', entry: 'Took the results back', replaces: ['publish'] },
      () => editState(context, (state) => ({ ...state, live: undefined, next: undefined })),
    );
  }
  await tidyUp(context);
  return live !== undefined;
}
