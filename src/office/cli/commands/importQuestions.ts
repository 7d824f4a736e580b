import { InvalidArgumentError } from 'commander';
import { isSurveyId, periodOf, surveyIdOf } from '../../../domain/surveyId';
import { describeModule } from '../../core/setup/modules/describe';
import { readQuestionFile } from '../../core/setup/questions/file';
import { applyQuestions } from '../../core/setup/questions/apply';
import { planQuestions, type QuestionPlan } from '../../core/setup/questions/plan';
import { describeChange } from '../../core/setup/questions/questionnaire';
import { applyStart, describeForms, planStart } from '../../core/setup/start';
import { surveyInWords } from '../../text/words';
import { withSetupContext } from '../context';
import { addText, readInputFile, withFileOptions, type FileOptions } from '../inputFile';
import type { AddCommand, Office } from '../office';

type Options = FileOptions & { correct?: string[]; from?: string; fromSurvey?: string };

function report({ terminal }: Office, label: string, plan: QuestionPlan, { dryRun }: Options) {
  const { print, note } = terminal;
  for (const difference of plan.differences) print(describeChange(difference));
  for (const line of plan.translations) print(line);
  for (const past of plan.preserved) print(`${past} keeps the outgoing wording for its results.`);
  print(
    dryRun
      ? `Dry run for ${surveyInWords(label)}, ${plan.size}: nothing was written.`
      : `Imported ${plan.size} into ${surveyInWords(label)}.`,
  );
  for (const warning of plan.warnings) note(warning);
}

async function importFile(office: Office, file: string, options: Options): Promise<void> {
  const next = await readQuestionFile(await readInputFile(office, file, options));
  await withSetupContext(office, async (context) => {
    const plan = await planQuestions(context, next, options.correct);
    if (!options.dryRun) await applyQuestions(context, plan);
    report(office, context.label, plan, options);
  });
}

const startFrom = (office: Office, options: Options): Promise<void> =>
  withSetupContext(office, async (context) => {
    const { from = context.label, fromSurvey } = options;
    const source = fromSurvey ? surveyIdOf(periodOf(from), fromSurvey.toLowerCase()) : from;
    if (!isSurveyId(source)) throw new Error(`"${fromSurvey}" is not the name of a survey.`);
    const { modules, ...plan } = await planStart(context, source, options.correct);
    if (!options.dryRun) await applyStart(context, { modules, ...plan });
    report(office, context.label, plan.questions, options);
    if (!modules) return;
    const { print } = office.terminal;
    print(describeForms(modules));
    for (const { code } of modules.differences) {
      const module = modules.after.get(code);
      if (module) print(describeModule(module, context.settings));
    }
  });

function importQuestions(office: Office, file: string | undefined, options: Options) {
  const isCopy = (options.from ?? options.fromSurvey) !== undefined;
  if (isCopy === (file !== undefined)) throw new Error('Give either a file or --from.');
  return file === undefined ? startFrom(office, options) : importFile(office, file, options);
}

function periodOption(label: string): string {
  if (isSurveyId(label)) return label;
  throw new InvalidArgumentError('Write it as AY2026/Semester1.');
}

export const addImportQuestions: AddCommand = (parent, office) => {
  withFileOptions(parent.command('questions'))
    .description("set a period's questions and sections; answered ones cannot change")
    .argument('[file]', 'CSV or XLSX with the columns Section and Statement')
    .option(
      '--from <label>',
      "in place of a file, take that period's questions and forms",
      periodOption,
    )
    .option('--from-survey <name>', 'take those of this survey, not of the main one')
    .option(
      '--correct <fieldname>',
      'allow a typing error in an answered question to be corrected (repeatable)',
      addText,
    )
    .action((file: string | undefined, options: Options) => importQuestions(office, file, options));
};
