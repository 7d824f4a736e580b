import { strToU8, Zip, ZipDeflate } from 'fflate';
import { loadEarlier } from '../../../core/release/earlier';
import { noteFiles, readOutgoing, type Outgoing } from '../../../core/release/files';
import { describeWaiting } from '../../../core/release/finished';
import { fileNameOf } from '../../../core/report/fileName';
import { drawingOfFile, type Place } from '../../../core/report/overview/place';
import { reportRenderer } from '../../../core/report/page';
import {
  audienceOf,
  departmentsIn,
  everyAudience,
  facultiesIn,
  lecturersIn,
} from '../../../core/results/audience';
import type { Audience, Choice } from '../../../core/results/audience';
import { exportFor, type ExportBy } from '../../../core/results/csv';
import { forgetUnlessFinal } from '../../../core/results/cache';
import { codesOf } from '../../../core/results/classes';
import type { ExportKind } from '../../../core/results/lines';
import type { Context } from '../../../core/survey/context';
import { readTiming } from '../../../core/survey/timing';
import { readChanges } from '../../../core/survey/unfinished';
import { Refused } from '../../../text/failure';

/** `provisional` takes in the modules that have not finished. */
export interface View {
  provisional: boolean;
}

/** A closing day can pass that no module with students has, and then nothing is final. */
async function readView(context: Context, view: View): Promise<Outgoing> {
  const outgoing = await readOutgoing(context, view);
  const { phase, waiting } = outgoing.results;
  if (!view.provisional && waiting && phase !== 'final') {
    throw new Refused('No module that has students has finished yet.');
  }
  return outgoing;
}

const rendererOf = async (context: Context, { results }: Outgoing) =>
  reportRenderer(results, await loadEarlier(context, 'office', results.modules));

export const readResultsRevision = async (context: Context) =>
  (await readChanges(context)).revision;

/** Reads the period's results, and gives whom there are reports for. */
export async function openResults(context: Context, view: View) {
  forgetUnlessFinal(context, await readTiming(context));
  const { results } = await readView(context, view);
  // For its warnings about periods that are not compared.
  await loadEarlier(context, 'office');
  const audiences: { label: string; choice: Choice }[] = [
    { label: 'The whole college', choice: {} },
    ...facultiesIn(results).map(({ id }) => ({ label: `Faculty: ${id}`, choice: { faculty: id } })),
    ...departmentsIn(results).map(({ id }) => ({
      label: `Department: ${id}`,
      choice: { department: id },
    })),
    ...lecturersIn(results).map(({ id, name }) => ({
      label: `Lecturer: ${name} (${id})`,
      choice: { lecturer: id },
    })),
    ...results.modules.map((module) => ({
      label: `Module: ${codesOf(module).join(', ')} ${module.name}`,
      choice: { module: [module.code] },
    })),
  ];
  return {
    audiences,
    hasLecturers: results.modules.some(({ lecturers }) => lecturers.length > 0),
    hasDepartments: departmentsIn(results).length > 0,
    waiting: describeWaiting(context, results),
  };
}

export async function showReport(context: Context, view: View, choice: Choice, place: Place = {}) {
  const outgoing = await readView(context, view);
  const render = await rendererOf(context, outgoing);
  return { html: render(audienceOf(outgoing.results, choice), { place }) };
}

export type Output =
  | { kind: 'report'; choice: Choice }
  | { kind: 'allReports' }
  | { kind: ExportKind; choice: Choice; by?: ExportBy };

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
    const render = await rendererOf(context, outgoing);
    const content = zipOfReports(context, audiences, (reader) =>
      render(reader, drawingOfFile(reader, { isOfAll: true })),
    );
    return { name: 'reports.zip', content, audiences };
  }
  const audience = audienceOf(results, output.choice);
  const [name, text] =
    output.kind === 'report'
      ? [
          fileNameOf(audience),
          (await rendererOf(context, outgoing))(audience, drawingOfFile(audience)),
        ]
      : [
          `${output.kind}-${output.by === 'department' ? 'by-department-' : ''}${fileNameOf(audience, 'csv')}`,
          exportFor(output.kind, results, audience, output.by).csv,
        ];
  return { name, content: new Blob([text]), audiences: [audience] };
}

/** A report on paper is handed out as a file is. */
export async function notePrinted(context: Context, view: View, choice: Choice) {
  const outgoing = await readView(context, view);
  await noteFiles(context, outgoing, [audienceOf(outgoing.results, choice)]);
}

/** A file to download, with the same bytes as the command line's. */
export async function makeFile(context: Context, view: View, output: Output) {
  const outgoing = await readView(context, view);
  const { audiences, ...file } = await fileOf(context, outgoing, output);
  await noteFiles(context, outgoing, audiences);
  return file;
}
