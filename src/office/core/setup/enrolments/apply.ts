/**
 * A plan can be stale: another import may have made a record since, and its student may have
 * answered. So a plain write goes only to a field that students cannot write, and a record is
 * created or removed only in a transaction that checks what is there.
 */
import { paths } from '../../../../domain/paths';
import { isObject } from '../../../../domain/values';
import { prepareRemoval, type SaveBackup } from '../backup/remove';
import type { Context } from '../../survey/context';
import { updateInBatches, writeEach, type Changes } from '../../database/database';
import { editRecords } from '../../survey/records';
import { addToRoster } from '../../survey/roster';
import { bringInStep } from '../inStep';
import { isSameOffered, readOffered } from '../teaching/assign';
import { storeFirstImport } from './firstImport';
import type { OfficeFields, Plan, StudentPlan } from './plan';
import { summarise } from './summary';
import { change, type Change } from '../../survey/change';

const blank = (fields: OfficeFields) => ({ ...fields, submitted: false });

const blankRecords = ({ create }: StudentPlan) =>
  Object.fromEntries(Array.from(create, ([key, fields]) => [key, blank(fields)]));

function officeChanges(label: string, { userKey, update }: StudentPlan): Changes {
  const changes: Changes = {};
  for (const [key, fields] of update) {
    for (const [field, value] of Object.entries(fields)) {
      changes[`${paths.record(label, userKey, key)}/${field}`] = value;
    }
  }
  return changes;
}

const createRecords = (context: Context, { userKey, create }: StudentPlan) =>
  editRecords(context, userKey, (records) => {
    for (const [key, fields] of create) {
      if (!isObject(records.get(key))) records.set(key, blank(fields));
    }
  });

/** `staying` has the students who keep a record that was to be removed. */
export async function enrol(
  context: Context,
  plan: Pick<Plan, 'students'>,
  staying = new Set<string>(),
): Promise<void> {
  const { database, label } = context;
  const unbound = plan.students
    .filter(({ userKey, unbind }) => unbind && !staying.has(userKey))
    .map(({ userKey }) => ({ [`${paths.roster(label)}/${userKey}`]: null }));
  // The roster comes before new records, so that no other address with the key can open them.
  await addToRoster(
    context,
    new Map(plan.students.flatMap((s) => (s.bind ? [[s.userKey, s.bind]] : []))),
  );
  await updateInBatches(database, [
    ...unbound,
    ...plan.students.map((s) => officeChanges(label, s)),
  ]);
  const enrolling = plan.students.filter(({ create }) => create.size > 0);
  const stored = await storeFirstImport(
    context,
    Object.fromEntries(enrolling.map((s) => [s.userKey, blankRecords(s)])),
  );
  const rest = enrolling.filter(({ userKey }) => !stored.has(userKey));
  await writeEach(context, rest, (student) => createRecords(context, student));
}

/** Gives the records that were to be removed but stayed, because they changed after the plan. */
export async function applyEnrolments(context: Context, plan: Plan, save: SaveBackup) {
  // The backup comes first, so that nothing at all is written if it is declined or fails.
  const remove = await prepareRemoval(context, plan.removals, save);
  const entry = `Imported ${summarise(plan)}`;
  const leavesOthers = !plan.prune && plan.differences.some(({ kind }) => kind === 'absent');
  const given: Change = { action: 'importEnrolments', entry, leavesOthers, ...plan.identity };
  return change(context, given, async () => {
    const stayed = await remove();
    await enrol(context, plan, new Set(stayed.map(({ userKey }) => userKey)));
    // An import of the teaching or the modules that ran meanwhile may not have seen these records.
    if (!isSameOffered(plan.offered, await readOffered(context))) await bringInStep(context);
    return stayed;
  });
}
