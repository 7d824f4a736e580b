import type { Lecturer, TaughtBy } from '../../../domain/lecturer';
import { lecturerEmailOf } from '../../../domain/lecturer';
import { paths } from '../../../domain/paths';
import { asText, childrenOf, isObject, readTexts, type Child } from '../../../domain/values';
import { listAll, type Database } from '../database/database';
import { counted } from '../../text/words';
import { codeOfKey } from '../../../domain/moduleKey';

export interface ModuleLecturer extends Lecturer {
  email: string;
  /** Empty for a lecturer who teaches the whole module. */
  groups: string[];
}

export interface ModuleTeaching {
  code: string;
  /** Empty if the file gave none. So is `headEmail`. */
  department: string;
  headEmail: string;
  /** Only where the department has several. */
  otherHeads?: string[];
  lecturers: ModuleLecturer[];
}

/** By module code. */
export type Teaching = Map<string, ModuleTeaching>;

type Heads = Pick<ModuleTeaching, 'headEmail' | 'otherHeads'>;

export const headsOf = ({ headEmail, otherHeads = [] }: Partial<Heads>): string[] =>
  headEmail ? [headEmail, ...otherHeads] : [];

export function asHeads(addresses: string[]): Heads {
  const [headEmail = '', ...others] = [...new Set(addresses.filter(Boolean))].sort();
  return { headEmail, otherHeads: others.length > 0 ? others : undefined };
}

function readLecturer({ key, value }: Child): ModuleLecturer {
  const { name, groups } = isObject(value) ? value : {};
  return { key, email: lecturerEmailOf(key), name: asText(name), groups: readTexts(groups) };
}

function readModule({ key, value }: Child): ModuleTeaching {
  const { modulecode, department, headEmail, otherHeads, lecturers } = isObject(value) ? value : {};
  return {
    code: asText(modulecode) || codeOfKey(key),
    department: asText(department),
    ...asHeads([asText(headEmail), ...readTexts(otherHeads)]),
    lecturers: childrenOf(lecturers).map(readLecturer),
  };
}

export async function readTeaching(database: Database, label: string): Promise<Teaching> {
  const modules = (await listAll(database, paths.teaching(label))).map(readModule);
  return new Map(modules.map((module) => [module.code, module]));
}

export function sizeOf(teaching: Teaching): string {
  const keys = [...teaching.values()].flatMap(({ lecturers }) => lecturers.map(({ key }) => key));
  return `${counted(new Set(keys).size, 'lecturer')} of ${counted(teaching.size, 'module')}`;
}

/** The value at `Teaching/{label}/{module}`. */
export const storedTeaching = ({
  code,
  department,
  headEmail,
  otherHeads,
  lecturers,
}: ModuleTeaching) => ({
  modulecode: code,
  ...(department && { department }),
  ...(headEmail && { headEmail }),
  ...(otherHeads && { otherHeads }),
  lecturers: Object.fromEntries(
    lecturers.map(({ key, name, groups }) => [key, { name, ...(groups.length > 0 && { groups }) }]),
  ),
});

const isSameGroup = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The groups with one more, unless that is blank or among them already. */
export const addGroup = (groups: string[], group: string): string[] =>
  !group || groups.some((other) => isSameGroup(other, group)) ? groups : [...groups, group].sort();

/** A student has the lecturers of the whole module, and those of their own groups. */
export function lecturersOf(module: ModuleTeaching | undefined, studentGroups: string[]): TaughtBy {
  const isTheirs = (group: string) => studentGroups.some((own) => isSameGroup(own, group));
  const theirs = module?.lecturers.filter(({ groups }) => !groups.length || groups.some(isTheirs));
  return Object.fromEntries(theirs?.map(({ key, name }) => [key, name]) ?? []);
}
