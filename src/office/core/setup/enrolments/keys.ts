/** Gives each address of a file the key of its records. No stored key ever changes hands. */
import { paths } from '../../../../domain/paths';
import { userKeyOf } from '../../../../domain/student';
import { childrenOf } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { isAnswered } from '../../survey/records';
import { claimKey, readSignIns, type Roster } from '../../survey/roster';
import type { Problem } from '../../../tables/problems';
import type { Enrolments, Student } from './file';

/** The user keys that the roster lacks and that more than one known address has. */
function contested(students: Student[], roster: Roster, signIns: Map<string, string[]>) {
  const claimants = new Map<string, string[]>();
  for (const { email } of students) {
    const key = userKeyOf(email);
    if (roster.get(key)) continue;
    claimants.set(key, [...new Set([...(claimants.get(key) ?? signIns.get(key) ?? []), email])]);
  }
  return [...claimants].filter(([, emails]) => emails.length > 1);
}

/**
 * `enrolments` by the key of each student's records. Records that another program stored have no
 * roster entry. If they have answers and one address with that key has signed in, they are its.
 */
export async function assignKeys(context: Context, enrolments: Enrolments, stored: Roster) {
  const { database, label } = context;
  const students = [...enrolments.values()];
  const hasNewcomers = students.some(({ email }) => !stored.get(userKeyOf(email)));
  const signIns = hasNewcomers ? await readSignIns(context) : new Map<string, string[]>();
  const owners: Roster = new Map();
  const problems: Problem[] = [];
  for (const [key, emails] of contested(students, stored, signIns)) {
    const records = childrenOf(await database.read(paths.records(label, key)));
    if (records.length === 0) continue;
    const [signedIn, ...others] = signIns.get(key) ?? [];
    const [first, second] = emails.flatMap((email) => enrolments.get(email) ?? []);
    if (signedIn && others.length === 0 && records.some(isAnswered)) {
      owners.set(key, signedIn);
    } else if (first && second) {
      const text = `the records stored under ${key} could belong to ${first.email} or to ${second.email}. First import a file with only their owner`;
      problems.push({ row: second.row, text });
    }
  }
  const roster = new Map([...stored, ...owners]);
  const byKey: Enrolments = new Map(students.map((s) => [claimKey(s.email, roster), s]));
  return { byKey, roster, owners, problems };
}
