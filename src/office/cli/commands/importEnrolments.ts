import { applyEnrolments } from '../../core/setup/enrolments/apply';
import { readEnrolments } from '../../core/setup/enrolments/file';
import { planEnrolments, type Plan } from '../../core/setup/enrolments/plan';
import type { PlanOptions } from '../../core/setup/enrolments/stored';
import { describeStayed, nameOf, summarise } from '../../core/setup/enrolments/summary';
import { tidy, surveyInWords } from '../../text/words';
import { saveBackupFile, type BackupOptions } from '../backupFile';
import { withSetupContext } from '../context';
import { readInputFile, withFileOptions, type FileOptions } from '../inputFile';
import type { AddCommand, Office } from '../office';

type Options = FileOptions & PlanOptions & BackupOptions;

const describe = (plan: Plan, { dryRun }: Options): string[] =>
  plan.differences
    .filter(({ kind }) => dryRun ?? kind === 'absent')
    .map(({ kind, student, code, answered }) =>
      [`${nameOf(kind, plan)}:`, student, code, ...(answered ? ['(has answers)'] : [])].join(' '),
    );

async function importEnrolments(office: Office, file: string, options: Options): Promise<void> {
  const { terminal } = office;
  const settings = await office.settings();
  const input = await readInputFile(office, file, options);
  const enrolments = await readEnrolments(input, settings, options);

  const { plan, label, stayed } = await withSetupContext(office, async (context) => {
    const plan = await planEnrolments(context, input.name, enrolments, options);
    const save = saveBackupFile(office, options);
    const stayed = options.dryRun ? [] : await applyEnrolments(context, plan, save);
    for (const warning of plan.warnings) terminal.note(warning);
    return { plan, label: context.label, stayed };
  });

  terminal.print([...describe(plan, options), `${summarise(plan)}.`].join('\n'));
  if (stayed.length > 0) terminal.print(describeStayed(stayed));
  if (!options.prune && plan.differences.some(({ kind }) => kind === 'absent')) {
    terminal.print(
      'Those not in the file are kept. --prune removes them, after saving their answers.',
    );
  }
  terminal.print(
    options.dryRun
      ? `Dry run for ${surveyInWords(label)}: nothing was written.`
      : `Imported into ${surveyInWords(label)}.`,
  );
}

export const addImportEnrolments: AddCommand = (parent, office) => {
  withFileOptions(parent.command('enrolments'))
    .description('create survey records and the roster, keeping every answer')
    .argument('<file>', 'CSV or XLSX with the columns E-mail, Module code and Module name')
    .option('--prune', 'remove enrolments that the file does not have, after saving their answers')
    .option('--backup <file>', 'a new file for those answers (default: removed-<date>-<id>.json)')
    .option('--yes', 'remove answers without asking')
    .option('--module <code>', 'the module of a list that has only addresses', tidy)
    .option('--name <name>', "that module's name", tidy)
    .option('--allow-similar-codes', 'take codes such as 0420 and 420 as different modules')
    .action((file: string, options: Options) => importEnrolments(office, file, options));
};
