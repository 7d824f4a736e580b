import type { Question } from '../../../../domain/questionnaire';
import { refuseProblems } from '../../../tables/problems';
import { Refused } from '../../../text/failure';
import type { Message } from '../../../text/message';
import { counted } from '../../../text/words';
import { updateInBatches, type Changes } from '../../database/database';
import { fingerprintOf } from '../../database/fingerprint';
import { change, type Change } from '../../survey/change';
import type { Context } from '../../survey/context';
import { readModuleDetails } from '../../survey/modules';
import { checkImport } from '../checkImport';
import { warnOfForms, type Modules } from '../forms';
import { bringInStep, planAssignments } from '../inStep';
import { readOffered } from '../teaching/assign';
import type { TeachingOptions } from '../teaching/plan';
import { UnaskedAnswers } from '../unasked';
import { deadEnds, readGround, unknownCodes } from './check';
import { otherSpellings, warnOfNoStudents } from './codes';
import type { ModulesFile } from './file';
import { mergeModules } from './merge';
import { differencesOf, storeModules, type Difference } from './storage';
import { warnOfDates, warnOfDecisions, warnOfMoreTime } from './warnings';

export interface ModulesPlan {
  differences: Difference[];
  /** The modules as they are stored, and as they will be. */
  before: Modules;
  after: Modules;
  file: ModulesFile;
  /** The file's: "4 modules". */
  size: string;
  identity: Omit<Change, 'action' | 'entry'>;
  /** One update for each student whose forms or dates change. */
  assignments: Changes[];
  warnings: Message[];
}

/** Throws if a row leads nowhere. `coming` are questions that will be stored first. */
export async function planModules(
  context: Context,
  file: ModulesFile,
  options: TeachingOptions,
  coming?: Question[],
): Promise<ModulesPlan> {
  await checkImport(context, 'importModules');
  const [{ teaching, modules: before }, stored] = await Promise.all([
    readOffered(context),
    readGround(context),
  ]);
  const questions = coming ?? stored.questions;
  const { modules: after, problems } = mergeModules(before, file, options.prune);
  const differences = differencesOf(before, after);

  const unasked = new UnaskedAnswers({ questions, modules: before }, { questions, modules: after });
  const { changes, codes } = await planAssignments(
    context,
    { teaching, modules: after },
    (code, record) => unasked.add(code, record),
  );
  refuseProblems(file.name, [
    ...problems,
    ...otherSpellings(
      Array.from(file.rows, ([code, { row }]) => [code, row]),
      codes,
      options,
    ),
    ...unknownCodes(file, new Set([...codes, ...teaching.keys(), ...after.keys()])),
    ...deadEnds(context, file, after, { ...stored, questions }),
  ]);

  return {
    differences,
    before,
    after,
    file,
    size: counted(file.rows.size, 'module'),
    identity: {
      source: fingerprintOf([...file.rows.keys()].sort()),
      prunes: options.prune,
      leavesOthers: after.size > file.rows.size,
      replaces: options.prune ? ['importModules'] : [],
    },
    assignments: changes,
    warnings: [
      ...unasked.warnings(),
      ...warnOfForms(questions, after, codes),
      ...warnOfNoStudents([...file.rows.keys()], codes),
      ...warnOfDates(context, stored.window, before, after),
      ...(await warnOfMoreTime(context, before, after)),
      ...(await warnOfDecisions(context, before, after)),
    ],
  };
}

async function refuseOutdated(context: Context, { file, before, after }: ModulesPlan) {
  const now = await readModuleDetails(context.database, context.label);
  const isOvertaken = [before, after].every((modules) => differencesOf(modules, now).length > 0);
  if (!isOvertaken && deadEnds(context, file, after, await readGround(context)).length === 0)
    return;
  throw new Refused(
    'The modules, questions or dates have changed since this file was checked. Nothing was written. Please import it again.',
  );
}

/** The records are read again afterwards, as another import may have changed them. */
export const applyModules = (context: Context, plan: ModulesPlan): Promise<void> =>
  change(
    context,
    { action: 'importModules', entry: `Imported the details of ${plan.size}`, ...plan.identity },
    async () => {
      await refuseOutdated(context, plan);
      await storeModules(context, plan.before, plan.after);
      await updateInBatches(context.database, plan.assignments);
      await bringInStep(context);
    },
  );

export const summarise = ({ size, assignments }: ModulesPlan): string =>
  `${size}: a change of forms or dates for ${counted(assignments.length, 'student')}.`;
