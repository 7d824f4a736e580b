import { Option } from 'commander';
import type { AddCommand, Office } from '../office';
import { audienceOf, everyAudience, type Choice } from '../../core/results/audience';
import { loadEarlier } from '../../core/release/earlier';
import { withContext } from '../context';
import { filesIn, saveReports } from '../reportFolder';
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
    const results = await resultsFor(office.terminal, context, allowOpen ?? false);
    const audience = audienceOf(results, choice);
    // Loaded here, so that the other commands start without React.
    const { reportRenderer } = await import('../../core/report/page');
    const render = reportRenderer(results, await loadEarlier(context, results));
    if (!all) return saveOutput(office, out, render(audience), audience.modules);
    return saveReports(office, out, everyAudience(results), render);
  });
}

export const addReport: AddCommand = (parent, office) => {
  const others = ['department', 'lecturer'];
  parent
    .command('report')
    .description('write the submitted results as printable HTML')
    .requiredOption('--out <file>', 'the HTML file to write, or with --all the folder')
    .addOption(
      new Option('--module <codes...>', "only these modules, beside the college's means").conflicts(
        others,
      ),
    )
    .addOption(departmentOption())
    .addOption(lecturerOption())
    .addOption(
      new Option('--all', 'a report for the college, each department and each lecturer').conflicts([
        'module',
        ...others,
      ]),
    )
    .addOption(allowOpenOption())
    .action((options: Options) => writeReport(office, options));
};
