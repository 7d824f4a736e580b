import { describeModule } from '../../core/setup/modules/describe';
import { readModulesFile } from '../../core/setup/modules/file';
import { applyModules, planModules, summarise } from '../../core/setup/modules/plan';
import type { TeachingOptions } from '../../core/setup/teaching/plan';
import { surveyInWords } from '../../text/words';
import { withSetupContext } from '../context';
import { readInputFile, withFileOptions, type FileOptions } from '../inputFile';
import type { AddCommand, Office } from '../office';

type Options = FileOptions & TeachingOptions;

async function importModules(office: Office, path: string, options: Options): Promise<void> {
  const { print, note } = office.terminal;
  const { dryRun, allowSimilarCodes } = options;
  const file = await readModulesFile(await readInputFile(office, path, options), allowSimilarCodes);

  await withSetupContext(office, async (context) => {
    const plan = await planModules(context, file, options);
    if (!dryRun) await applyModules(context, plan);

    for (const { kind, code } of plan.differences) {
      const module = plan.after.get(code);
      if (dryRun ?? kind !== 'new')
        print(`${kind}: ${module ? describeModule(module, context.settings) : code}`);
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

export const addImportModules: AddCommand = (parent, office) => {
  withFileOptions(parent.command('modules'))
    .description('give modules their own forms and dates, and say which codes are one class')
    .argument(
      '<file>',
      'CSV or XLSX with Module code, and any of Forms, Opens, Closes, Same as, Faculty and Dean e-mail',
    )
    .option('--prune', 'remove these details from the modules that the file does not have')
    .option('--allow-similar-codes', 'take codes such as 0420 and 420 as different modules')
    .action((file: string, options: Options) => importModules(office, file, options));
};
