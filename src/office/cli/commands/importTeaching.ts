import { readTeachingFile } from '../../core/setup/teaching/file';
import {
  applyTeaching,
  planTeaching,
  summarise,
  type TeachingOptions,
} from '../../core/setup/teaching/plan';
import { surveyInWords } from '../../text/words';
import { withSetupContext } from '../context';
import { readInputFile, withFileOptions, type FileOptions } from '../inputFile';
import type { AddCommand, Office } from '../office';

type Options = FileOptions & TeachingOptions;

async function importTeaching(office: Office, path: string, options: Options): Promise<void> {
  const { print, note } = office.terminal;
  const { dryRun, allowSimilarCodes } = options;
  const file = await readTeachingFile(
    await readInputFile(office, path, options),
    allowSimilarCodes,
  );

  await withSetupContext(office, async (context) => {
    const plan = await planTeaching(context, file, options);
    if (!dryRun) await applyTeaching(context, plan);

    for (const { kind, code } of plan.differences) {
      if (dryRun ?? kind !== 'new') print(`${kind}: ${code}`);
    }
    for (const warning of plan.warnings) note(warning);
    print(summarise(plan));
    print(
      dryRun
        ? `Dry run for ${surveyInWords(context.label)}: nothing was written.`
        : `Imported into ${surveyInWords(context.label)}.`,
    );
  });
}

export const addImportTeaching: AddCommand = (parent, office) => {
  withFileOptions(parent.command('teaching'))
    .description('say who teaches each module, keeping every answer')
    .argument(
      '<file>',
      'CSV or XLSX with the columns Module code, Lecturer e-mail and Lecturer name',
    )
    .option('--prune', 'remove the lecturers of modules that the file does not have')
    .option('--allow-similar-codes', 'take codes such as 0420 and 420 as different modules')
    .action((file: string, options: Options) => importTeaching(office, file, options));
};
