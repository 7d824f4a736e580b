/** The surveys about which there can be mail now, and what has been sent about them. */
import { academicPeriodAt, periodStartAt } from '../../../domain/academicPeriod';
import { mayBeDue } from '../../../domain/duePeriod';
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { DAY, localTime, startOfDay } from '../../../domain/time';
import { isObject } from '../../../domain/values';
import type { Context } from '../survey/context';
import { bySurvey, readByLabel } from '../survey/labels';
import { whyNot, type SurveyState } from '../survey/state';
import { readTiming } from '../survey/timing';
import { isWithinReach } from '../survey/window';
import { dayOf, readNotes, type Kind, type Notes } from './notes';
import { usesUpDay } from './send';

/** For so long after a publication, its readers are still told of it. */
export const NEWS_FOR = 30 * DAY;

/** Whether students' pages show the survey, and some of them can answer. */
export function isRunning(context: Context, state: SurveyState): boolean {
  const { label, now, settings } = context;
  const today = {
    today: startOfDay(localTime(now, settings), settings),
    current: academicPeriodAt(now, settings).label,
    start: periodStartAt(now, settings),
  };
  const withMoreTime = { ...state.span, closesAt: state.finalAt };
  return whyNot(context, state, 'remind') === null && mayBeDue(label, withMoreTime, today);
}

/** Until a rename has finished, the person's records and their notes can be under two addresses. */
export const isBeingRenamed = ({ unfinished }: SurveyState, email: string): boolean =>
  unfinished.some(
    ({ action, source }) => action === 'rename' && source?.split(' ').includes(email),
  );

/** It includes those that have only just ended, as their dates may have been moved today. */
async function withStudents(context: Context): Promise<string[]> {
  const { database, settings, now } = context;
  const labels = [...(await readByLabel(database, paths.period)).keys()]
    .filter((label) => isWithinReach({ label, settings }, now))
    .sort(bySurvey);
  const ends = await Promise.all(labels.map((label) => readTiming({ ...context, label })));
  return labels.filter((_, index) => (ends[index]?.finalAt ?? now) > now - 7 * DAY);
}

async function withReaders({ database, now }: Context): Promise<string[]> {
  return [...(await readByLabel(database, paths.publication))]
    .filter(([, stored]) => isObject(stored) && Number(stored.at) > now - NEWS_FOR)
    .map(([label]) => label)
    .sort(bySurvey);
}

export async function readRecentMail(context: Context) {
  const [dated, published] = await Promise.all([withStudents(context), withReaders(context)]);
  const trees = [...dated.map(paths.reminded), ...published.map(paths.notified)];
  const notes = new Map<string, Notes>();
  for (const tree of trees) notes.set(tree, await readNotes(context, tree));
  const today = dayOf(context.now, context.settings);
  /** Whether a message of that kind has to wait for another day. */
  const hasHadMail = (email: string, kind?: Kind) =>
    [...notes.values()].some((inTree) =>
      inTree.get(addressKeyOf(email))?.some((note) => usesUpDay(note, today, kind)),
    );
  return { dated, published, trees, notes, hasHadMail };
}
