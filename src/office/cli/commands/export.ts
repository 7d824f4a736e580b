import { Argument, Option } from 'commander';
import type { AddCommand, Office } from '../office';
import { noteFiles } from '../../core/release/files';
import { audienceOf, type Choice } from '../../core/results/audience';
import { EXPORT_BY, EXPORT_KINDS, exportFor, type ExportBy } from '../../core/results/csv';
import type { ExportKind } from '../../core/results/lines';
import { withContext } from '../context';
import { allowOpenOption, departmentOption, lecturerOption, resultsFor } from '../results';
import { checkOutput, CSV, saveOutput } from '../saveOutput';

interface Options extends Choice {
  out: string;
  by?: ExportBy;
  allowOpen?: true;
}

async function writeExport(office: Office, kind: ExportKind, options: Options) {
  const { out, by, allowOpen, ...choice } = options;
  await checkOutput(office, out, CSV);
  await withContext(office, async (context) => {
    const outgoing = await resultsFor(office.terminal, context, allowOpen ?? false);
    const audience = audienceOf(outgoing.results, choice);
    const { csv, modules } = exportFor(kind, outgoing.results, audience, by);
    await noteFiles(context, outgoing, [audience]);
    await saveOutput(office, out, csv, modules);
  });
}

export const addExport: AddCommand = (parent, office) => {
  parent
    .command('export')
    .description('write the submitted results as CSV')
    .addArgument(new Argument('<kind>', 'what to write').choices(EXPORT_KINDS))
    .requiredOption('--out <file>', 'the CSV file to write')
    .addOption(
      new Option('--by <what>', 'rows for each lecturer of a module, or each department').choices(
        EXPORT_BY,
      ),
    )
    .addOption(departmentOption())
    .addOption(lecturerOption())
    .addOption(allowOpenOption())
    .action((kind: ExportKind, options: Options) => writeExport(office, kind, options));
};
