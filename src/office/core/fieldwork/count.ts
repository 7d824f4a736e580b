/**
 * The database cannot count, so a response rate takes a read of every record. The last count is
 * therefore stored, with its time, and the overview opens from that. It names no student.
 */
import * as v from 'valibot';
import { paths } from '../../../domain/paths';
import { localTime, parseDate } from '../../../domain/time';
import type { Context } from '../survey/context';
import { spanOf } from '../survey/span';
import { readState } from '../survey/state';
import type { Status } from './status';

const MODULE = v.object({
  code: v.string(),
  name: v.string(),
  department: v.string(),
  enrolled: v.number(),
  submitted: v.number(),
  withheld: v.boolean(),
  countedWith: v.optional(v.array(v.string()), []),
  notOpen: v.optional(v.boolean(), false),
  dates: v.optional(v.object({ start: v.string(), closed: v.string() })),
  near: v.optional(v.object({ needs: v.number(), left: v.number() })),
  /** Submissions by day, written as 2026-11-30. */
  byDay: v.record(v.string(), v.number()),
});

/** `Students` says what each figure is. */
const COUNT = v.pipe(
  v.object({
    countedAt: v.number(),
    students: v.number(),
    toCome: v.optional(v.number(), 0),
    submitted: v.optional(v.number()),
    pending: v.number(),
    notBegun: v.number(),
    modules: v.array(MODULE),
  }),
  // An earlier release's count has no `submitted`. There, all who are not pending have.
  v.transform((count) => ({
    ...count,
    submitted: count.submitted ?? count.students - count.pending,
  })),
);

/** As text, because the database would drop its empty lists. */
const STORED_COUNT = v.pipe(v.string(), v.parseJson(), COUNT);

export type ModuleCount = v.InferOutput<typeof MODULE>;
export type Count = v.InferOutput<typeof COUNT>;

export const ISO_DAY = 'YYYY-MM-DD';

/** A device writes the day, so one that is unreadable or outside the survey goes to the nearer end. */
function dayReader({ now, settings }: Context, { survey, extensions }: Status) {
  const window = extensions.map((each) => each.window).reduce(spanOf, survey.state.span);
  const closesAt = window.closesAt ?? Infinity;
  const dayOf = (instant: number) => localTime(instant, settings).format(ISO_DAY);
  const first = dayOf(Math.min(window.opensAt ?? 0, now));
  const last = dayOf(Math.min(now, closesAt - 1));
  const known = new Map<string, string>();
  return (text: string): string => {
    const day = known.get(text) ?? parseDate(text)?.format(ISO_DAY) ?? last;
    known.set(text, day);
    return day < first ? first : day > last ? last : day;
  };
}

/** A count that an import or a closing has overlapped would stay wrong until the next one. */
async function isStillTrue(context: Context, { survey }: Status): Promise<boolean> {
  const { closing, recordsRevision } = await readState(context);
  return !closing && recordsRevision !== null && recordsRevision === survey.state.recordsRevision;
}

export async function storeCount(context: Context, status: Status): Promise<Count> {
  const { database, label, now } = context;
  const readDay = dayReader(context, status);
  const modules = status.modules.map(({ submittedOn, ...module }) => {
    const byDay: ModuleCount['byDay'] = {};
    for (const [text, count] of submittedOn) {
      const day = readDay(text);
      byDay[day] = (byDay[day] ?? 0) + count;
    }
    return { ...module, byDay };
  });
  const { students, toCome, submitted, pending, notBegun } = status;
  const count = {
    countedAt: now,
    students,
    toCome,
    submitted,
    pending: pending.length,
    notBegun: notBegun.length,
    modules,
  };
  // A period with no students has nothing worth storing.
  if (students > 0 && (await isStillTrue(context, status))) {
    await database.update({ [paths.count(label)]: JSON.stringify(count) });
  }
  return count;
}

/** Null if there is none, which is also so after an import. */
export async function readCount({ database, label }: Context): Promise<Count | null> {
  const stored = v.safeParse(STORED_COUNT, await database.read(paths.count(label)));
  return stored.success ? stored.output : null;
}
