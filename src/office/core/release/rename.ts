/** A lecturer's or head's new address, in all that was made from a period's results. */
import { lecturerKeyOf } from '../../../domain/lecturer';
import { paths } from '../../../domain/paths';
import { byText } from '../../text/words';
import { removalOf } from '../database/batches';
import { listAll, type Changes } from '../database/database';
import type { Release } from '../report/release';
import type { Findings } from '../results/findings';
import { readUnscreened } from '../results/load';
import type { Results } from '../results/results';
import { commentId, decisionPath, readDecisions } from '../results/screening/decisions';
import { isArchived, readClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { eachStudent } from '../survey/records';
import { answersOf, carriedOver } from './answers';
import { replaceArchive } from './archive/replace';
import { renamedInHanded } from './handed';
import { handOutPath, parseHandOut, storedHandOut } from './handOuts';
import { renameInHtml } from './publication/html';
import { readerChanges, reportsIn, versionPath } from './publication/published';
import { editPublished } from './publication/revise';
import { editState, readScreening, readState, readTeachingFingerprint } from './publication/state';
import { renameInSummaries } from './summaries/rename';
import { commentsInRecords, commentsOf, readClassOf } from './words';

function renaming(from: string, to: string) {
  const [fromKey, toKey] = [lecturerKeyOf(from), lecturerKeyOf(to)];
  return {
    ...{ from, to, fromKey, toKey },
    email: (email: string) => (email === from ? to : email),
    /** The id of findings, and a holder of figures, have any lecturer's key on a line of its own. */
    id: (id: string) =>
      id
        .split('\n')
        .map((line) => (line === fromKey ? toKey : line))
        .join('\n'),
  };
}

type Renaming = ReturnType<typeof renaming>;

/** A decision's id depends on the lecturer's key. Each is copied, and the old paths are given. */
async function copyDecisions(context: Context, { fromKey, toKey }: Renaming): Promise<string[]> {
  const decisions = await readDecisions(context);
  if (decisions.size === 0) return [];
  const isClosed = isArchived(await readClosing(context));
  const comments = isClosed ? commentsOf((await readUnscreened(context)).results) : [];
  const classOf = await readClassOf(context);
  for await (const { records } of eachStudent(context))
    comments.push(...commentsInRecords(records, classOf));
  const copies: Changes = {};
  const old: string[] = [];
  for (const { code, fieldname, text } of comments.filter((c) => c.lecturerKey === fromKey)) {
    const idUnder = (lecturerKey: string) => commentId({ code, lecturerKey }, fieldname, text);
    const decision = decisions.get(idUnder(fromKey));
    if (!decision) continue;
    copies[decisionPath(context.label, idUnder(toKey))] = decision;
    old.push(decisionPath(context.label, idUnder(fromKey)));
  }
  if (old.length > 0) await context.database.update(copies);
  return old;
}

function renamedResults(results: Results, renamed: Renaming): Results {
  const withId = (findings: Findings) => ({ ...findings, id: renamed.id(findings.id) });
  const modules = results.modules.map((module) => ({
    ...module,
    lecturers: module.lecturers
      .map((lecturer) => ({
        ...lecturer,
        email: renamed.email(lecturer.email),
        // An imported lecturer can have their address for a name.
        name: renamed.email(lecturer.name),
        own: withId(lecturer.own),
        groups: lecturer.groups && withId(lecturer.groups),
      }))
      .sort((a, b) => byText(lecturerKeyOf(a.email), lecturerKeyOf(b.email))),
  }));
  return { ...results, modules };
}

async function renameInArchive(context: Context, renamed: Renaming): Promise<void> {
  while (isArchived(await readClosing(context))) {
    const { results, archived } = await readUnscreened(context);
    const lecturers = results.modules.flatMap((module) => module.lecturers);
    if (!lecturers.some(({ email }) => email === renamed.from)) return;
    await replaceArchive(context, archived?.version, renamedResults(results, renamed));
  }
}

async function renameInHandOuts({ database, label }: Context, { id }: Renaming): Promise<void> {
  for (const { key, value } of await listAll(database, paths.handedOut(label))) {
    const handOut = parseHandOut(value, label);
    const { figures, holders, withheld, taught, totals } = handOut;
    for (const entry of [figures, holders, withheld, taught, totals].flat())
      entry[0] = id(entry[0]);
    await database.transact(handOutPath(label, key), (now) => now && storedHandOut(handOut));
  }
}

async function renameInPublished(context: Context, renamed: Renaming): Promise<void> {
  const { database, label } = context;
  const { from, to, fromKey, toKey } = renamed;
  const renameIn = (release: Release): Release => ({
    ...release,
    modules: release.modules.map((module) => ({
      ...module,
      lecturers: module.lecturers.map((each) => ({ ...each, email: renamed.email(each.email) })),
    })),
  });
  await editPublished(context, { release: renameIn, html: (html) => renameInHtml(html, from, to) });
  for (const version of await database.keys(paths.published(label))) {
    const at = { label, version };
    const read = async (key: string) => reportsIn(await database.read(`${versionPath(at)}/${key}`));
    const moved = await read(fromKey);
    if (moved.length === 0) continue;
    const all = [...(await read(toKey)), ...moved];
    await database.update({
      ...readerChanges(at, fromKey, null),
      ...readerChanges(at, toKey, all),
    });
  }
}

const readFingerprints = async (context: Context) => ({
  answers: answersOf(await readUnscreened(context)),
  screening: await readScreening(context),
  teaching: await readTeachingFingerprint(context),
});

type Fingerprints = Awaited<ReturnType<typeof readFingerprints>>;

/** An address changes no answer and no decision, so what was up to date stays so. */
async function carryFingerprints(
  context: Context,
  before: Fingerprints,
  { email }: Renaming,
): Promise<void> {
  const after = await readFingerprints(context);
  await editState(context, (state) => ({
    ...state,
    ...carriedOver(state, before.answers, after.answers),
    ...renamedInHanded(state, email),
    ...(state.screening === before.screening && { screening: after.screening }),
    ...(state.teaching === before.teaching && { teaching: after.teaching }),
  }));
}

/**
 * Runs `work`, which renames the lecturer in the period's records and teaching. Their reports, the
 * figures that they hold, the archive and the decisions about comments on them follow. A run that
 * is cut off can be made again.
 */
export async function withLecturerRenamed<T>(
  context: Context,
  from: string,
  to: string,
  work: () => Promise<T>,
): Promise<T> {
  const uncached = { ...context, cache: undefined };
  const renamed = renaming(from, to);
  const { figures, modules } = await readState(context);
  const before = (figures ?? modules) && (await readFingerprints(uncached));
  const oldDecisions = await copyDecisions(uncached, renamed);
  // Before the records, by which a second run finds this period.
  await renameInPublished(context, renamed);
  await renameInSummaries(context, renamed);
  await renameInHandOuts(context, renamed);
  await renameInArchive(uncached, renamed);
  const result = await work();
  if (oldDecisions.length > 0) await context.database.update(removalOf(oldDecisions));
  if (before) await carryFingerprints(uncached, before, renamed);
  return result;
}
