import { strToU8, Zip, ZipDeflate } from 'fflate';
import { isArchived, readClosing } from '../../../core/survey/closing';
import type { Context } from '../../../core/survey/context';
import { isSameValue } from '../../../core/database/database';
import { warnOfOtherAnswers } from '../../../core/release/publication/state';
import { fileNameOf } from '../../../core/report/fileName';
import { reportRenderer } from '../../../core/report/page';
import {
  audienceOf,
  departmentsIn,
  everyAudience,
  lecturersIn,
} from '../../../core/results/audience';
import type { Choice } from '../../../core/results/audience';
import { exportFor } from '../../../core/results/csv';
import { loadEarlier } from '../../../core/release/earlier';
import type { ExportKind } from '../../../core/results/lines';
import { asLoaded, readTiming, readUnscreened } from '../../../core/results/load';
import { readDecisionsToApply } from '../../../core/results/screening/decisions';
import { screen, screeningFingerprint } from '../../../core/results/screening/screen';

export { readTiming } from '../../../core/results/load';

/** A longer report is too slow to draw, so the screen shows its headline figures. */
const MOST_MODULES_ON_SCREEN = 100;

async function read(context: Context) {
  const timing = await readTiming(context);
  const unscreened = await readUnscreened(context);
  await warnOfOtherAnswers(context, unscreened);
  const earlier = await loadEarlier(context, asLoaded(context, timing, unscreened.results));
  return { label: context.label, timing, unscreened, earlier };
}

function prepare(context: Context, from: Awaited<ReturnType<typeof read>>) {
  const results = asLoaded(context, from.timing, screen(from.unscreened));
  return { ...from, results, render: reportRenderer(results, from.earlier) };
}

let opened: ReturnType<typeof prepare> | undefined;

/** The results that the page opened, under the decisions about comments as they are now. */
async function current(context: Context) {
  const kept = opened?.label === context.label ? opened : undefined;
  const archived = kept?.unscreened.archived;
  const decisions = await readDecisionsToApply(context, archived);
  const closing = await readClosing(context);
  // Closing moves the decisions into the archive, and erasing a student takes theirs with them.
  const hasLostOne = [...(kept?.unscreened.decisions.keys() ?? [])].some(
    (id) => !decisions.has(id),
  );
  if (!kept || hasLostOne || (isArchived(closing) && !isSameValue(closing, archived))) {
    return (opened = prepare(context, await read(context)));
  }
  const unscreened = { ...kept.unscreened, decisions };
  if (screeningFingerprint(unscreened) === screeningFingerprint(kept.unscreened)) return kept;
  return (opened = prepare(context, { ...kept, unscreened }));
}

/** Reads the period's results, and gives whom there are reports for. */
export async function openResults(context: Context) {
  opened = undefined;
  const { results } = await current(context);
  const audiences: { label: string; choice: Choice }[] = [
    { label: 'The whole college', choice: {} },
    ...departmentsIn(results).map(({ id }) => ({
      label: `Department: ${id}`,
      choice: { department: id },
    })),
    ...lecturersIn(results).map(({ id, name }) => ({
      label: `Lecturer: ${name} (${id})`,
      choice: { lecturer: id },
    })),
    ...results.modules.map(({ code, name }) => ({
      label: `Module: ${code} ${name}`,
      choice: { module: [code] },
    })),
  ];
  return { audiences, hasLecturers: results.modules.some(({ lecturers }) => lecturers.length > 0) };
}

export async function showReport(context: Context, choice: Choice) {
  const { results, render } = await current(context);
  const audience = audienceOf(results, choice);
  const headlineOnly = audience.modules.length > MOST_MODULES_ON_SCREEN;
  return { html: render(audience, { headlineOnly }), headlineOnly };
}

export type Output =
  | { kind: 'report'; choice: Choice }
  | { kind: 'allReports' }
  | { kind: ExportKind; choice: Choice; byLecturer: boolean };

function zipOfReports(context: Context, { results, render }: NonNullable<typeof opened>) {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(bytes);
  });
  const audiences = everyAudience(results);
  for (const [done, audience] of audiences.entries()) {
    context.onProgress({ step: 'render', done, total: audiences.length });
    const file = new ZipDeflate(fileNameOf(audience));
    zip.add(file);
    file.push(strToU8(render(audience)), true);
  }
  zip.end();
  return new Blob(parts);
}

/** A file to download, with the same bytes as the command line's. */
export async function makeFile(context: Context, output: Output) {
  const from = await current(context);
  if (output.kind === 'allReports')
    return { name: 'reports.zip', content: zipOfReports(context, from) };
  const audience = audienceOf(from.results, output.choice);
  if (output.kind === 'report') {
    return { name: fileNameOf(audience), content: new Blob([from.render(audience)]) };
  }
  const { csv } = exportFor(output.kind, from.results, audience, output.byLecturer);
  return { name: `${output.kind}-${fileNameOf(audience, 'csv')}`, content: new Blob([csv]) };
}
