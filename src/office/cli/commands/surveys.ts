import { InvalidArgumentError } from 'commander';
import { isSurveyName, periodOf } from '../../../domain/surveyId';
import { addSurvey, type NewSurvey } from '../../core/setup/addSurvey';
import type { Context } from '../../core/survey/context';
import { surveysOf, type ListedSurvey } from '../../core/survey/labels';
import { describeUnfinishedWork, readState, type SurveyState } from '../../core/survey/state';
import { describeTiming } from '../../core/survey/window';
import { withContext, withSetupContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';
import { flagsFor } from '../wording';

export function surveyName(typed: string): string {
  const name = typed.toLowerCase();
  if (isSurveyName(name)) return name;
  throw new InvalidArgumentError('Use up to 30 letters, digits and hyphens, as in midterm.');
}

const heading = ({ name, title, formative }: ListedSurvey) =>
  name ? `${title} (--survey ${name})${formative ? ', formative' : ''}` : 'The main survey';

const describeState = (context: Context, state: SurveyState) =>
  [
    describeTiming(context, state),
    state.lacksQuestions && 'It has no questions yet.',
    state.publication === 'published' && 'It has published results.',
    state.stage === 'closed' && 'It is archived.',
    ...describeUnfinishedWork(context, state),
  ].filter((line) => line !== false);

async function list({ print }: Terminal, given: Context): Promise<void> {
  for (const survey of await surveysOf(given.database, periodOf(given.label))) {
    const context = { ...given, label: survey.id };
    print([heading(survey), ...describeState(context, await readState(context))].join('\n  '));
  }
}

async function add({ print, note }: Terminal, context: Context, survey: NewSurvey): Promise<void> {
  const { id, isNew, summary } = await addSurvey(context, survey);
  print(summary);
  if (isNew) note(`Now import its questions and then set its dates, each with ${flagsFor(id)}.`);
}

export const addSurveys: AddCommand = (parent, office) => {
  const surveys = parent
    .command('surveys')
    .description("list the period's surveys, or add one")
    .action(() => withContext(office, (context) => list(office.terminal, context)));
  surveys
    .command('add')
    .description("add a survey with the period's enrolments and teaching, or bring one up to date")
    .argument('<name>', 'such as midterm, for --survey', surveyName)
    .option('--title <text>', 'what students see; a new survey needs one')
    .option('--formative', 'its results go to its lecturers alone')
    .action((name: string, options: Omit<NewSurvey, 'name'>) =>
      withSetupContext(office, (context) => add(office.terminal, context, { ...options, name })),
    );
};
