import type { ModuleRecord } from '../../../domain/record';
import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { fromRecordsOrArchive, type Archived } from '../survey/closing';
import { readArchive } from '../release/archive/stored';
import type { Context } from '../survey/context';
import { asCounted } from '../survey/lastSubmission';
import {
  answeredFields,
  eachStudent,
  isBegun,
  readRoster,
  readWindow,
  wellFormed,
} from '../survey/records';
import { readExtensions, type Extension } from '../survey/extensions';
import { questionnaireOf } from '../survey/questionnaire';
import { isPublished } from '../results/results';
import { Tally, type Participation } from '../results/tally';
import { ownerOfUnbound, readSignIns } from '../survey/roster';

export interface ModuleStatus extends Participation {
  code: string;
  name: string;
  /** It has too few responses for its results to be shown. */
  withheld: boolean;
  /** The day of each submission, as its student's device wrote it. */
  submittedOn: string[];
}

export interface Status {
  window: SurveyWindow;
  hasQuestions: boolean;
  modules: ModuleStatus[];
  students: number;
  /** The user keys of students who have a module left to submit. */
  pending: string[];
  /** Those of them who have answered nothing. */
  notBegun: string[];
  /** Those who still have more time than the others. */
  extensions: Extension[];
}

/** A blank submission raises the response rate, but does not count towards the threshold. */
const submissionOf = (record: ModuleRecord) => ({
  day: record.updateddate.replace(/,.*/s, ''),
  isBlank: answeredFields(record).length === 0,
});

async function statusOfRecords(context: Context): Promise<Status> {
  const { settings, onWarning } = context;
  const window = await readWindow(context);
  const { questions } = await questionnaireOf(context, onWarning);
  const tally = new Tally((record) => [submissionOf(record)]);
  const pending: string[] = [];
  const notBegun: string[] = [];
  let students = 0;
  for await (const student of eachStudent(context)) {
    const records = wellFormed(student.records.map(asCounted));
    for (const record of records) tally.add(record);
    if (records.length > 0) students++;
    if (records.every(({ submitted }) => submitted)) continue;
    pending.push(student.userKey);
    if (!records.some(isBegun)) notBegun.push(student.userKey);
  }
  const modules = tally.byModule().map(({ kept, ...module }) => ({
    ...module,
    withheld: kept.filter(({ isBlank }) => !isBlank).length < settings.minResponses,
    submittedOn: kept.map(({ day }) => day),
  }));
  const extensions = (await readExtensions(context, window)).filter(
    (extension) => surveyStateAt(extension.window, context.now) !== 'Close',
  );
  const hasQuestions = questions.length > 0;
  return { extensions, window, hasQuestions, modules, students, pending, notBegun };
}

/** An archive has each module's rate, and nothing of students or days. */
async function statusOfArchive(context: Context, { version }: Archived): Promise<Status> {
  const modules = (await readArchive(context, version)).modules.map((module) => {
    const { code, name, enrolled, submitted } = module;
    return { code, name, enrolled, submitted, withheld: !isPublished(module), submittedOn: [] };
  });
  const nobody = { students: 0, pending: [], notBegun: [], extensions: [] };
  return { ...nobody, window: await readWindow(context), hasQuestions: true, modules };
}

/** Who has submitted what. It holds no answers. */
export const readStatus = (context: Context): Promise<Status> =>
  fromRecordsOrArchive(
    context,
    () => statusOfRecords(context),
    (archived) => statusOfArchive(context, archived),
  );

/** The address of each key, from the roster or else from a sign-in. */
export async function addressesOf(context: Context, userKeys: string[]): Promise<string[]> {
  const { database, label, settings } = context;
  const roster = await readRoster(database, label);
  const signIns = userKeys.every((key) => roster.get(key)) ? null : await readSignIns(context);
  return userKeys.map(
    (key) =>
      roster.get(key) || (ownerOfUnbound(key, signIns, settings) ?? `${key} (address unknown)`),
  );
}
