import { paths } from '../../../domain/paths';
import type { Context } from '../survey/context';
import { removalOf } from '../database/batches';
import { listAll, type Changes } from '../database/database';
import { change } from '../survey/change';
import { labelsWith } from '../survey/labels';
import { asCounted } from '../survey/lastSubmission';
import { wellFormed } from '../survey/records';
import { readEntry } from '../survey/roster';
import { readState } from '../release/publication/state';
import { counted, listed, surveyInWords } from '../../text/words';
import { eraseWords } from './comments';
import {
  findReminders,
  findStudentData,
  isEmpty,
  type StudentData,
  type StudentPeriod,
} from './find';

export interface StudentSummary {
  email: string;
  /** What is stored, a line for each survey and one for sign-ins. Empty if nothing is. */
  stored: string[];
  /** What erasing does not reach. */
  remains: string[];
}

function describePeriod({ label, records }: StudentPeriod): string {
  const modules = wellFormed(records);
  if (modules.length === 0) return `${surveyInWords(label)}: their address, and no modules.`;
  const submitted = modules.filter((module) => module.submitted).length;
  const codes = listed(modules.map(({ modulecode }) => modulecode));
  return `${surveyInWords(label)}: ${counted(modules.length, 'module')} (${codes}), ${submitted} submitted.`;
}

async function publishedWith(context: Context, periods: StudentPeriod[]): Promise<string[]> {
  const labels: string[] = [];
  for (const { label, records } of periods) {
    const counts = wellFormed(records.map(asCounted)).some(({ submitted }) => submitted);
    if (counts && (await readState({ ...context, label })).live) labels.push(label);
  }
  return labels;
}

/** The addresses that a rename has given this student, or taken from them. */
async function otherAddresses({ database }: Context, { email, periods }: StudentData) {
  const found = periods.flatMap(({ others }) =>
    others.flatMap(({ value }) => readEntry(value).formerly ?? []),
  );
  // A rename leaves nothing in any period under the old address.
  for (const label of periods.length === 0 ? await labelsWith(database, paths.roster) : []) {
    const entries = (await listAll(database, paths.roster(label))).map((e) => readEntry(e.value));
    found.push(...entries.filter(({ formerly }) => formerly?.includes(email)).map((e) => e.email));
  }
  return [...new Set(found)];
}

async function summarise(context: Context, found: StudentData): Promise<StudentSummary> {
  const { email, signIns, periods } = found;
  const published = await publishedWith(context, periods);
  const closed = await labelsWith(context.database, paths.closing);
  const others = await otherAddresses(context, found);
  const remains = [
    others.length > 0 &&
      `Their address was changed. What is stored under ${listed(others)} stays until you erase that too.`,
    published.length > 0 &&
      `The published reports of ${listed(published.map(surveyInWords))} still hold their ratings, within figures that name nobody. Changing those would show what this student answered. Their comments do not stay.`,
    closed.length > 0 &&
      `The archive of ${listed(closed.map(surveyInWords))} has no names, so any answers of theirs in it cannot be found. If they tell you a comment's words, withhold it, which removes it.`,
    context.settings.summaries &&
      "A lecturer's reply to the students stays, even if it quotes their comment. Withdraw such a reply.",
    'Reports, exports and backups that were saved as files stay as they are.',
    'Their sign-in account remains until you delete it in the Firebase console, under Authentication.',
  ];
  return {
    email,
    stored: [
      ...periods.map(describePeriod),
      ...(signIns.length > 0 ? ['Their last sign-in.'] : []),
    ],
    remains: remains.filter((line) => line !== false),
  };
}

/** It shows none of their answers, and writes nothing. */
export const summariseStudent = async (context: Context, typed: string): Promise<StudentSummary> =>
  summarise(context, await findStudentData(context, typed));

/**
 * An import may have removed the student from a period, and left their words in its published
 * reports or in a redaction. Nothing tells which period. A closing removes such words itself.
 */
async function periodsLeft({ database }: Context, { periods }: StudentData) {
  const [published = [], screened = [], closed = []] = await Promise.all(
    [paths.published, paths.screening, paths.closing].map((pathOf) => labelsWith(database, pathOf)),
  );
  return [...new Set([...published, ...screened])]
    .filter((label) => !closed.includes(label) && !periods.some((p) => p.label === label))
    .map((label): StudentPeriod => ({ label, userKey: null, records: [], others: [] }));
}

async function erasureOf(context: Context, { signIns, periods }: StudentData): Promise<Changes> {
  const changes = removalOf(
    signIns.flatMap(({ key: uid }) => [
      `${paths.users}/${uid}`,
      paths.lastLoginAt(uid),
      paths.outboxKey(uid),
    ]),
  );
  for (const period of periods) {
    const { label, userKey, others } = period;
    const own = userKey ? [paths.records(label, userKey), paths.count(label)] : [];
    Object.assign(changes, removalOf([...own, ...others.map(({ path }) => path)]));
    Object.assign(changes, await eraseWords({ ...context, label }, period));
  }
  return changes;
}

/**
 * Removes their words from the published reports, and then in one update all that names the address,
 * in every survey. So an erasure that is cut off can be made again. Gives what there was.
 */
export async function eraseStudent(context: Context, typed: string): Promise<StudentSummary> {
  const found = await findStudentData(context, typed);
  if (isEmpty(found)) return summarise(context, found);
  const affected = [...found.periods, ...(await periodsLeft(context, found))];
  async function eraseAll() {
    // Found again, as a reminder may have been noted since, or a period closed.
    const now = await findStudentData(context, typed);
    const gone = affected.filter((p) => !now.periods.some(({ label }) => label === p.label));
    const periods = [...now.periods, ...gone];
    await context.database.update(await erasureOf(context, { ...now, periods }));
    // A reminder notes its student and then looks for their records. So one sees the other.
    const noted = await Promise.all(
      periods.map(({ label }) => findReminders({ ...context, label }, now.email)),
    );
    const late = noted.flat().map(({ path }) => path);
    if (late.length > 0) await context.database.update(removalOf(late));
  }
  // Each period whose figures or comments can change has the entry in its own log.
  const labels = new Set([context.label, ...affected.map(({ label }) => label)]);
  const entry = "Erased one student's data";
  const erase = [...labels].reduce(
    (work, label) => () => change({ ...context, label }, { action: 'erase', entry }, work),
    eraseAll,
  );
  await erase();
  return summarise(context, found);
}
