import { userInfo } from 'node:os';
import { isInCalendar } from '../../domain/academicPeriod';
import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import type { Context } from '../core/survey/context';
import type { Database } from '../core/database/database';
import {
  periodToSetUp,
  readSurveys,
  runningPeriod,
  type ChoosePeriod,
} from '../core/survey/defaultPeriod';
import { describeProgress } from '../core/database/progress';
import { counted } from '../text/words';
import type { Office } from './office';

/** A period outside the calendar is a slip, unless it was stored under earlier settings. */
async function checkedLabel(label: string, database: Database, settings: Settings) {
  if (isInCalendar(label, settings) || (await database.read(paths.period(label)))) return label;
  const semesters = counted(settings.semesters.length, 'semester');
  throw new Error(`There is no ${label}: the settings give a year ${semesters}.`);
}

async function labelFor(office: Office, database: Database, choose: ChoosePeriod) {
  const settings = await office.settings();
  const named = office.period();
  if (named) return checkedLabel(named, database, settings);
  const { label, note } = choose(await readSurveys({ database, settings, now: office.now() }));
  if (note) office.terminal.note(note);
  return label;
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container can run under a user id that has no name.
    return 'unnamed user';
  }
}

/** The core's view of a database, with its progress and warnings on the terminal. */
export async function contextFor(
  office: Office,
  database: Database,
  choose = runningPeriod,
): Promise<Context> {
  const { terminal } = office;
  const settings = await office.settings();
  return {
    database,
    settings,
    // Only officers can read the log, so without them none is kept.
    actor: settings.officers.length > 0 ? `command line (${userName()})` : undefined,
    label: await labelFor(office, database, choose),
    now: office.now(),
    cache: new Map(),
    onProgress: (progress) => terminal.progress(describeProgress(progress)),
    onWarning: terminal.note,
  };
}

/** Connects to the database and runs `work`. Without `--period`, `choose` picks the period. */
export const withContextIn =
  (choose: ChoosePeriod) =>
  async <T>(office: Office, work: (context: Context) => Promise<T>): Promise<T> => {
    const { database } = await office.connect();
    return work(await contextFor(office, database, choose));
  };

export const withContext = withContextIn(runningPeriod);
export const withSetupContext = withContextIn(periodToSetUp);
