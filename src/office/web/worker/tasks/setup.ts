import { paths } from '../../../../domain/paths';
import { isAboutLecturer } from '../../../../domain/questionnaire';
import { nameOf } from '../../../../domain/surveyId';
import { readSurveyInfo } from '../../../../domain/surveyInfo';
import { ignoreSkipped } from '../../../../domain/values';
import type { Context } from '../../../core/survey/context';
import { sizeOf as sizeOfQuestionnaire } from '../../../core/setup/questions/questionnaire';
import { departsFrom, readOwn } from '../../../core/survey/questionnaire';
import { readTeaching, sizeOf } from '../../../core/survey/teaching';
import { whyNoResults } from '../../../core/release/imported/plan';
import { listSources } from '../../../core/setup/start';
import { readModuleDetails, type ModuleDetails } from '../../../core/survey/modules';
import { counted, formatNumber } from '../../../text/words';
import { readDates } from './dates';
import { readSurvey } from '../../../core/survey/survey';
import { whyNot } from '../../../core/survey/state';
import type { Action } from '../../../core/survey/actions';

function describeModules(modules: ModuleDetails[]): string {
  const counts = Object.entries({
    'with forms': modules.filter(({ forms }) => forms.length > 0),
    'with dates': modules.filter(({ dates }) => dates.start || dates.closed),
    'the same as another': modules.filter(({ sameAs }) => sameAs),
  }).flatMap(([words, { length }]) => (length > 0 ? `${formatNumber(length)} ${words}` : []));
  return [counted(modules.length, 'module'), counts.join(', ')].filter(Boolean).join(': ');
}

/** The surveys whose questions this one can take, the likeliest first. */
async function readSources(context: Context) {
  const titleOf = async (id: string) =>
    nameOf(id) && readSurveyInfo(await context.database.read(paths.surveyInfo(id))).title;
  const ids = await listSources(context);
  return Promise.all(ids.map(async (id) => ({ id, title: await titleOf(id) })));
}

export const takesResults = async (context: Context) => (await whyNoResults(context)) === null;

/** What the survey has. It reads no record. Null once its closing has begun. */
export async function readChecklist(context: Context) {
  const { database, label } = context;
  const [survey, own, students, dates, teaching, modules, sources] = await Promise.all([
    readSurvey(context),
    readOwn(database, label, ignoreSkipped),
    database.keys(paths.surveys(label)),
    readDates(context),
    readTeaching(database, label),
    readModuleDetails(database, label),
    readSources(context),
  ]);
  const { state } = survey;
  if (whyNot(context, state, 'importEnrolments')) return null;
  const form = survey.questionnaire;
  const forms = new Set(form.questions.flatMap((question) => question.forms ?? []));
  const asked = new Set([...modules.values()].flatMap((module) => module.forms));
  const last = own || nameOf(label) ? undefined : sources.find(({ id }) => !nameOf(id))?.id;
  const isUnfinished = (...actions: Action[]) =>
    state.unfinished.some(({ action }) => actions.includes(action));
  return {
    questions: form.questions.length > 0 ? sizeOfQuestionnaire(form) : null,
    hasOwnQuestions: own !== null,
    sources,
    /** The last period, if this one would ask other questions without anyone having chosen that. */
    differsFrom:
      last && form.questions.length > 0 && (await departsFrom(context, last, form)) ? last : null,
    asksAboutLecturers: form.questions.some(isAboutLecturer),
    students: students.length,
    teaching: teaching.size > 0 ? sizeOf(teaching) : null,
    modules: modules.size > 0 ? describeModules([...modules.values()]) : null,
    /** The forms that no module asks. */
    idleForms: [...forms].filter((name) => !asked.has(name)),
    timing: state,
    dates,
    unfinished: {
      enrolments: isUnfinished('importEnrolments', 'restore'),
      teaching: isUnfinished('importTeaching'),
      modules: isUnfinished('importModules'),
      survey: isUnfinished('addSurvey'),
    },
  };
}
