import { applyResults } from '../../core/release/imported/apply';
import { planResults, type ResultsOptions } from '../../core/release/imported/plan';
import { surveyInWords } from '../../text/words';
import { withContext } from '../context';
import { readInputFile, withFileOptions, type FileOptions } from '../inputFile';
import type { AddCommand, Office } from '../office';

type Options = FileOptions & ResultsOptions;

async function importResults(office: Office, path: string, options: Options): Promise<void> {
  const { print, note } = office.terminal;
  if (!office.period()) {
    throw new Error('Name the period that the results are of, as in --period AY2020/Semester1.');
  }
  const file = await readInputFile(office, path, options);
  await withContext(office, async (context) => {
    const plan = await planResults(context, file, options);
    if (!options.dryRun) await applyResults(context, plan);

    const survey = surveyInWords(context.label);
    for (const warning of plan.warnings) note(warning);
    print(plan.summary);
    print(
      options.dryRun
        ? `Dry run for ${survey}: nothing was written.`
        : `Imported into ${survey}. It is closed, and later reports compare with it.`,
    );
  });
}

export const addImportResults: AddCommand = (parent, office) => {
  withFileOptions(parent.command('results'))
    .description("store an earlier period's ratings from another system, and close that period")
    .argument(
      '<file>',
      'CSV or XLSX in the layout of "export responses", with or without --by lecturer',
    )
    .option('--replace', 'drop the results that were imported into the period before')
    .option('--allow-similar-codes', 'take codes such as 0420 and 420 as different modules')
    .action((file: string, options: Options) => importResults(office, file, options));
};
