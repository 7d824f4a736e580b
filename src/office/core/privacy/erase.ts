import { paths } from '../../../domain/paths';
import type { Context } from '../survey/context';
import { removalOf } from '../database/batches';
import { labelsWith } from '../survey/labels';
import { asCounted } from '../survey/lastSubmission';
import { eachStudent, wellFormed } from '../survey/records';
import { readState } from '../release/publication/state';
import { decisionPath, readDecisions } from '../results/screening/decisions';
import { counted, listed } from '../../text/words';
import { commentIdsIn } from './comments';
import { findStudentData, isEmpty, type StudentData, type StudentPeriod } from './find';
import { change } from '../survey/change';

export interface StudentSummary {
  email: string;
  /** What is stored, a line for each period and one for sign-ins. Empty if nothing is. */
  stored: string[];
  /** What erasing does not reach. */
  remains: string[];
}

function describePeriod({ label, records }: StudentPeriod): string {
  const modules = wellFormed(records);
  if (modules.length === 0) return `${label}: their address, and no modules.`;
  const submitted = modules.filter((module) => module.submitted).length;
  const codes = listed(modules.map(({ modulecode }) => modulecode));
  return `${label}: ${counted(modules.length, 'module')} (${codes}), ${submitted} submitted.`;
}

async function publishedWith(context: Context, periods: StudentPeriod[]): Promise<string[]> {
  const labels: string[] = [];
  for (const { label, records } of periods) {
    const counts = wellFormed(records.map(asCounted)).some(({ submitted }) => submitted);
    if (counts && (await readState({ ...context, label })).live) labels.push(label);
  }
  return labels;
}

async function summarise(context: Context, found: StudentData): Promise<StudentSummary> {
  const { email, signIns, periods } = found;
  const published = await publishedWith(context, periods);
  const closed = await labelsWith(context.database, paths.closing);
  const remains = [
    published.length > 0 &&
      `The published reports of ${listed(published)} still hold their answers and comments, with no name.`,
    closed.length > 0 &&
      `The archive of ${listed(closed)} has no names, so any answers of theirs in it cannot be found.`,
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

/** A decision stays if another student wrote the same words, or theirs would be shown again. */
async function decisionsOnlyOn(context: Context, { userKey, records }: StudentPeriod) {
  const decisions = await readDecisions(context);
  const ids = new Set(commentIdsIn(records).filter((id) => decisions.has(id)));
  if (ids.size === 0) return [];
  for await (const other of eachStudent(context)) {
    if (other.userKey !== userKey) for (const id of commentIdsIn(other.records)) ids.delete(id);
  }
  return [...ids].map((id) => decisionPath(context.label, id));
}

async function placesIn(context: Context, period: StudentPeriod): Promise<string[]> {
  const { label, userKey, others } = period;
  return [
    ...(userKey ? [paths.records(label, userKey), paths.count(label)] : []),
    ...others.map(({ path }) => path),
    ...(await decisionsOnlyOn(context, period)),
  ];
}

/** Erases all that names the address, in every period, in one update. Gives what there was. */
export async function eraseStudent(context: Context, typed: string): Promise<StudentSummary> {
  const found = await findStudentData(context, typed);
  const summary = await summarise(context, found);
  if (isEmpty(found)) return summary;
  const doomed = found.signIns.flatMap(({ key: uid }) => [
    `${paths.users}/${uid}`,
    paths.lastLoginAt(uid),
    paths.outboxKey(uid),
  ]);
  for (const period of found.periods) {
    doomed.push(...(await placesIn({ ...context, label: period.label }, period)));
  }
  // Each period whose figures change has the entry in its own log.
  const labels = new Set([context.label, ...found.periods.map(({ label }) => label)]);
  const entry = "Erased one student's data";
  const erase = [...labels].reduce(
    (work, label) => () => change({ ...context, label }, { action: 'erase', entry }, work),
    () => context.database.update(removalOf(doomed)),
  );
  await erase();
  return summary;
}
