/** One round of questions: its dates and state, its forms, and the modules that it asks about. */
import { moduleWindow, questionsFor } from '../../../domain/offering';
import { paths } from '../../../domain/paths';
import type { Questionnaire } from '../../../domain/questionnaire';
import { periodOf } from '../../../domain/surveyId';
import { readSurveyInfo, type SurveyInfo } from '../../../domain/surveyInfo';
import type { SurveyWindow } from '../../../domain/surveyWindow';
import type { Context } from './context';
import { readModuleDetails, type ModuleDetails } from './modules';
import { questionnaireOf } from './questionnaire';
import { readState, type SurveyState } from './state';
import { readTeaching, type ModuleTeaching } from './teaching';

/** A module in a survey. */
export interface Offering extends ModuleTeaching, ModuleDetails {
  /** Its own dates, and the survey's where it has none. */
  window: SurveyWindow;
}

export interface Survey extends SurveyInfo {
  /** Two levels of a path. It is the `label` of a context that works on this survey. */
  id: string;
  /** The label of the academic period that it belongs to. */
  period: string;
  window: SurveyWindow;
  /** The common questions and those of every form, in order. */
  questionnaire: Questionnaire;
  /** By module code. A module that only the enrolments name is not here: see `offeringOf`. */
  offerings: Map<string, Offering>;
  state: SurveyState;
}

/** A module of which nothing is stored has the common questions, the survey's dates and no lecturer. */
const plainOffering = (code: string, window: SurveyWindow): Offering => ({
  code,
  department: '',
  headEmail: '',
  lecturers: [],
  forms: [],
  dates: { start: '', closed: '' },
  sameAs: '',
  faculty: '',
  deanEmail: '',
  window,
});

/** It reads no answer. */
export async function readSurvey(context: Context): Promise<Survey> {
  const { database, label, settings, onWarning } = context;
  const [state, questionnaire, teaching, details, info] = await Promise.all([
    readState(context),
    questionnaireOf(context, onWarning),
    readTeaching(database, label),
    readModuleDetails(database, label),
    database.read(paths.surveyInfo(label)).then(readSurveyInfo),
  ]);
  const offering = (code: string): Offering => ({
    ...plainOffering(code, moduleWindow(state.window, details.get(code)?.dates, settings)),
    ...teaching.get(code),
    ...details.get(code),
  });
  const codes = [...teaching.keys(), ...details.keys()];
  const offerings = new Map(codes.map((code) => [code, offering(code)]));
  const { window } = state;
  return { ...info, id: label, period: periodOf(label), window, questionnaire, offerings, state };
}

export const offeringOf = ({ offerings, window }: Survey, code: string): Offering =>
  offerings.get(code) ?? plainOffering(code, window);

/** What one module asks. */
export const askedIn = ({ questionnaire }: Survey, { forms }: Offering): Questionnaire => ({
  ...questionnaire,
  questions: questionsFor(questionnaire.questions, forms),
});
