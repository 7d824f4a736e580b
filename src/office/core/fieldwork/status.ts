import type { OwnDates } from '../../../domain/offering';
import { byCode, tidy } from '../../text/words';
import { readArchive } from '../results/archive/stored';
import { readTallies } from '../results/pass';
import { isPublished, type Results } from '../results/results';
import { fromRecordsOrArchive } from '../survey/closing';
import type { Context } from '../survey/context';
import { readRoster } from '../survey/records';
import { ownerOfUnbound, readSignIns } from '../survey/roster';
import { offeringOf, readSurvey, type Survey } from '../survey/survey';
import { classOf, isToCome } from '../survey/timing';
import type { ModuleTurnout } from '../survey/turnout';
import { nearThreshold, type Near } from './nearThreshold';
import { readRunningExtensions, sortStudents } from './pending';
import type { RunningExtension, Students } from './pending';

export interface ModuleStatus extends ModuleTurnout {
  department: string;
  /** It has too few responses for its results to be shown, even with those of `countedWith`. */
  withheld: boolean;
  /** The other codes of a cross-listed class. */
  countedWith: string[];
  /** It opens later than others, so it has no rate yet. */
  notOpen: boolean;
  /** Its first and last day, if either is its own. */
  dates?: OwnDates;
  /** Its class is open, and one or two responses short. One code of a class has this. */
  near?: Near;
}

export interface Status extends Students {
  /** As it was before the records were read. */
  survey: Survey;
  modules: ModuleStatus[];
  /** Those who still have more time than the others. */
  extensions: RunningExtension[];
}

function statusOfModules(survey: Survey, modules: ModuleTurnout[], results: Results) {
  const { state } = survey;
  const shown = new Set(results.modules.filter(isPublished).map(({ code }) => code));
  return modules
    .map((module): ModuleStatus => {
      const { code } = module;
      const codes = classOf(state, code);
      const own = state.modules.get(code)?.window;
      return {
        ...module,
        name: tidy(module.name),
        department: offeringOf(survey, code).department,
        withheld: !codes.some((each) => shown.has(each)),
        countedWith: codes.filter((other) => other !== code),
        notOpen: isToCome(state, code),
        ...(own && { dates: { start: own.start, closed: own.closed } }),
      };
    })
    .sort((a, b) => byCode(a.code, b.code));
}

async function statusOfRecords(context: Context, survey: Survey): Promise<Status> {
  const { state } = survey;
  // While answers can arrive, a pass that the front end has kept is out of date.
  const tallies = await readTallies(context, { fresh: state.phase !== 'final' });
  const { results, turnout } = tallies;
  const near = nearThreshold(tallies, state);
  const modules = statusOfModules(survey, [...turnout.modules.values()], results).map((module) => ({
    ...module,
    near: near.get(module.code),
  }));
  const extensions = await readRunningExtensions(context, state);
  return { survey, modules, extensions, ...sortStudents(turnout.students, state, extensions) };
}

/** An archive has each class's rate, and nothing of students or days. */
async function statusOfArchive(context: Context, survey: Survey, version: string): Promise<Status> {
  const results = await readArchive(context, version);
  const rates = results.modules.map(({ code, name, enrolled, submitted }) => ({
    ...{ code, name, enrolled, submitted },
    submittedOn: new Map<string, number>(),
  }));
  const modules = statusOfModules(survey, rates, results);
  return { survey, modules, extensions: [], ...sortStudents([], survey.state, []) };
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
