/** A lecturer's, head's or dean's new address, in one survey. */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import { moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { isObject } from '../../../../domain/values';
import { Refused } from '../../../text/failure';
import { byCode, counted, listed, surveyInWords } from '../../../text/words';
import { writeEach, type Changes } from '../../database/database';
import { noteMoves } from '../../mail/notes';
import { withLecturerRenamed } from '../../release/rename';
import { readArchive } from '../../results/archive/stored';
import { plainName } from '../../setup/teaching/names';
import { isArchived, readClosing } from '../../survey/closing';
import type { Context } from '../../survey/context';
import { readModuleDetails } from '../../survey/modules';
import { eachStudent, editRecords } from '../../survey/records';
import { addGroup, asHeads, headsOf, readTeaching, storedTeaching } from '../../survey/teaching';
import type { ModuleTeaching, Teaching } from '../../survey/teaching';
import { isAnsweredAbout, isTaughtBy, withLecturerKey, type Keys } from './lecturerRecord';
import type { Addresses } from './addresses';

const keysOf = ({ from, to }: Addresses): Keys => ({
  from: lecturerKeyOf(from),
  to: lecturerKeyOf(to),
});

const lecturerIn = ({ lecturers }: ModuleTeaching, email: string) =>
  lecturers.find((lecturer) => lecturer.email === email);

const modulesOf = (teaching: Teaching, email: string) =>
  [...teaching.values()].filter((module) => lecturerIn(module, email));

const nameOf = (teaching: Teaching, email: string) =>
  modulesOf(teaching, email).map((module) => lecturerIn(module, email)?.name)[0];

async function codesUnderDean({ database, label }: Context, email: string): Promise<string[]> {
  const modules = [...(await readModuleDetails(database, label)).values()];
  return modules.filter(({ deanEmail }) => deanEmail === email).map(({ code }) => code);
}

/** Imported results can rate a lecturer whom no teaching names. */
async function importedModules(context: Context) {
  const closing = await readClosing(context);
  if (!isArchived(closing) || !closing.isImported) return [];
  return (await readArchive(context, closing.version)).modules;
}

const codesOf = (modules: { code: string }[]) =>
  listed(modules.map(({ code }) => code).sort(byCode));

/**
 * The keys of the records to change, by student. If the teaching was corrected first, a record that
 * has no answer yet shows no trace of the old address, so it is found by its module.
 */
async function findRecords(context: Context, { from, to }: Keys) {
  const modules = new Set<string>();
  const candidates: { userKey: string; keys: string[] }[] = [];
  let answered = 0;
  for await (const { userKey, records } of eachStudent(context)) {
    const keys: string[] = [];
    for (const { key, value } of records) {
      const isAnswered = isAnsweredAbout(value, from);
      if (isAnswered) answered++;
      if (isAnswered || isTaughtBy(value, from)) modules.add(key);
      if (isAnswered || isTaughtBy(value, from) || isTaughtBy(value, to)) keys.push(key);
    }
    if (keys.length > 0) candidates.push({ userKey, keys });
  }
  const students = candidates
    .map(({ userKey, keys }) => ({ userKey, keys: keys.filter((key) => modules.has(key)) }))
    .filter(({ keys }) => keys.length > 0);
  return { students, answered };
}

/**
 * What would move, in words. Throws if the addresses seem two people's. The records are not searched
 * for a student's address unless the teaching gives a reason to.
 */
export async function reviewLecturer(
  context: Context,
  addresses: Addresses,
  isStudent: boolean,
): Promise<string[]> {
  const { database, label, onWarning } = context;
  const { from, to } = addresses;
  const teaching = await readTeaching(database, label);
  const [oldName, newName] = [nameOf(teaching, from), nameOf(teaching, to)];
  if (oldName && newName && plainName(oldName) !== plainName(newName)) {
    throw new Refused(
      `In ${surveyInWords(label)}, ${from} is ${oldName}, but ${to} is ${newName}. If they are one person, first import the teaching with one name for both. Nothing was changed.`,
    );
  }
  const taught = modulesOf(teaching, from);
  const has = (email: string) => (module: { lecturers: { email: string }[] }) =>
    module.lecturers.some((lecturer) => lecturer.email === email);
  const imported = (await importedModules(context)).filter(has(from));
  const shared = (imported.length > 0 ? imported : taught).filter(has(to));
  if (shared.length > 0 && isArchived(await readClosing(context))) {
    onWarning(
      `${surveyInWords(label)} stays as it is. Both addresses taught ${codesOf(shared)}, and archived figures cannot be joined.`,
    );
    return [];
  }
  const headed = [...teaching.values()].filter((module) => headsOf(module).includes(from));
  const underDean = await codesUnderDean(context, from);
  const searches = !isStudent || Boolean(oldName ?? newName);
  const { answered = 0 } = searches ? await findRecords(context, keysOf(addresses)) : {};
  const hasReports = await database.read(`${paths.publishedTo(keysOf(addresses).from)}/${label}`);
  const moves = [
    taught.length > 0 && `the teaching of ${codesOf(taught)}, as ${oldName}`,
    headed.length > 0 && `the head's place for ${counted(headed.length, 'module')}`,
    underDean.length > 0 && `the dean's place for ${counted(underDean.length, 'module')}`,
    answered > 0 && `the answers about them in ${counted(answered, 'enrolment')}`,
    imported.length > 0 && `the imported results of ${codesOf(imported)}`,
    hasReports !== null && 'their published reports',
  ].filter((move) => move !== false);
  if (newName && moves.length > 0)
    onWarning(`In ${surveyInWords(label)}, ${to} is ${newName}, who gets all of this.`);
  return moves;
}

/** One who is in a module under both addresses teaches the groups of both. */
function renamedIn(module: ModuleTeaching, { from, to }: Addresses): ModuleTeaching {
  const heads = asHeads(headsOf(module).map((email) => (email === from ? to : email)));
  const old = lecturerIn(module, from);
  if (!old) return { ...module, ...heads };
  const present = lecturerIn(module, to) ?? old;
  const teachesAll = old.groups.length === 0 || present.groups.length === 0;
  const groups = teachesAll ? [] : old.groups.reduce(addGroup, present.groups);
  const others = module.lecturers.filter((lecturer) => ![old, present].includes(lecturer));
  const joined = { key: lecturerKeyOf(to), email: to, name: present.name, groups };
  return { ...module, ...heads, lecturers: [...others, joined] };
}

async function moveTeaching(context: Context, addresses: Addresses): Promise<void> {
  const { database, label } = context;
  const changes: Changes = {};
  for (const code of await codesUnderDean(context, addresses.from)) {
    changes[`${paths.offerings(label)}/${moduleKey(code)}/deanEmail`] = addresses.to;
  }
  for (const module of (await readTeaching(database, label)).values()) {
    if (!headsOf(module).includes(addresses.from) && !lecturerIn(module, addresses.from)) continue;
    const path = `${paths.teaching(label)}/${moduleKey(module.code)}`;
    changes[path] = storedTeaching(renamedIn(module, addresses));
  }
  if (Object.keys(changes).length > 0) await database.update(changes);
}

/** Each student's records change in one transaction, so an answer that arrives meanwhile moves too. */
export const moveLecturer = (context: Context, addresses: Addresses): Promise<void> =>
  withLecturerRenamed(context, addresses.from, addresses.to, async () => {
    // An import that adds a record from here on gives it the new address.
    await moveTeaching(context, addresses);
    const told = await noteMoves(
      context,
      paths.notified(context.label),
      addresses.from,
      addresses.to,
    );
    if (Object.keys(told).length > 0) await context.database.update(told);
    const keys = keysOf(addresses);
    const { students } = await findRecords(context, keys);
    await writeEach(context, students, (student) =>
      editRecords(context, student.userKey, (records) => {
        for (const key of student.keys) {
          const record = records.get(key);
          if (isObject(record)) records.set(key, withLecturerKey(record, keys));
        }
      }),
    );
  });
