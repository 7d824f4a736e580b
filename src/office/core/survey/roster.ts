/** The roster says whose records are under each key. */
import { paths } from '../../../domain/paths';
import { addressKeyOf, isInstitutional, userKeyOf, type Domains } from '../../../domain/student';
import { asText, childrenOf, isObject, readTexts } from '../../../domain/values';
import type { Context } from './context';
import { listAll } from '../database/database';
import { emailIn } from './records';
import { say, advice } from '../../text/message';
import { Failure } from '../../text/failure';

/** Addresses by key. */
export type Roster = Map<string, string>;

export interface RosterEntry {
  email: string;
  /** The student number, if an import gave one. */
  number?: string;
  /** The addresses from which `rename` has moved the student. */
  formerly?: string[];
}

/** By key. */
export type Entries = Map<string, RosterEntry>;

export function readEntry(stored: unknown): RosterEntry {
  const { number, formerly } = isObject(stored) ? stored : {};
  return {
    email: emailIn(stored),
    ...(number !== undefined && { number: asText(number) }),
    ...(formerly !== undefined && { formerly: readTexts(formerly) }),
  };
}

export async function readEntries({ database, label }: Context): Promise<Entries> {
  const stored = await listAll(database, paths.roster(label));
  return new Map(stored.map(({ key, value }) => [key, readEntry(value)]));
}

export const addressesIn = (entries: Entries): Roster =>
  new Map(Array.from(entries, ([key, { email }]) => [key, email]));

/** The same for one student number however a spreadsheet shows it: 001234, 1,234 or 1234.0. */
export const plainNumber = (number: string): string =>
  number
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^([\d ,.']+)[.,]00?$/, '$1')
    .replace(/[ ,.'](?=\d{3}(\D|$))| /g, '')
    .replace(/^0+(?=.)/, '');

export const isSameNumber = (a = '', b = ''): boolean =>
  a !== '' && plainNumber(a) === plainNumber(b);

/** Whether both have a student number, and so are known to be two people. */
export const haveTwoNumbers = (a: RosterEntry, b: RosterEntry): boolean =>
  Boolean(a.number && b.number) && !isSameNumber(a.number, b.number);

/** Gives a function that finds a student on the roster under another address than the one given. */
export function otherAddressFinder(entries: Entries) {
  const all = [...entries.values()];
  const byNumber = new Map(all.flatMap((e) => (e.number ? [[plainNumber(e.number), e]] : [])));
  const byFormer = new Map(all.flatMap((e) => e.formerly?.map((old) => [old, e] as const) ?? []));
  return (student: RosterEntry): RosterEntry | undefined => {
    const found = byNumber.get(plainNumber(student.number ?? '')) ?? byFormer.get(student.email);
    return found && found.email !== student.email && !haveTwoNumbers(found, student)
      ? found
      : undefined;
  };
}

/** Where an address's records are, or would go. The rules' `ownsUserKey` decides in the same way. */
export function keyFor(email: string, roster: Roster): string {
  const bound = roster.get(userKeyOf(email));
  const needsAddressKey = roster.has(addressKeyOf(email)) || (bound && bound !== email);
  return needsAddressKey ? addressKeyOf(email) : userKeyOf(email);
}

/** The two entries that decide an address's key. */
export async function rosterAround({ database, label }: Context, email: string): Promise<Roster> {
  const roster: Roster = new Map();
  for (const key of [userKeyOf(email), addressKeyOf(email)]) {
    const bound = emailIn(await database.read(`${paths.roster(label)}/${key}`));
    if (bound) roster.set(key, bound);
  }
  return roster;
}

/** Like `keyFor`, and notes the key in `roster`, so that the next address gets another. */
export function claimKey(email: string, roster: Roster): string {
  const key = keyFor(email, roster);
  roster.set(key, email);
  return key;
}

/** Adds or updates entries in one transaction, so that two imports cannot give one key to two addresses. */
export async function addToRoster(
  { database, label }: Pick<Context, 'database' | 'label'>,
  entries: Entries,
): Promise<void> {
  if (entries.size === 0) return;
  await database.transact(paths.roster(label), (current) => {
    const stored = new Map(childrenOf(current).map(({ key, value }) => [key, value]));
    const roster = new Map([...stored].map(([key, entry]) => [key, emailIn(entry)]));
    for (const [key, { email, number }] of entries) {
      // An address key would hide the records that the address has under its user key.
      const isFree =
        key === userKeyOf(email)
          ? keyFor(email, roster) === key
          : roster.get(userKeyOf(email)) !== email;
      if (!isFree)
        throw new Failure(say`The roster has changed for ${email}. ${advice('tryAgain')}`);
      stored.set(key, { ...readEntry(stored.get(key)), email, ...(number && { number }) });
    }
    return Object.fromEntries(stored);
  });
}

/** The college's addresses that have ever signed in, by user key. */
export async function readSignIns({ database, settings }: Context): Promise<Map<string, string[]>> {
  const signIns = new Map<string, string[]>();
  const users = await listAll(database, paths.users);
  for (const email of new Set(users.map(({ value }) => emailIn(value)))) {
    if (!isInstitutional(email, settings)) continue;
    signIns.set(userKeyOf(email), [...(signIns.get(userKeyOf(email)) ?? []), email]);
  }
  return signIns;
}

/**
 * The address of a key that the roster lacks. It is null where more than one address could have the
 * key, by a dot for a hyphen or by another domain, and the sign-ins do not say which.
 */
export function ownerOfUnbound(
  key: string,
  signIns: Map<string, string[]> | null,
  college: Domains,
) {
  const [signedIn, ...others] = signIns?.get(key) ?? [];
  if (signedIn && others.length === 0) return signedIn;
  const isAmbiguous = key.includes('-') || college.otherDomains.length > 0;
  return isAmbiguous ? null : `${key}@${college.domain}`;
}
