import { parseField } from '../../../domain/lecturer';
import { NOT_APPLICABLE, type Question } from '../../../domain/questionnaire';
import type { AnswerValue, ModuleRecord } from '../../../domain/record';
import type { Context } from '../survey/context';
import { answeredFields, wellFormed } from '../survey/records';
import { logged } from '../survey/log';
import { questionnaireOf } from '../survey/questionnaire';
import { readDecisions, type Decisions } from '../results/screening/decisions';
import { commentIdOf } from './comments';
import { findStudentData, isEmpty, type StudentPeriod } from './find';

const NOTE =
  'Also stored for each sign-in: its time as a number, and a random key that protects unsent answers on a device. Closed periods hold no names, so nothing in them can be traced to a student.';

function meaningOf(answer: AnswerValue | undefined, { settings }: Context): string | undefined {
  if (typeof answer !== 'number') return undefined;
  return answer === NOT_APPLICABLE ? 'Not applicable' : settings.scale[answer - 1];
}

function answersIn(context: Context, record: ModuleRecord, asked: Question[], made: Decisions) {
  return answeredFields(record).map((field) => {
    const { fieldname, lecturerKey } = parseField(field);
    return {
      field,
      question: asked.find((question) => question.fieldname === fieldname)?.description,
      lecturer: lecturerKey && record.taughtBy?.[lecturerKey],
      answer: record.answers[field],
      meaning: meaningOf(record.answers[field], context),
      screening: made.get(commentIdOf(record, field) ?? ''),
    };
  });
}

async function describePeriod(context: Context, { label, records, others }: StudentPeriod) {
  const { questions } = await questionnaireOf(context);
  const decisions = await readDecisions(context);
  return {
    period: label,
    modules: wellFormed(records).map((record) => ({
      code: record.modulecode,
      name: record.modulename,
      submitted: record.submitted,
      answers: answersIn(context, record, questions, decisions),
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
    found.periods.map((period) => describePeriod({ ...context, label: period.label }, period)),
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
