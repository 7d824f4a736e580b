import { parseField } from '../../../domain/lecturer';
import { paths } from '../../../domain/paths';
import { NOT_APPLICABLE, type Question } from '../../../domain/questionnaire';
import { optionsOf } from '../../../domain/questionTypes';
import type { AnswerValue, ModuleRecord } from '../../../domain/record';
import { nameOf, periodOf } from '../../../domain/surveyId';
import { readSurveyInfo } from '../../../domain/surveyInfo';
import type { Context } from '../survey/context';
import { answeredFields, wellFormed } from '../survey/records';
import { logged } from '../survey/log';
import { classesIn, readModuleDetails } from '../survey/modules';
import { questionnaireOf } from '../survey/questionnaire';
import { readDecisions } from '../results/screening/decisions';
import { commentIdOf } from './comments';
import { findStudentData, isEmpty, type StudentPeriod } from './find';

const NOTE =
  'Also stored for each sign-in: its time as a number, and a random key that protects unsent answers on a device. Closed periods hold no names, so nothing in them can be traced to a student.';

/** The label of the option that was chosen. Nothing tells it once the question has gone. */
function meaningOf({ settings }: Context, answer?: AnswerValue, question?: Question) {
  if (answer === NOT_APPLICABLE) return question?.notApplicableLabel ?? 'Not applicable';
  if (typeof answer !== 'number' || !question) return undefined;
  return optionsOf(question, settings.scale)[answer - 1];
}

async function describeSurvey(context: Context, { label, records, others }: StudentPeriod) {
  const { database } = context;
  const [{ questions }, decisions, details, { title }] = await Promise.all([
    questionnaireOf(context),
    readDecisions(context),
    readModuleDetails(database, label),
    database.read(paths.surveyInfo(label)).then(readSurveyInfo),
  ]);
  const classes = classesIn(details);
  // A comment in a cross-listed class may have been decided under any of its codes.
  const decisionOn = (record: ModuleRecord, field: string) =>
    (classes.get(record.modulecode) ?? [record.modulecode])
      .map((modulecode) => decisions.get(commentIdOf({ ...record, modulecode }, field) ?? ''))
      .find(Boolean);
  const answersIn = (record: ModuleRecord) =>
    answeredFields(record).map((field) => {
      const { fieldname, lecturerKey } = parseField(field);
      const question = questions.find((each) => each.fieldname === fieldname);
      return {
        field,
        question: question?.description,
        lecturer: lecturerKey && record.taughtBy?.[lecturerKey],
        answer: record.answers[field],
        meaning: meaningOf(context, record.answers[field], question),
        screening: decisionOn(record, field),
      };
    });
  return {
    period: periodOf(label),
    ...(nameOf(label) && { survey: nameOf(label), title }),
    modules: wellFormed(records).map((record) => ({
      code: record.modulecode,
      name: record.modulename,
      submitted: record.submitted,
      answers: answersIn(record),
    })),
    asStored: {
      records: Object.fromEntries(records.map(({ key, value }) => [key, value])),
      ...Object.fromEntries(others.map(({ path, value }) => [path, value])),
    },
  };
}

/** JSON with each answer beside its question's wording, and then every value as it is stored. */
export async function exportStudent(context: Context, typed: string): Promise<string> {
  const found = await findStudentData(context, typed);
  const { email, signIns } = found;
  if (isEmpty(found)) throw new Error(`Nothing is stored about ${email}.`);
  const periods = await Promise.all(
    found.periods.map((period) => describeSurvey({ ...context, label: period.label }, period)),
  );
  const data = {
    format: 'module-survey-student-1',
    email,
    exportedAt: new Date(context.now).toISOString(),
    note: NOTE,
    signIns: signIns.map(({ key, value }) => ({ uid: key, asStored: value })),
    periods,
  };
  // The log shows who has seen a student's named answers.
  return logged(context, "Exported one student's data", () =>
    Promise.resolve(`${JSON.stringify(data, null, 2)}\n`),
  );
}
