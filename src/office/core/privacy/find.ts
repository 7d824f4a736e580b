/** Finds all that is stored about one address, and nothing of another that shares its user key. */
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { childrenOf, type Child } from '../../../domain/values';
import type { Context } from '../survey/context';
import { listAll } from '../database/database';
import { bySurvey, labelsWith } from '../survey/labels';
import { emailIn } from '../survey/records';
import { addressProblem } from '../setup/enrolments/file';
import { rosterAround, keyFor, ownerOfUnbound, readSignIns } from '../survey/roster';
import { surveyInWords, tidy } from '../../text/words';

/** A stored value and its place. */
export interface Found {
  path: string;
  value: unknown;
}

export interface StudentPeriod {
  label: string;
  /** Null if the student has no records in this period. */
  userKey: string | null;
  records: Child[];
  /** Their roster entry, closing day and reminders. */
  others: Found[];
}

export interface StudentData {
  email: string;
  /** Their entries in `users`, by uid. */
  signIns: Child[];
  periods: StudentPeriod[];
}

async function readEach({ database }: Context, places: string[]): Promise<Found[]> {
  const values = await Promise.all(places.map((path) => database.read(path)));
  return places.map((path, at) => ({ path, value: values[at] })).filter((f) => f.value !== null);
}

/** Records that another program stored have no roster entry. Their owner is never guessed. */
async function ownsUnbound(context: Context, email: string, key: string): Promise<boolean> {
  const owner = ownerOfUnbound(key, await readSignIns(context), context.settings);
  if (owner) return owner === email;
  throw new Error(
    `The records under ${key} in ${surveyInWords(context.label)} could belong to ${email} or to a similar address. Import that period's enrolments first, which says whose they are.`,
  );
}

export async function findReminders(context: Context, email: string): Promise<Found[]> {
  const path = paths.reminded(context.label);
  const mailings = await context.database.keys(path);
  return readEach(
    context,
    mailings.map((mailing) => `${path}/${mailing}/${addressKeyOf(email)}`),
  );
}

async function findInPeriod(context: Context, email: string): Promise<StudentPeriod> {
  const { database, label } = context;
  const roster = await rosterAround(context, email);
  const key = keyFor(email, roster);
  const records = childrenOf(await database.read(paths.records(label, key)));
  const isTheirs =
    records.length > 0 && (roster.has(key) || (await ownsUnbound(context, email, key)));
  const addressKey = addressKeyOf(email);
  const others = [
    ...(await readEach(context, [
      `${paths.roster(label)}/${key}`,
      `${paths.extensionsOf(addressKey)}/${label}`,
    ])),
    ...(await findReminders(context, email)),
  ];
  return { label, userKey: isTheirs ? key : null, records: isTheirs ? records : [], others };
}

export async function findStudentData(context: Context, typed: string): Promise<StudentData> {
  const { database, settings } = context;
  const email = tidy(typed).toLowerCase();
  const problem = addressProblem(email, settings);
  if (problem) throw new Error(`That cannot be a student: ${problem}.`);
  const extension = (label: string) => `${paths.extensionsOf(addressKeyOf(email))}/${label}`;
  const trees = [paths.surveys, paths.roster, paths.reminded, extension];
  const labels = await Promise.all(trees.map((pathOf) => labelsWith(database, pathOf)));
  const periods = await Promise.all(
    [...new Set(labels.flat())]
      .sort(bySurvey)
      .map((label) => findInPeriod({ ...context, label }, email)),
  );
  const users = await listAll(database, paths.users);
  return {
    email,
    signIns: users.filter(({ value }) => emailIn(value) === email),
    periods: periods.filter(({ records, others }) => records.length + others.length > 0),
  };
}

export const isEmpty = ({ signIns, periods }: StudentData): boolean =>
  signIns.length + periods.length === 0;
