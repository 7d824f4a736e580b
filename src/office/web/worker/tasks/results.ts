import { strToU8, Zip, ZipDeflate } from 'fflate';
import { loadEarlier } from '../../../core/release/earlier';
import { noteFiles, readOutgoing, type Outgoing } from '../../../core/release/files';
import { fileNameOf } from '../../../core/report/fileName';
import { reportRenderer } from '../../../core/report/page';
import {
  audienceOf,
  departmentsIn,
  everyAudience,
  lecturersIn,
} from '../../../core/results/audience';
import type { Audience, Choice } from '../../../core/results/audience';
import { exportFor } from '../../../core/results/csv';
import { forgetUnlessFinal } from '../../../core/results/cache';
import type { ExportKind } from '../../../core/results/lines';
import type { Context } from '../../../core/survey/context';
import { readTiming } from '../../../core/survey/timing';
import { readChanges } from '../../../core/survey/unfinished';

/** A longer report is too slow to draw, so the screen shows its headline figures. */
const MOST_MODULES_ON_SCREEN = 100;

/** The results as they are now. The records are read only if the office has changed them. */
const current = async (context: Context): Promise<Outgoing> => readOutgoing(context);

const rendererOf = async (context: Context, { results }: Outgoing) =>
  reportRenderer(results, await loadEarlier(context, 'office'));

export const readResultsRevision = async (context: Context) =>
  (await readChanges(context)).revision;

/** Reads the period's results, and gives whom there are reports for. */
export async function openResults(context: Context) {
  forgetUnlessFinal(context, await readTiming(context));
  const { results } = await current(context);
  // For its warnings about periods that are not compared.
  await loadEarlier(context, 'office');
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
  const outgoing = await current(context);
  const render = await rendererOf(context, outgoing);
  const audience = audienceOf(outgoing.results, choice);
  const headlineOnly = audience.modules.length > MOST_MODULES_ON_SCREEN;
  return { html: render(audience, { headlineOnly }), headlineOnly };
}

export type Output =
  | { kind: 'report'; choice: Choice }
  | { kind: 'allReports' }
  | { kind: ExportKind; choice: Choice; byLecturer: boolean };

function zipOfReports(context: Context, audiences: Audience[], render: (a: Audience) => string) {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(bytes);
  });
  for (const [done, audience] of audiences.entries()) {
    context.onProgress({ step: 'render', done, total: audiences.length });
    const file = new ZipDeflate(fileNameOf(audience));
    zip.add(file);
    file.push(strToU8(render(audience)), true);
  }
  zip.end();
  return new Blob(parts);
}

async function fileOf(context: Context, outgoing: Outgoing, output: Output) {
  const { results } = outgoing;
  if (output.kind === 'allReports') {
    const audiences = everyAudience(results);
    const content = zipOfReports(context, audiences, await rendererOf(context, outgoing));
    return { name: 'reports.zip', content, audiences };
  }
  const audience = audienceOf(results, output.choice);
  const [name, text] =
    output.kind === 'report'
      ? [fileNameOf(audience), (await rendererOf(context, outgoing))(audience)]
      : [
          `${output.kind}-${fileNameOf(audience, 'csv')}`,
          exportFor(output.kind, results, audience, output.byLecturer ? 'lecturer' : undefined).csv,
        ];
  return { name, content: new Blob([text]), audiences: [audience] };
}

/** A report on paper is handed out as a file is. */
export async function notePrinted(context: Context, choice: Choice) {
  const outgoing = await current(context);
  await noteFiles(context, outgoing, [audienceOf(outgoing.results, choice)]);
}

/** A file to download, with the same bytes as the command line's. */
export async function makeFile(context: Context, output: Output) {
  const outgoing = await current(context);
  const { audiences, ...file } = await fileOf(context, outgoing, output);
  await noteFiles(context, outgoing, audiences);
  return file;
}
