import { Option } from 'commander';
import { lecturerKeyOf } from '../../../domain/lecturer';
import type { AddCommand, Office } from '../office';
import { audienceOf, everyAudience, type Audience, type Choice } from '../../core/results/audience';
import { loadEarlier } from '../../core/release/earlier';
import { noteFiles } from '../../core/release/files';
import { loadRecords } from '../../core/release/records';
import { drawingOfFile } from '../../core/report/overview/place';
import { releaseMaker } from '../../core/report/prepare';
import { counted, tidy } from '../../text/words';
import { withContext } from '../context';
import { checkReports, filesIn, saveReports } from '../reportFolder';
import { allowOpenOption, departmentOption, lecturerOption, resultsFor } from '../results';
import { checkOutput, HTML, saveOutput, writeOutput } from '../saveOutput';

interface Options extends Choice {
  out: string;
  all?: true;
  full?: true;
  record?: true;
  allowOpen?: true;
}

async function writeReport(office: Office, { out, all, full, allowOpen, ...choice }: Options) {
  await (all ? filesIn(office, out) : checkOutput(office, out, HTML));
  await withContext(office, async (context) => {
    const outgoing = await resultsFor(office.terminal, context, allowOpen ?? false);
    const { results } = outgoing;
    const audience = audienceOf(results, choice);
    const audiences = all ? everyAudience(results) : [audience];
    if (all) await checkReports(office, out, audiences);
    // Loaded here, so that the other commands start without React.
    const { partsOfReport } = await import('../../core/report/page');
    const isForOffice = audiences.some(({ kind }) => kind === 'college');
    const earlier = await loadEarlier(context, isForOffice ? 'office' : 'others', audience.modules);
    const releaseFor = releaseMaker(results, earlier);
    const drawingOf = (reader: Audience) => (full ? {} : drawingOfFile(reader, { isOfAll: all }));
    const render = (reader: Audience) => partsOfReport(releaseFor(reader), drawingOf(reader));
    if (drawingOf(audience).brief === 'alone') {
      office.terminal.note(
        "This is an overview. For each module's page and comments too, add --full.",
      );
    }
    await noteFiles(context, outgoing, audiences);
    if (!all) return saveOutput(office, out, render(audience), audience.modules);
    return saveReports(office, out, audiences, render);
  });
}

async function writeRecord(office: Office, { out, lecturer }: Options) {
  if (lecturer === undefined) throw new Error('Say whose record to write, with --lecturer EMAIL.');
  await checkOutput(office, out, HTML);
  await withContext(office, async (context) => {
    const runs = (await loadRecords(context)).get(lecturerKeyOf(tidy(lecturer).toLowerCase()));
    if (!runs) {
      throw new Error(
        `"${lecturer}" has no record: no final results have been published to that lecturer, or saved as their report.`,
      );
    }
    const { drawRecord } = await import('../../core/report/record/page');
    await writeOutput(office, out, drawRecord(runs, context.settings));
    const surveys = counted(new Set(runs.map(({ label }) => label)).size, 'survey');
    office.terminal.print(`Wrote ${out}: the record of ${lecturer} in ${surveys}.`);
  });
}

export const addReport: AddCommand = (parent, office) => {
  const others = ['faculty', 'department', 'lecturer'];
  parent
    .command('report')
    .description('write the submitted results as printable HTML')
    .requiredOption('--out <file>', 'the HTML file to write, or with --all the folder')
    .addOption(
      new Option('--module <codes...>', "only these modules, beside the college's means").conflicts(
        others,
      ),
    )
    .addOption(
      new Option('--faculty <name>', "only this faculty's departments").conflicts([
        'department',
        'lecturer',
      ]),
    )
    .addOption(departmentOption())
    .addOption(lecturerOption())
    .addOption(
      new Option(
        '--all',
        'a report for the college and each faculty, department and lecturer',
      ).conflicts(['module', ...others]),
    )
    .addOption(
      new Option(
        '--record',
        'with --lecturer: all that they were handed over the years, without comments',
      ).conflicts(['all', 'module', 'faculty', 'department', 'allowOpen']),
    )
    .option('--full', "give a large college's report every module's page too")
    .addOption(allowOpenOption())
    .action((options: Options) => (options.record ? writeRecord : writeReport)(office, options));
};
