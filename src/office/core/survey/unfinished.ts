/** `Changes/{label}` has the changes that have begun and not ended, and the survey's revisions. */
import * as v from 'valibot';
import { paths } from '../../../domain/paths';
import { MINUTE } from '../../../domain/time';
import { ACTIONS, type Action } from './actions';
import type { Context } from './context';
import { readLog } from './log';

/** Nothing says that a process was killed. After this long, any change but an import is over. */
export const LAPSES_AFTER = 15 * MINUTE;

const UNFINISHED = v.object({
  action: v.picklist(Object.keys(ACTIONS) as Action[]),
  /** As the log has it. */
  entry: v.string(),
  at: v.number(),
  /** These two are as `Change` has them. */
  source: v.optional(v.string()),
  prunes: v.optional(v.boolean()),
});

const STORED = v.nullable(
  v.object({
    revision: v.optional(v.string(), ''),
    recordsRevision: v.optional(v.string(), ''),
    unfinished: v.optional(v.record(v.string(), UNFINISHED), {}),
  }),
  {},
);

export type Unfinished = v.InferOutput<typeof UNFINISHED> & { id: string };

export const unfinishedPath = (label: string, id: string) =>
  `${paths.changes(label)}/unfinished/${id}`;

export const isImport = ({ action }: Unfinished): boolean => ACTIONS[action].isImport === true;

export const hasLapsed = (change: Unfinished, now: number): boolean =>
  !isImport(change) && now >= change.at + LAPSES_AFTER;

/** An entry up to its counts of changes: "Imported 10 enrolments of 4 students". */
export const sizeIn = (entry: string): string => entry.replace(/:.*/, '');

const LOGGED_IMPORTS: [Action, RegExp][] = [
  ['importEnrolments', /^Imported \S+ enrolment/],
  ['importTeaching', /^Imported \S+ lecturer/],
  ['restore', /^Restored a backup/],
];

/**
 * A survey with no revision was last changed by a release that noted an unfinished import only in
 * the log, where a file is known by its size. The next change stores what this finds.
 */
async function unfinishedInLog(context: Context): Promise<Unfinished[]> {
  const oldestFirst = (await readLog(context)).toReversed();
  const lastOfEach = new Map(oldestFirst.map((entry) => [sizeIn(entry.change), entry]));
  return [...lastOfEach.values()].flatMap(({ id, change, at, finished }) => {
    const [action] = LOGGED_IMPORTS.find(([, words]) => words.test(change)) ?? [];
    return action && !finished ? [{ id, action, entry: change, at }] : [];
  });
}

export async function readChanges(context: Context) {
  const path = paths.changes(context.label);
  const parsed = v.safeParse(STORED, await context.database.read(path));
  if (!parsed.success) {
    throw new Error(`The value at ${path} is damaged, or is from a later release.`);
  }
  const { revision, recordsRevision, unfinished } = parsed.output;
  const stored = Object.entries(unfinished).map(([id, change]) => ({ id, ...change }));
  const onlyInLog = revision ? [] : await unfinishedInLog(context);
  return { revision, recordsRevision, onlyInLog, unfinished: [...onlyInLog, ...stored] };
}
