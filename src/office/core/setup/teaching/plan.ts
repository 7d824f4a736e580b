import { paths } from '../../../../domain/paths';
import type { Context } from '../../survey/context';
import { isSameValue, updateInBatches, type Changes } from '../../database/database';
import { identityOf } from '../../survey/moduleCode';
import { refuseProblems } from '../../../tables/problems';
import { counted, listed } from '../../../text/words';
import { assignLecturers, planAssignments } from './assign';
import type { TeachingFile } from './file';
import { warnOfSharedNames } from './names';
import {
  readTeaching,
  sizeOf,
  storedTeaching,
  type ModuleTeaching,
  type Teaching,
} from '../../survey/teaching';
import { checkImport } from '../checkImport';
import { type Change, change } from '../../survey/change';
import { fingerprintOf } from '../../database/fingerprint';
import { type Message, say, advice } from '../../../text/message';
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

/** A lecturer has one name, and a department one spelling and one head. The file's are the newest. */
function merge(kept: Teaching, file: Teaching): Teaching {
  const given = [...file.values()];
  const names = new Map(given.flatMap(({ lecturers }) => lecturers.map((l) => [l.key, l.name])));
  const byDepartment = (modules: ModuleTeaching[]) =>
    new Map(modules.filter((m) => m.department).map((m) => [m.department.toLowerCase(), m]));
  const spellings = byDepartment(given);
  const heads = byDepartment([...kept.values(), ...given].filter(({ headEmail }) => headEmail));
  const updated = (module: ModuleTeaching): ModuleTeaching => ({
    ...module,
    department: spellings.get(module.department.toLowerCase())?.department ?? module.department,
    headEmail: heads.get(module.department.toLowerCase())?.headEmail ?? module.headEmail,
    lecturers: module.lecturers.map((l) => ({ ...l, name: names.get(l.key) ?? l.name })),
  });
  return new Map([...kept, ...file].map(([code, module]) => [code, updated(module)]));
}

/** A code that is written differently in the enrolments would leave its students no lecturer. */
function refuseOtherSpellings(file: TeachingFile, enrolled: Set<string>, options: TeachingOptions) {
  const identity = (code: string) => identityOf(code, options.allowSimilarCodes);
  const spellings = new Map([...enrolled].map((code) => [identity(code), code]));
  const problems = [...file.rows].flatMap(([code, row]) => {
    const spelling = enrolled.has(code) ? undefined : spellings.get(identity(code));
    if (spelling === undefined) return [];
    const text = say`the module code "${code}" is "${spelling}" in the enrolments. ${advice('similarCodes')}`;
    return [{ row, text }];
  });
  refuseProblems(file.name, problems);
}

/** Each module in the file gets exactly the file's lecturers. */
export async function planTeaching(
  context: Context,
  file: TeachingFile,
  options: TeachingOptions,
): Promise<TeachingPlan> {
  await checkImport(context, 'importTeaching');
  const stored = await readTeaching(context.database, context.label);
  const kept = [...stored].filter(([code]) => !options.prune && !file.teaching.has(code));
  const teaching = merge(new Map(kept), file.teaching);
  const { changes: assignments, codes, warnings } = await planAssignments(context, teaching);
  refuseOtherSpellings(file, codes, options);
  warnings.push(...warnOfSharedNames(file.teaching, teaching));
  const unattended = [...file.teaching.keys()].filter((code) => !codes.has(code));
  if (codes.size > 0 && unattended.length > 0) {
    warnings.push(
      `${counted(unattended.length, 'module')} with no students: ${listed(unattended)}.`,
    );
  }

  const plan: TeachingPlan = {
    differences: [],
    before: stored,
    after: teaching,
    size: sizeOf(file.teaching),
    identity: {
      source: fingerprintOf([...file.teaching.keys()].sort()),
      prunes: options.prune,
      leavesOthers: kept.length > 0,
      replaces: options.prune ? ['importTeaching'] : [],
    },
    changes: [],
    assignments,
    warnings,
  };
  for (const code of new Set([...teaching.keys(), ...stored.keys()])) {
    const [was, is] = [stored.get(code), teaching.get(code)].map((m) =>
      m ? storedTeaching(m) : null,
    );
    if (isSameValue(was, is)) continue;
    plan.differences.push({ kind: !was ? 'new' : is ? 'changed' : 'removed', code });
    plan.changes.push({ [`${paths.teaching(context.label)}/${moduleKey(code)}`]: is });
  }
  return plan;
}

/** The records are read again afterwards, as another import may have changed them. */
export const applyTeaching = (context: Context, plan: TeachingPlan): Promise<void> =>
  change(
    context,
    { action: 'importTeaching', entry: `Imported ${plan.size}`, ...plan.identity },
    async () => {
      await updateInBatches(context.database, [...plan.changes, ...plan.assignments]);
      await assignLecturers(context);
    },
  );

export const summarise = ({ size, assignments }: TeachingPlan): string =>
  `${size}: a change of lecturers for ${counted(assignments.length, 'student')}.`;
