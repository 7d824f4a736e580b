/** The enrolments of a period's main survey, as a plan for a further one. No answer is copied. */
import { paths } from '../../../../domain/paths';
import { asText, isObject, type Child } from '../../../../domain/values';
import { isSameValue, type Changes } from '../../database/database';
import type { Context } from '../../survey/context';
import { eachStudent } from '../../survey/records';
import { addressesIn, claimKey, readEntries } from '../../survey/roster';
import type { StudentPlan } from '../enrolments/plan';
import { Assigner, orNull, readAssignment, type Offered } from '../teaching/assign';

export interface Enrolling {
  students: StudentPlan[];
  /** The roster's notes of earlier addresses. */
  formerly: Changes[];
  /** `absent` are in the further survey alone. */
  counts: { students: number; enrolments: number; new: number; absent: number };
}

/** Nothing for a value that names no module. */
function enrolmentIn(record: Child) {
  const { modulecode, modulename } = isObject(record.value) ? record.value : {};
  if (!modulecode && !modulename) return [];
  const { code, groups } = readAssignment(record);
  return [{ key: record.key, code, name: asText(modulename), groups }];
}

type Enrolment = ReturnType<typeof enrolmentIn>[number];

/** Gives a function that finds a student's key. It is the main survey's, unless this one has another. */
function keyFinder(roster: Map<string, string>) {
  const keys = new Map(Array.from(roster, ([key, email]) => [email, key]));
  return (mainKey: string, email?: string): string => {
    if (!email) return mainKey;
    const key = keys.get(email) ?? (roster.has(mainKey) ? claimKey(email, roster) : mainKey);
    roster.set(key, email);
    return key;
  };
}

/** `onRecord` sees each record that the further survey has already. */
export async function planStudents(
  main: Context,
  further: Context,
  offered: Offered,
  onRecord: (code: string, record: Child) => void,
): Promise<Enrolling> {
  const [entries, ownEntries] = await Promise.all([readEntries(main), readEntries(further)]);
  const plan: Enrolling = {
    students: [],
    formerly: [],
    counts: { students: 0, enrolments: 0, new: 0, absent: 0 },
  };
  const { counts } = plan;
  const stored = new Map<string, Enrolment[]>();
  for await (const { userKey, records } of eachStudent(further)) {
    stored.set(userKey, records.flatMap(enrolmentIn));
    counts.absent += stored.get(userKey)?.length ?? 0;
    for (const record of records) onRecord(readAssignment(record).code, record);
  }

  const roster = addressesIn(ownEntries);
  const keyOf = keyFinder(roster);
  const assigner = new Assigner(offered, roster, main.settings);
  for await (const { userKey: mainKey, records } of eachStudent(main)) {
    const entry = entries.get(mainKey);
    const userKey = keyOf(mainKey, entry?.email);
    const own = ownEntries.get(userKey);
    const isBound = own?.email && (entry?.number ?? own.number) === own.number;
    const bind = entry?.email && !isBound ? entry : undefined;
    const student: StudentPlan = {
      userKey,
      bind,
      unbind: false,
      create: new Map(),
      update: new Map(),
    };
    for (const { key, code, name, groups } of records.flatMap(enrolmentIn)) {
      const fields = { modulecode: code, modulename: name, studentGroups: orNull(groups) };
      const had = stored.get(userKey)?.find((other) => other.code === code);
      counts.enrolments++;
      if (had) {
        counts.absent--;
        if (had.name !== name || !isSameValue(had.groups, groups))
          student.update.set(had.key, fields);
      } else {
        counts.new++;
        const taughtBy = orNull(assigner.assign(userKey, code, groups));
        student.create.set(key, { ...fields, taughtBy, ...assigner.copiesFor(code) });
      }
    }
    counts.students++;
    if (bind ?? student.create.size + student.update.size > 0) plan.students.push(student);
    if (entry?.formerly && !own?.formerly) {
      plan.formerly.push({
        [`${paths.roster(further.label)}/${userKey}/formerly`]: entry.formerly,
      });
    }
  }
  return plan;
}
