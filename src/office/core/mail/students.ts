/** The invitations and reminders of one survey. */
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { addressesOf } from '../fieldwork/status';
import { listAll } from '../database/database';
import type { Context } from '../survey/context';
import { ownWindows, type Dated } from '../survey/extensions';
import { eachStudent } from '../survey/records';
import type { SurveyState } from '../survey/state';
import { leftToSubmit, messageFor, type Student, type Wording } from './message';
import { dailyRound, dayOf, type Day, type Notes } from './notes';
import { daysOf, lastDayIn, nextDue, type Due, type ModuleDays } from './schedule';
import type { Letter } from './send';

export interface PendingStudent extends Student {
  modules: ModuleDays[];
  /** The day of their last message about this survey. */
  last: Day | null;
}

/** Everyone who has a module left to submit, open or not. It reads every record. */
export async function readPending(context: Context, { window }: SurveyState, notes: Notes) {
  const left = new Map<string, Dated[]>();
  for await (const { userKey, records } of eachStudent(context)) {
    const modules = leftToSubmit(records).map(({ key, dates }) => ({ key, dates }));
    if (modules.length > 0) left.set(userKey, modules);
  }
  const emails = await addressesOf(context, [...left.keys()]);
  const stored = await listAll(context.database, paths.extensions);
  const extensions = new Map(stored.map(({ key, value }) => [key, value]));
  // Working out dates is slow, and most students of a module have the same.
  const known = new Map<string, ModuleDays>();
  function daysIn(module: Dated, moreTime: unknown): ModuleDays {
    const key = JSON.stringify([module, moreTime]);
    const days =
      known.get(key) ??
      daysOf(ownWindows(context, window, moreTime).of(module), context.settings.reminderDays);
    known.set(key, days);
    return days;
  }
  return [...left].map(([userKey, modules], index): PendingStudent => {
    const email = emails[index] ?? '';
    const addressKey = addressKeyOf(email);
    return {
      ...{ userKey, email },
      modules: modules.map((module) => daysIn(module, extensions.get(addressKey))),
      last: lastDayIn(notes.get(addressKey) ?? []),
    };
  });
}

export const letterTo = (
  label: string,
  student: PendingStudent,
  { kind }: Due,
  wording: Wording,
): Letter => ({
  ...{ label, kind, email: student.email },
  rounds: (day) => [`${paths.reminded(label)}/${dailyRound(day)}`],
  write: (context) =>
    messageFor(context, wording, student, (open) => {
      const { settings, now } = context;
      const today = dayOf(now, settings);
      const modules = open.map(({ window }) => daysOf(window, settings.reminderDays));
      return nextDue(modules, student.last, today)?.day === today;
    }),
});
