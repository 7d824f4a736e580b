import { Option } from 'commander';
import type { AddCommand, Office } from '../office';
import { audienceOf, everyAudience, type Audience, type Choice } from '../../core/results/audience';
import { loadEarlier } from '../../core/release/earlier';
import { noteFiles } from '../../core/release/files';
import { releaseMaker } from '../../core/report/prepare';
import { withContext } from '../context';
import { checkReports, filesIn, saveReports } from '../reportFolder';
import { allowOpenOption, departmentOption, lecturerOption, resultsFor } from '../results';
import { checkOutput, HTML, saveOutput } from '../saveOutput';

interface Options extends Choice {
  out: string;
  all?: true;
  allowOpen?: true;
}

async function writeReport(office: Office, { out, all, allowOpen, ...choice }: Options) {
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
    const render = (reader: Audience) => partsOfReport(releaseFor(reader));
    await noteFiles(context, outgoing, audiences);
    if (!all) return saveOutput(office, out, render(audience), audience.modules);
    return saveReports(office, out, audiences, render);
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
    .addOption(allowOpenOption())
    .action((options: Options) => writeReport(office, options));
};
