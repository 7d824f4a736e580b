import { paths } from '../../../../domain/paths';
import { isAboutLecturer } from '../../../../domain/questionnaire';
import { ignoreSkipped } from '../../../../domain/values';
import type { Context } from '../../../core/survey/context';
import { sizeOf as sizeOfQuestionnaire } from '../../../core/setup/questions/questionnaire';
import { readOwn } from '../../../core/survey/questionnaire';
import { sizeOf } from '../../../core/survey/teaching';
import { readDates } from './dates';
import { readSurvey } from '../../../core/survey/survey';
import { whyNot } from '../../../core/survey/state';
import type { Action } from '../../../core/survey/actions';

/** What the survey has. It reads no record. Null once its closing has begun. */
export async function readChecklist(context: Context) {
  const { database, label } = context;
  const [survey, own, students, dates] = await Promise.all([
    readSurvey(context),
    readOwn(database, label, ignoreSkipped),
    database.keys(paths.surveys(label)),
    readDates(context),
  ]);
  const { offerings, state } = survey;
  if (whyNot(context, state, 'importEnrolments')) return null;
  const form = survey.questionnaire;
  const isUnfinished = (...actions: Action[]) =>
    state.unfinished.some(({ action }) => actions.includes(action));
  return {
    questions: form.questions.length > 0 ? sizeOfQuestionnaire(form) : null,
    hasOwnQuestions: own !== null,
    asksAboutLecturers: form.questions.some(isAboutLecturer),
    students: students.length,
    teaching: offerings.size > 0 ? sizeOf(offerings) : null,
    dates,
    unfinished: {
      enrolments: isUnfinished('importEnrolments', 'restore'),
      teaching: isUnfinished('importTeaching'),
    },
  };
}
