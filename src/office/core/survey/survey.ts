/** One round of questions: its dates and state, its forms, and the modules that it asks about. */
import type { Questionnaire } from '../../../domain/questionnaire';
import type { SurveyWindow } from '../../../domain/surveyWindow';
import type { Context } from './context';
import { periodOf } from './labels';
import { questionnaireOf } from './questionnaire';
import { readState, type SurveyState } from './state';
import { readTeaching, type ModuleTeaching } from './teaching';

/** Typed questions in order, under their sections. `QUESTION_TYPES` says what each type takes. */
export type Form = Questionnaire;

/** A module in a survey. */
export interface Offering extends ModuleTeaching {
  forms: Form[];
  window: SurveyWindow;
}

export interface Survey {
  /** Two levels of a path. It is the `label` of a context that works on this survey. */
  id: string;
  /** The label of the academic period that it belongs to. */
  period: string;
  window: SurveyWindow;
  forms: Form[];
  /** By module code. A module that only the enrolments name is not here: see `offeringOf`. */
  offerings: Map<string, Offering>;
  state: SurveyState;
}

/** It reads no answer. */
export async function readSurvey(context: Context): Promise<Survey> {
  const { database, label, onWarning } = context;
  const [state, form, teaching] = await Promise.all([
    readState(context),
    questionnaireOf(context, onWarning),
    readTeaching(database, label),
  ]);
  const common = { window: state.window, forms: [form] };
  const offerings = new Map(
    [...teaching].map(([code, module]) => [code, { ...module, ...common }]),
  );
  return { id: label, period: periodOf(label), ...common, offerings, state };
}

/** A module of which nothing more is stored has the survey's forms and dates, and no lecturer. */
export const offeringOf = ({ offerings, forms, window }: Survey, code: string): Offering =>
  offerings.get(code) ?? { code, department: '', headEmail: '', lecturers: [], forms, window };

/** All that a survey, or one offering, asks. */
export const askedIn = ({ forms }: Survey | Offering): Form => ({
  questions: forms.flatMap(({ questions }) => questions),
  sections: forms.flatMap(({ sections }) => sections),
});
