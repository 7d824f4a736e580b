import { readArchive } from '../results/archive/stored';
import { readTallies } from '../results/pass';
import { isPublished, type ModuleResult } from '../results/results';
import type { Participation } from '../results/tally';
import { fromRecordsOrArchive } from '../survey/closing';
import type { Context } from '../survey/context';
import { readRunningExtensions, type Extension } from '../survey/extensions';
import { readRoster } from '../survey/records';
import { ownerOfUnbound, readSignIns } from '../survey/roster';
import { offeringOf, readSurvey, type Survey } from '../survey/survey';

export interface ModuleStatus extends Participation {
  code: string;
  name: string;
  department: string;
  /** It has too few responses for its results to be shown. */
  withheld: boolean;
  /** How many submitted on each day, as their devices wrote it. */
  submittedOn: Map<string, number>;
}

export interface Status {
  /** As it was before the records were read. */
  survey: Survey;
  modules: ModuleStatus[];
  students: number;
  /** The user keys of students who have a module left to submit. */
  pending: string[];
  /** Those of them who have answered nothing. */
  notBegun: string[];
  /** Those who still have more time than the others. */
  extensions: Extension[];
}

function statusOfModule(
  survey: Survey,
  module: ModuleResult,
  submittedOn = new Map<string, number>(),
) {
  const { code, name, enrolled, submitted } = module;
  const { department } = offeringOf(survey, code);
  return {
    code,
    name,
    department,
    enrolled,
    submitted,
    withheld: !isPublished(module),
    submittedOn,
  };
}

async function statusOfRecords(context: Context, survey: Survey): Promise<Status> {
  // While answers can arrive, a pass that the front end has kept is out of date.
  const tallies = await readTallies(context, { fresh: survey.state.phase !== 'final' });
  const { results, students, pending, notBegun, submittedOn } = tallies;
  const modules = results.modules.map((each) =>
    statusOfModule(survey, each, submittedOn.get(each.code)),
  );
  const extensions = await readRunningExtensions(context, survey.window);
  return { survey, modules, students, pending, notBegun, extensions };
}

/** An archive has each module's rate, and nothing of students or days. */
async function statusOfArchive(context: Context, survey: Survey, version: string): Promise<Status> {
  const modules = (await readArchive(context, version)).modules.map((each) =>
    statusOfModule(survey, each),
  );
  return { survey, modules, students: 0, pending: [], notBegun: [], extensions: [] };
}

/** Who has submitted what. It holds no answers. */
export async function readStatus(context: Context): Promise<Status> {
  // The pass warns of the questions for itself.
  const survey = await readSurvey({ ...context, onWarning: () => undefined });
  return fromRecordsOrArchive(
    context,
    () => statusOfRecords(context, survey),
    ({ version }) => statusOfArchive(context, survey, version),
  );
}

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
