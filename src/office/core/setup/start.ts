/** Starts a survey from another's questions, and from the forms that its modules had. */
import { paths } from '../../../domain/paths';
import type { Questionnaire } from '../../../domain/questionnaire';
import { nameOf, periodOf } from '../../../domain/surveyId';
import type { Message } from '../../text/message';
import { counted, surveyInWords } from '../../text/words';
import { fingerprintOf } from '../database/fingerprint';
import type { Context } from '../survey/context';
import { bySurvey, labelsWith } from '../survey/labels';
import { questionnaireOf } from '../survey/questionnaire';
import { planAssignments } from './inStep';
import { asFile } from './modules/merge';
import { applyModules, planModules, type ModulesPlan } from './modules/plan';
import { applyQuestions } from './questions/apply';
import { planQuestions, type QuestionPlan } from './questions/plan';
import { readModuleDetails } from '../survey/modules';
import { readOffered } from './teaching/assign';

export interface StartPlan {
  questionnaire: Questionnaire;
  questions: QuestionPlan;
  /** Null if no module had a form. */
  modules: ModulesPlan | null;
  warnings: Message[];
}

/**
 * The other surveys that have questions of their own, up to this one's period. The likeliest is
 * first: the latest of the same name, as last semester's mid-term is for this one's.
 */
export async function listSources({ database, label }: Context): Promise<string[]> {
  const all = await labelsWith(database, paths.questionnaire);
  const isNamesake = (id: string) => Number(nameOf(id) === nameOf(label));
  return all
    .filter((id) => id !== label && bySurvey(periodOf(id), periodOf(label)) <= 0)
    .toReversed()
    .sort((a, b) => isNamesake(b) - isNamesake(a));
}

async function questionsOf(source: Context): Promise<Questionnaire> {
  const { database, label } = source;
  // A period that never had a survey would be given today's shared questions.
  const traces = await Promise.all(
    [paths.questionnaire, paths.period].map((pathOf) => database.keys(pathOf(label))),
  );
  const questionnaire = traces.flat().length > 0 && (await questionnaireOf(source));
  if (questionnaire && questionnaire.questions.length > 0) return questionnaire;
  throw new Error(`${surveyInWords(label)} has no questions to start from.`);
}

/** A module keeps any forms that it has been given here. Dates and cross-listings do not last. */
async function planForms(context: Context, from: string, { questions }: Questionnaire) {
  const earlier = [...(await readModuleDetails(context.database, from)).values()].filter(
    ({ forms }) => forms.length > 0,
  );
  if (earlier.length === 0) return null;
  const offered = await readOffered(context);
  const { codes } = await planAssignments(context, offered);
  const given = earlier.filter(({ code }) => {
    const { forms = [], sameAs = '' } = offered.modules.get(code) ?? {};
    return (codes.size === 0 || codes.has(code)) && forms.length === 0 && !sameAs;
  });
  const plan = await planModules(context, asFile(given, ['forms']), {}, questions);
  // A second run has fewer modules left to give, and must still finish one that was cut off.
  return { ...plan, identity: { source: fingerprintOf(from) } };
}

export async function planStart(
  context: Context,
  from: string,
  corrected?: string[],
): Promise<StartPlan> {
  if (from === context.label) throw new Error(`${surveyInWords(from)} cannot start from itself.`);
  const questionnaire = await questionsOf({ ...context, label: from });
  // The questions' plan gives the warnings that hold for any import.
  const modules = await planForms({ ...context, onWarning: () => undefined }, from, questionnaire);
  const questions = await planQuestions(context, questionnaire, corrected, modules?.after);
  return { questionnaire, questions, modules, warnings: questions.warnings };
}

export const describeForms = ({ differences }: ModulesPlan): string =>
  `The same forms as before for ${counted(differences.length, 'module')}.`;

/** Gives what to tell the officer. */
export async function applyStart(context: Context, { questions, modules }: StartPlan) {
  await applyQuestions(context, questions);
  if (modules) await applyModules(context, modules);
  return [`Imported ${questions.size}.`, ...(modules ? [describeForms(modules)] : [])];
}
