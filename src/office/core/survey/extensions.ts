/** More time for one student, during which what they had submitted still counts. */
import { extended, extensionIn } from '../../../domain/extension';
import { moduleKey } from '../../../domain/moduleKey';
import { moduleWindow } from '../../../domain/offering';
import { paths } from '../../../domain/paths';
import type { ModuleRecord } from '../../../domain/record';
import { addressKeyOf } from '../../../domain/student';
import type { SurveyWindow } from '../../../domain/surveyWindow';
import type { Context } from './context';
import { listAll } from '../database/database';
import { keyFor, rosterAround } from './roster';

export interface Extension {
  email: string;
  window: SurveyWindow;
  /** The code of a module with its own closing day. Without one, it is for all that have none. */
  module?: string;
}

/** The survey's closing day, or a module's own. More time is given for each by itself. */
export type Deadline = Omit<Extension, 'email'>;

/** What decides a record's dates. */
export type Dated = Pick<ModuleRecord, 'key' | 'dates'>;

/** The key under which a record's more time is stored, if that is not the survey's. */
export const ownCloseKey = ({ key, dates }: Dated) => (dates?.closed ? key : undefined);

/** One student's dates in the survey whose own are `window`, with the more time that is `stored`. */
export function ownWindows({ label, settings }: Context, window: SurveyWindow, stored: unknown) {
  return {
    survey: extended(window, extensionIn(stored, label), settings),
    of: (record: Dated) =>
      extended(
        moduleWindow(window, record.dates, settings),
        extensionIn(stored, label, ownCloseKey(record)),
        settings,
      ),
  };
}

export const readOwnWindows = async (context: Context, window: SurveyWindow, email: string) =>
  ownWindows(context, window, await context.database.read(paths.extensionsOf(addressKeyOf(email))));

/** The students who have longer than one of the `deadlines`, the latest closing day last. */
export async function readExtensions(
  { database, label, settings }: Context,
  deadlines: Deadline[],
): Promise<Extension[]> {
  const students = await listAll(database, paths.extensions);
  return deadlines
    .flatMap((deadline) => {
      const key = deadline.module && moduleKey(deadline.module);
      return students.flatMap((student) => {
        const window = extended(deadline.window, extensionIn(student.value, label, key), settings);
        const email = student.key.replaceAll(',', '.');
        return window === deadline.window ? [] : [{ ...deadline, email, window }];
      });
    })
    .sort((a, b) => (a.window.closesAt ?? 0) - (b.window.closesAt ?? 0));
}

/**
 * The student's user key, or null if they no longer take what the more time is for. It outlasts
 * their removal, as their records can be put back.
 */
export async function enrolledKey(context: Context, { email, module }: Extension) {
  const key = keyFor(email, await rosterAround(context, email));
  const taken = await context.database.keys(paths.records(context.label, key));
  return (module ? taken.includes(moduleKey(module)) : taken.length > 0) ? key : null;
}
