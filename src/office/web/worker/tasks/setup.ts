import { paths } from '../../../../domain/paths';
import { isAboutLecturer } from '../../../../domain/questionnaire';
import { childrenOf, ignoreSkipped } from '../../../../domain/values';
import { readClosing } from '../../../core/survey/closing';
import type { Context } from '../../../core/survey/context';
import { readWindow, wellFormed } from '../../../core/survey/records';
import { readLog } from '../../../core/survey/log';
import { sizeOf as sizeOfQuestionnaire } from '../../../core/setup/questions/questionnaire';
import { questionnaireOf, readOwn } from '../../../core/survey/questionnaire';
import { lecturersOf, readTeaching, sizeOf } from '../../../core/survey/teaching';
import { byCode } from '../../../text/words';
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

/** Only records have the modules' names, so the preview takes them from this many students. */
const SAMPLE_STUDENTS = 100;

/** The questionnaire, and each module or group of one whose students have the same lecturers. */
export async function readPreview(context: Context) {
  const { database, label } = context;
  const [questionnaire, teaching, students, dates] = await Promise.all([
    questionnaireOf(context, ignoreSkipped),
    readTeaching(database, label),
    database.list(paths.surveys(label), SAMPLE_STUDENTS),
    readWindow(context),
  ]);
  const records = wellFormed(students.flatMap(({ value }) => childrenOf(value)));
  const names = new Map(records.map(({ modulecode, modulename }) => [modulecode, modulename]));
  const codes = [...new Set([...names.keys(), ...teaching.keys()])].sort(byCode);
  const classes = codes.flatMap((code) => {
    const module = teaching.get(code);
    const groups = new Set(module?.lecturers.flatMap((lecturer) => lecturer.groups));
    return (groups.size > 0 ? [...groups].sort(byCode) : ['']).map((group) => ({
      code,
      name: names.get(code) ?? '',
      group,
      taughtBy: lecturersOf(module, [group]),
    }));
  });
  return { ...questionnaire, dates, classes };
}
