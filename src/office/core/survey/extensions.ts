/** More time for one student, during which what they had submitted still counts. */
import { extended, extensionIn } from '../../../domain/extension';
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import type { Context } from './context';
import { listAll } from '../database/database';
import { keyFor, rosterAround } from './roster';

export interface Extension {
  email: string;
  window: SurveyWindow;
}

/** The period's `window`, with any more time that this student has. */
export async function readOwnWindow(context: Context, window: SurveyWindow, email: string) {
  const stored = await context.database.read(paths.extensionsOf(addressKeyOf(email)));
  return extended(window, extensionIn(stored, context.label), context.settings);
}

/** The students who have longer than the period's `window`, the latest closing day last. */
export async function readExtensions(
  { database, label, settings }: Context,
  window: SurveyWindow,
): Promise<Extension[]> {
  return (await listAll(database, paths.extensions))
    .map(({ key, value }) => ({
      email: key.replaceAll(',', '.'),
      window: extended(window, extensionIn(value, label), settings),
    }))
    .filter((extension) => extension.window !== window)
    .sort((a, b) => (a.window.closesAt ?? 0) - (b.window.closesAt ?? 0));
}

/** More time outlasts a student's removal, as their records can be put back. */
export async function hasRecords(context: Context, email: string): Promise<boolean> {
  const key = keyFor(email, await rosterAround(context, email));
  return (await context.database.keys(paths.records(context.label, key))).length > 0;
}

/** Those of them who are still enrolled, and whose day has not passed. */
export async function readRunningExtensions(context: Context, window: SurveyWindow) {
  const running = (await readExtensions(context, window)).filter(
    (extension) => surveyStateAt(extension.window, context.now) !== 'Close',
  );
  const isEnrolled = await Promise.all(running.map(({ email }) => hasRecords(context, email)));
  return running.filter((_, index) => isEnrolled[index]);
}
