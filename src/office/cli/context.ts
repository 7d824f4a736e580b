import { userInfo } from 'node:os';
import { surveyIdOf } from '../../domain/surveyId';
import type { Context } from '../core/survey/context';
import type { Database } from '../core/database/database';
import {
  periodToSetUp,
  readSurveys,
  runningPeriod,
  type ChoosePeriod,
} from '../core/survey/defaultPeriod';
import { describeProgress } from '../core/database/progress';
import type { Office } from './office';
import { requirePeriod } from '../core/survey/labels';

async function defaultPeriod(office: Office, database: Database, choose: ChoosePeriod) {
  const when = { database, settings: await office.settings(), now: office.now() };
  const { label, note } = choose(await readSurveys(when, office.survey()));
  if (note) office.terminal.note(note);
  return label;
}

async function labelFor(office: Office, database: Database, choose: ChoosePeriod) {
  const period = office.period() ?? (await defaultPeriod(office, database, choose));
  const label = surveyIdOf(period, office.survey());
  await requirePeriod({ database, settings: await office.settings(), label });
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
