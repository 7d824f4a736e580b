import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { isSameValue, updateInBatches, type Changes } from '../../database/database';
import { otherSpellings, warnOfNoStudents } from '../modules/codes';
import { refuseProblems } from '../../../tables/problems';
import { counted } from '../../../text/words';
import { bringInStep, planAssignments } from '../inStep';
import { readOffered } from './assign';
import type { TeachingFile } from './file';
import { warnOfSharedNames } from './names';
import {
  asHeads,
  headsOf,
  sizeOf,
  storedTeaching,
  type ModuleTeaching,
  type Teaching,
} from '../../survey/teaching';
import { checkImport } from '../checkImport';
import { type Change, change } from '../../survey/change';
import { fingerprintOf } from '../../database/fingerprint';
import type { Message } from '../../../text/message';
import { moduleKey } from '../../../../domain/moduleKey';

export interface TeachingOptions {
  /** Removes the teaching of the modules that the file lacks. */
  prune?: boolean;
  allowSimilarCodes?: boolean;
}

export interface TeachingPlan {
  differences: { kind: 'new' | 'changed' | 'removed'; code: string }[];
  /** The teaching as it is stored, and as it will be. */
  before: Teaching;
  after: Teaching;
  /** The file's: "4 lecturers of 3 modules". */
  size: string;
  identity: Omit<Change, 'action' | 'entry'>;
  changes: Changes[];
  /** One update for each student whose lecturers change. */
  assignments: Changes[];
  warnings: Message[];
}

/** A lecturer has one name, and a department one spelling and one list of heads. The file's are the newest. */
export function mergeTeaching(kept: Teaching, file: Teaching): Teaching {
  const given = [...file.values()];
  const names = new Map(given.flatMap(({ lecturers }) => lecturers.map((l) => [l.key, l.name])));
  const byDepartment = (modules: ModuleTeaching[]) =>
    new Map(modules.filter((m) => m.department).map((m) => [m.department.toLowerCase(), m]));
  const spellings = byDepartment(given);
  const heads = byDepartment([...kept.values(), ...given].filter(({ headEmail }) => headEmail));
  const updated = (module: ModuleTeaching): ModuleTeaching => ({
    ...module,
    department: spellings.get(module.department.toLowerCase())?.department ?? module.department,
    ...asHeads(headsOf(heads.get(module.department.toLowerCase()) ?? module)),
    lecturers: module.lecturers.map((l) => ({ ...l, name: names.get(l.key) ?? l.name })),
  });
  return new Map([...kept, ...file].map(([code, module]) => [code, updated(module)]));
}

export function teachingChanges(label: string, before: Teaching, after: Teaching) {
  const plan: Pick<TeachingPlan, 'differences' | 'changes'> = { differences: [], changes: [] };
  for (const code of new Set([...after.keys(), ...before.keys()])) {
    const [was, is] = [before.get(code), after.get(code)].map((m) =>
      m ? storedTeaching(m) : null,
    );
    if (isSameValue(was, is)) continue;
    plan.differences.push({ kind: !was ? 'new' : is ? 'changed' : 'removed', code });
    plan.changes.push({ [`${paths.teaching(label)}/${moduleKey(code)}`]: is });
  }
  return plan;
}

/** Each module in the file gets exactly the file's lecturers. */
export async function planTeaching(
  context: Context,
  file: TeachingFile,
  options: TeachingOptions,
): Promise<TeachingPlan> {
  await checkImport(context, 'importTeaching');
  const { teaching: stored, modules } = await readOffered(context);
  const kept = [...stored].filter(([code]) => !options.prune && !file.teaching.has(code));
  const teaching = mergeTeaching(new Map(kept), file.teaching);
  const {
    changes: assignments,
    codes,
    warnings,
  } = await planAssignments(context, { teaching, modules });
  refuseProblems(file.name, otherSpellings([...file.rows], codes, options));
  warnings.push(...warnOfSharedNames(file.teaching, teaching));
  warnings.push(...warnOfNoStudents([...file.teaching.keys()], codes));

  return {
    ...teachingChanges(context.label, stored, teaching),
    before: stored,
    after: teaching,
    size: sizeOf(file.teaching),
    identity: {
      source: fingerprintOf([...file.teaching.keys()].sort()),
      prunes: options.prune,
      leavesOthers: kept.length > 0,
      replaces: options.prune ? ['importTeaching'] : [],
    },
    assignments,
    warnings,
  };
}

/** The records are read again afterwards, as another import may have changed them. */
export const applyTeaching = (context: Context, plan: TeachingPlan): Promise<void> =>
  change(
    context,
    { action: 'importTeaching', entry: `Imported ${plan.size}`, ...plan.identity },
    async () => {
      await updateInBatches(context.database, [...plan.changes, ...plan.assignments]);
      await bringInStep(context);
    },
  );

export const summarise = ({ size, assignments }: TeachingPlan): string =>
  `${size}: a change of lecturers for ${counted(assignments.length, 'student')}.`;
