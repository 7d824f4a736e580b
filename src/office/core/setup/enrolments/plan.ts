import type { TaughtBy } from '../../../../domain/lecturer';
import type { Removal } from '../backup/file';
import type { Context } from '../../survey/context';
import { isSameValue } from '../../database/database';
import { addressesIn, readEntries, type Entries, type RosterEntry } from '../../survey/roster';
import { refuseProblems } from '../../../tables/problems';
import { Assigner, orNull, readOffered, type Assignment, type Offered } from '../teaching/assign';
import type { Copies } from '../modules/copies';
import { warnOfOtherSpellings } from '../modules/codes';
import { changedAddresses, warnOfNewNumbers } from './people';
import type { Enrolments } from './file';
import { assignKeys } from './keys';
import { compareModules, readStored, type PlanOptions, type StoredRecord } from './stored';
import { identityOfImport, type ImportIdentity } from './identity';
import { checkImport } from '../checkImport';
import type { Message } from '../../../text/message';
import { moduleKey } from '../../../../domain/moduleKey';

export interface Difference {
  kind: 'new' | 'renamed' | 'regrouped' | 'absent';
  /** The address where it is known, else the user key. */
  student: string;
  code: string;
  answered: boolean;
  /** The module's name and the student's groups, as they are stored and as they will be. */
  before?: Details;
  after: Details;
}

export interface Details {
  name: string;
  groups: string[];
}

/** The fields of a record that belong to the office. A student can write none of them. */
export interface OfficeFields extends Copies {
  modulecode: string;
  modulename: string;
  studentGroups?: string[] | null;
  taughtBy?: TaughtBy | null;
}

export interface StudentPlan {
  userKey: string;
  /** What to put on the roster, if it is not there yet. */
  bind?: RosterEntry;
  /** Whether the student is to leave the roster, once their records are removed. */
  unbind: boolean;
  /** By record key. */
  create: Map<string, OfficeFields>;
  update: Map<string, OfficeFields>;
}

export interface Plan {
  /** What the file has. */
  size: { students: number; enrolments: number };
  prune: boolean;
  identity: ImportIdentity;
  differences: Difference[];
  students: StudentPlan[];
  removals: Removal[];
  /** From which the records get their lecturers, forms and dates. */
  offered: Offered;
  warnings: Message[];
}

interface Planning {
  enrolments: Enrolments;
  entries: Entries;
  assigner: Assigner;
  /** The addresses found for records that the roster lacks. */
  owners: Map<string, string>;
  renames: Map<string, string>;
  options: PlanOptions;
}

/** A record's groups and the lecturers that follow from them. Null if it has those already. */
function assignment(
  assigner: Assigner,
  userKey: string,
  code: string,
  listedGroups?: string[],
  stored?: Assignment,
) {
  const groups = listedGroups ?? stored?.groups ?? [];
  const taughtBy = assigner.assign(userKey, code, groups, stored?.answeredAbout);
  const isStored =
    isSameValue(groups, stored?.groups ?? []) && isSameValue(taughtBy, stored?.taughtBy ?? {});
  return isStored ? null : { studentGroups: orNull(groups), taughtBy: orNull(taughtBy) };
}

function planStudent(userKey: string, records: StoredRecord[], planning: Planning, plan: Plan) {
  const { enrolments, entries, assigner, owners, renames, options } = planning;
  const wanted = enrolments.get(userKey);
  const { email = '', number } = entries.get(userKey) ?? {};
  const student = wanted?.email ?? (email || userKey);
  const create: StudentPlan['create'] = new Map();
  const update: StudentPlan['update'] = new Map();

  for (const { code, name } of wanted?.modules.values() ?? []) {
    if (records.some((record) => record.code === code)) continue;
    create.set(moduleKey(code), {
      modulecode: code,
      modulename: name,
      ...assignment(assigner, userKey, code, wanted?.groups?.get(code)),
      ...assigner.copiesFor(code),
    });
    const after = { name, groups: wanted?.groups?.get(code) ?? [] };
    plan.differences.push({ kind: 'new', student, code, answered: false, after });
  }
  for (const { key, code, name, fate, answered, assignment: stored } of records) {
    const newName = wanted?.modules.get(code)?.name ?? renames.get(code) ?? name;
    const assigned =
      fate === 'listed' && assignment(assigner, userKey, code, wanted?.groups?.get(code), stored);
    const change = newName !== name ? 'renamed' : assigned && 'regrouped';
    if (change && fate !== 'removed')
      update.set(key, { modulecode: code, modulename: newName, ...assigned });
    const kind = fate === 'listed' ? change : fate !== 'other' && 'absent';
    if (!kind) continue;
    const before = { name, groups: stored.groups };
    const after = { name: newName, groups: wanted?.groups?.get(code) ?? stored.groups };
    plan.differences.push({ kind, student, code, answered, before, after });
  }

  const removed = records.filter(({ fate }) => fate === 'removed');
  if (removed.length > 0) {
    plan.removals.push({
      userKey,
      email: owners.get(userKey) ?? email,
      number,
      records: removed.map(({ key, value }) => ({ key, value })),
    });
  }
  const owner = wanted?.email ?? owners.get(userKey);
  const isBound = email !== '' && (wanted?.number ?? number) === number;
  const bind = owner && !isBound ? { email: owner, number: wanted?.number } : undefined;
  const unbind = options.prune === true && !wanted && removed.length === records.length;
  if (bind ?? (unbind || create.size + update.size > 0)) {
    plan.students.push({ userKey, bind, unbind, create, update });
  }
}

function codesIn(enrolments: Enrolments): Set<string> {
  const codes = new Set<string>();
  for (const { modules } of enrolments.values()) for (const code of modules.keys()) codes.add(code);
  return codes;
}

/** What makes the database match the file. After an interruption, it plans what is left. */
export async function planEnrolments(
  context: Context,
  file: string,
  byAddress: Enrolments,
  options: PlanOptions,
): Promise<Plan> {
  await checkImport(context, 'importEnrolments');
  const entries = await readEntries(context);
  const keys = await assignKeys(context, byAddress, addressesIn(entries));
  const enrolments = keys.byKey;
  const stored = await readStored(context, enrolments, options);
  const { problems, renames } = compareModules(enrolments, stored, options);
  refuseProblems(file, [...changedAddresses(byAddress, entries), ...keys.problems, ...problems]);

  const offered = await readOffered(context);
  const total = [...enrolments.values()].reduce((sum, { modules }) => sum + modules.size, 0);
  const plan: Plan = {
    size: { students: enrolments.size, enrolments: total },
    prune: options.prune === true,
    identity: identityOfImport(byAddress, options),
    differences: [],
    students: [],
    removals: [],
    offered,
    warnings: [
      ...warnOfNewNumbers(enrolments, entries),
      ...warnOfOtherSpellings(offered.modules, codesIn(enrolments), options),
    ],
  };
  const assigner = new Assigner(offered, keys.roster, context.settings);
  const planning = { enrolments, entries, assigner, owners: keys.owners, renames, options };
  for (const userKey of new Set([...stored.keys(), ...enrolments.keys(), ...entries.keys()])) {
    planStudent(userKey, stored.get(userKey) ?? [], planning, plan);
  }
  plan.warnings.push(...assigner.coverage.warnings());
  return plan;
}
