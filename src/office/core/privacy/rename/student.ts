/** A student's new address, in one survey. */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import { codeOfKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { isInstitutional, userKeyOf } from '../../../../domain/student';
import { childrenOf, type Child } from '../../../../domain/values';
import { Refused } from '../../../text/failure';
import { counted, listed, surveyInWords } from '../../../text/words';
import { removalOf } from '../../database/batches';
import { backupOf, removeRecords } from '../../setup/backup/remove';
import { addressProblem } from '../../setup/enrolments/file';
import type { Context } from '../../survey/context';
import { editRecords, isAnswered } from '../../survey/records';
import { addToRoster, haveTwoNumbers, keyFor, ownerOfUnbound } from '../../survey/roster';
import { readEntry, readSignIns, rosterAround, type RosterEntry } from '../../survey/roster';
import { addressedChanges } from './addressed';
import type { Addresses } from './addresses';
import { isTaughtBy } from './lecturerRecord';
import { isAnsweredTwice, joined } from './studentRecord';

/** Where an address's records are or would go, and what is there. */
interface Place extends RosterEntry {
  userKey: string;
  records: Child[];
  isBound: boolean;
}

const readRecords = async ({ database, label }: Context, userKey: string) =>
  childrenOf(await database.read(paths.records(label, userKey)));

async function placeOf(context: Context, email: string): Promise<Place> {
  const roster = await rosterAround(context, email);
  const userKey = keyFor(email, roster);
  const entry = readEntry(await context.database.read(`${paths.roster(context.label)}/${userKey}`));
  const records = await readRecords(context, userKey);
  return { ...entry, email, userKey, records, isBound: roster.has(userKey) };
}

/** Records that another program stored have no roster entry. Their owner is never guessed. */
async function requireOwn(context: Context, { email, userKey, records, isBound }: Place) {
  if (isBound || records.length === 0) return;
  if (ownerOfUnbound(userKey, await readSignIns(context), context.settings) === email) return;
  throw new Refused(
    `The records under ${userKey} in ${surveyInWords(context.label)} could belong to ${email} or to a similar address. Import that period's enrolments first, which says whose they are. Nothing was changed.`,
  );
}

/** Null if the old address is no student's in this period. */
async function placesOf(context: Context, { from, to }: Addresses) {
  const { settings, label } = context;
  const old = await placeOf(context, from);
  if (!old.isBound && (old.records.length === 0 || !isInstitutional(from, settings))) return null;
  await requireOwn(context, old);
  const problem = addressProblem(to, settings);
  if (problem) throw new Refused(`${from} is a student's, and ${problem}. Nothing was changed.`);

  const found = await placeOf(context, to);
  // An address that differs only in its domain, or in a dot for a hyphen, takes over the key.
  const keepsKey = !found.isBound && old.userKey === userKeyOf(to);
  const present = keepsKey ? { ...found, userKey: old.userKey, records: [] } : found;
  await requireOwn(context, present);
  if (haveTwoNumbers(old, present)) {
    throw new Refused(
      `In ${surveyInWords(label)}, ${from} has student number ${old.number} and ${to} has ${present.number}, so they are two people. Nothing was changed.`,
    );
  }
  return { old, present };
}

/** What would move, in words, and a backup of the modules that both addresses have answered. */
export async function reviewStudent(context: Context, addresses: Addresses) {
  const { old, present } = (await placesOf(context, addresses)) ?? {};
  if (!old || !present) return { moves: [], needed: null };
  const twice = old.records
    .filter(({ key, value }) =>
      isAnsweredTwice(value, present.records.find((r) => r.key === key)?.value),
    )
    .map(({ key }) => key);
  const removals = [old, present].map(({ userKey, email, number, records }) => ({
    ...{ userKey, email, number },
    records: records.filter(({ key }) => twice.includes(key)),
  }));
  if (present.records.length > 0) {
    const doubled = `Both have answered ${listed(twice.map(codeOfKey))}, where only one can count: a submission before a draft, and then the later.`;
    context.onWarning(
      `In ${surveyInWords(context.label)}, ${present.email} is already enrolled, so the two become one student.${twice.length > 0 ? ` ${doubled}` : ''}`,
    );
  }
  const answered = old.records.filter(isAnswered).length;
  return {
    moves: [`${counted(old.records.length, 'enrolment')}, ${answered} with answers`],
    needed: await backupOf(context, removals),
  };
}

/** Records are copied, and then removed if they are unchanged. Any other is copied again. */
async function moveRecords(context: Context, old: Place, present: Place): Promise<void> {
  for (let left = old.records; left.length > 0; left = await readRecords(context, old.userKey)) {
    await editRecords(context, present.userKey, (records) => {
      for (const { key, value } of left) records.set(key, joined(value, records.get(key)));
    });
    await removeRecords(context, [{ ...old, records: left }]);
  }
}

/** The address may now be both a student's and their lecturer's. Nobody is asked about themselves. */
export async function stopSelfRating(context: Context, email: string): Promise<void> {
  if (!isInstitutional(email, context.settings)) return;
  const { userKey, records } = await placeOf(context, email);
  const self = lecturerKeyOf(email);
  const asked = records
    .filter(({ value }) => isTaughtBy(value, self))
    .map(({ key }) => `${paths.record(context.label, userKey, key)}/taughtBy/${self}`);
  if (asked.length > 0) await context.database.update(removalOf(asked));
}

/** The old roster entry goes last, so a run that is cut off finds the student again. */
export async function moveStudent(context: Context, addresses: Addresses): Promise<void> {
  const { database, label } = context;
  const { old, present } = (await placesOf(context, addresses)) ?? {};
  if (!old || !present) return;
  if (old.userKey !== present.userKey) {
    const both = [old, present].map(({ userKey, email }) => [userKey, { email }] as const);
    await addToRoster(context, new Map(both));
    await moveRecords(context, old, present);
  }
  const formerly = new Set([old.email, ...(old.formerly ?? []), ...(present.formerly ?? [])]);
  formerly.delete(present.email);
  await database.update({
    ...(await addressedChanges(context, addresses)),
    [`${paths.roster(label)}/${old.userKey}`]: null,
    [`${paths.roster(label)}/${present.userKey}`]: {
      email: present.email,
      number: present.number ?? old.number ?? null,
      formerly: [...formerly],
    },
  });
}
