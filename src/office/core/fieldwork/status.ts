import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { fromRecordsOrArchive, type Archived } from '../survey/closing';
import { readArchive } from '../results/archive/stored';
import type { Context } from '../survey/context';
import { readRoster, readWindow } from '../survey/records';
import { readExtensions, type Extension } from '../survey/extensions';
import { hasQuestions as isAsked } from '../results/form';
import { readTallies } from '../results/pass';
import { isPublished, type ModuleResult } from '../results/results';
import type { Participation } from '../results/tally';
import { ownerOfUnbound, readSignIns } from '../survey/roster';

export interface ModuleStatus extends Participation {
  code: string;
  name: string;
  /** It has too few responses for its results to be shown. */
  withheld: boolean;
  /** How many submitted on each day, as their devices wrote it. */
  submittedOn: Map<string, number>;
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

function statusOfModule(module: ModuleResult, submittedOn = new Map<string, number>()) {
  const { code, name, enrolled, submitted } = module;
  return { code, name, enrolled, submitted, withheld: !isPublished(module), submittedOn };
}

async function statusOfRecords(context: Context): Promise<Status> {
  const window = await readWindow(context);
  const tallies = await readTallies(context, { fresh: true });
  const { results, students, pending, notBegun, submittedOn } = tallies;
  const modules = results.modules.map((each) => statusOfModule(each, submittedOn.get(each.code)));
  const extensions = (await readExtensions(context, window)).filter(
    (extension) => surveyStateAt(extension.window, context.now) !== 'Close',
  );
  const hasQuestions = [results.aboutModule, results.aboutLecturer].some(isAsked);
  return { extensions, window, hasQuestions, modules, students, pending, notBegun };
}

/** An archive has each module's rate, and nothing of students or days. */
async function statusOfArchive(context: Context, { version }: Archived): Promise<Status> {
  const modules = (await readArchive(context, version)).modules.map((m) => statusOfModule(m));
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
