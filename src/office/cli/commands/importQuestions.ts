import { readQuestionFile } from '../../core/setup/questions/file';
import { applyQuestions } from '../../core/setup/questions/apply';
import { planQuestions } from '../../core/setup/questions/plan';
import { describeChange } from '../../core/setup/questions/questionnaire';
import { withSetupContext } from '../context';
import { addText, readInputFile, withFileOptions, type FileOptions } from '../inputFile';
import type { AddCommand, Office } from '../office';

type Options = FileOptions & { correct?: string[] };

async function importQuestions(office: Office, file: string, options: Options): Promise<void> {
  const { print, note } = office.terminal;
  const { dryRun } = options;
  const next = await readQuestionFile(await readInputFile(office, file, options));

  await withSetupContext(office, async (context) => {
    const { label } = context;
    const plan = await planQuestions(context, next, options.correct);
    if (!dryRun) await applyQuestions(context, plan);

    for (const difference of plan.differences) print(describeChange(difference));
    for (const past of plan.preserved) print(`${past} keeps the outgoing wording for its results.`);
    print(
      dryRun
        ? `Dry run for ${label}, ${plan.size}: nothing was written.`
        : `Imported ${plan.size} into ${label}.`,
    );
    for (const warning of plan.warnings) note(warning);
  });
}

export const addImportQuestions: AddCommand = (parent, office) => {
  withFileOptions(parent.command('questions'))
    .description("set a period's questions and sections; answered ones cannot change")
    .argument('<file>', 'CSV or XLSX with the columns Section and Statement')
    .option(
      '--correct <fieldname>',
      'allow a typing error in an answered question to be corrected (repeatable)',
      addText,
    )
    .action((file: string, options: Options) => importQuestions(office, file, options));
};
