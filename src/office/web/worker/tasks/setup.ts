import { paths } from '../../../../domain/paths';
import { isAboutLecturer } from '../../../../domain/questionnaire';
import { ignoreSkipped } from '../../../../domain/values';
import { readClosing } from '../../../core/survey/closing';
import type { Context } from '../../../core/survey/context';
import { readLog } from '../../../core/survey/log';
import { sizeOf as sizeOfQuestionnaire } from '../../../core/setup/questions/questionnaire';
import { questionnaireOf, readOwn } from '../../../core/survey/questionnaire';
import { readTeaching, sizeOf } from '../../../core/survey/teaching';
import { readDates } from './dates';

/** What the period has. It reads no record. Null once its closing has begun. */
export async function readChecklist(context: Context) {
  if (await readClosing(context)) return null;
  const { database, label, onWarning } = context;
  const [questionnaire, own, students, teaching, dates, log] = await Promise.all([
    questionnaireOf(context, onWarning),
    readOwn(database, label, ignoreSkipped),
    database.keys(paths.surveys(label)),
    readTeaching(database, label),
    readDates(context),
    readLog(context),
  ]);
  const { questions } = questionnaire;
  const isUnfinished = (entry: RegExp) =>
    log.find(({ change }) => entry.test(change))?.finished === false;
  return {
    questions: questions.length > 0 ? sizeOfQuestionnaire(questionnaire) : null,
    hasOwnQuestions: own !== null,
    asksAboutLecturers: questions.some(isAboutLecturer),
    students: students.length,
    teaching: teaching.size > 0 ? sizeOf(teaching) : null,
    dates,
    unfinished: {
      enrolments: isUnfinished(/^Imported \S+ enrolment/),
      teaching: isUnfinished(/^Imported \S+ lecturer/),
    },
  };
}
