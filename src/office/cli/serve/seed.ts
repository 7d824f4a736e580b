import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { academicPeriodAt } from '../../../domain/academicPeriod';
import { paths, PERIOD_PATHS } from '../../../domain/paths';
import type { Settings } from '../../../domain/settings';
import { userKeyOf } from '../../../domain/student';
import { childrenOf } from '../../../domain/values';
import type { Changes, Database } from '../../core/database/database';
import { DEMO_DOMAIN, demoPeople, demoPeriod, demoQuestionnaire } from '../../demo/data';
import { demoHistory, PAST_STUDENTS } from '../../demo/history';
import { demoReplies } from '../../demo/replies';
import { DEMO_OFFICER, hasDemoOfficer } from '../../demo/staff';
import { publish } from '../../core/release/publication/publish';

/** Marks a data folder as a demo, and lists the periods that were given demo students, one a line. */
const MARKER_FILE = 'demo-periods.txt';

/** Lists the finished periods that the demo made up, in the same way. */
const HISTORY_FILE = 'demo-history.txt';

const labelsIn = (file: string): string[] =>
  existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];

/** The database in a data folder. */
export interface LocalData {
  folder: string;
  /** Nothing has ever been written to it. */
  isNew: boolean;
  /** A value, or for a branch only its keys. */
  peek: (path: string) => unknown;
  update: (changes: Changes) => void;
  /** The same data, as the office core takes it. */
  database: Database;
}

/**
 * Gives a new folder the demo, and a demo folder each new period, once. It never overwrites, and
 * never brings back what was deleted.
 */
export function seedDemo(
  { folder, isNew, peek, update }: LocalData,
  now: number,
  settings: Settings,
) {
  const marker = join(folder, MARKER_FILE);
  if (isNew) writeFileSync(marker, '');
  if (!existsSync(marker)) return;

  const { label } = academicPeriodAt(now, settings);
  if (labelsIn(marker).includes(label)) return;

  if (![paths.period(label), paths.surveys(label)].some((path) => peek(path) !== null)) {
    update({ ...(isNew && demoQuestionnaire()), ...demoPeriod(now, settings) });
  }
  appendFileSync(marker, `${label}\n`);
}

/**
 * Gives a new folder two finished periods, if there is a demo officer to look at them. The older is
 * published, and the newer is left for the officer.
 */
export async function seedHistory(data: LocalData, now: number, settings: Settings) {
  if (!data.isNew || !hasDemoOfficer(settings)) return;
  const [older, newer] = demoHistory(now, settings);
  writeFileSync(join(data.folder, HISTORY_FILE), `${older.label}\n${newer.label}\n`);
  data.update({ ...older.changes, ...newer.changes });
  const ignore = () => undefined;
  const { database } = data;
  await publish({
    database,
    settings,
    label: older.label,
    now,
    actor: DEMO_OFFICER,
    onProgress: ignore,
    onWarning: ignore,
  });
  if (settings.summaries) data.update(demoReplies(older.label, now));
}

const removal = (removed: string[]): Changes =>
  Object.fromEntries(removed.map((path) => [path, null]));

/** A key that the roster has given to another address holds a real student's records. */
function removeStudents({ peek, update }: LocalData, label: string, emails: string[]): void {
  const entryOf = (email: string) => `${paths.roster(label)}/${userKeyOf(email)}`;
  const theirs = emails
    .filter((email) => peek(`${entryOf(email)}/email`) === email)
    .flatMap((email) => [entryOf(email), paths.records(label, userKeyOf(email))]);
  update(removal([...theirs, paths.count(label)]));
}

/** Removes a made-up period. If real students were put in it, it keeps what their answers need. */
function removeHistory(data: LocalData, label: string): void {
  const { peek, update } = data;
  removeStudents(data, label, PAST_STUDENTS);
  const underEachAddress = (tree: string) =>
    childrenOf(peek(tree)).map(({ key }) => `${tree}/${key}/${label}`);
  const results = [
    paths.publication(label),
    paths.published(label),
    paths.handedOut(label),
    paths.summaries(label),
    paths.summarised(label),
    paths.replies(label),
    ...underEachAddress(paths.readers),
  ];
  update(removal(results));
  if (peek(paths.surveys(label)) !== null) return;
  const trees = [...PERIOD_PATHS, paths.log].map((at) => at(label));
  update(removal([...trees, ...underEachAddress(paths.extensions)]));
}

/**
 * Takes the demo's students out of a folder that a college now uses with its own domain. They can
 * no longer sign in, and their answers would count in its results and block its questions.
 */
export function endDemo(data: LocalData): void {
  const marker = join(data.folder, MARKER_FILE);
  const history = join(data.folder, HISTORY_FILE);
  const emails = demoPeople(DEMO_DOMAIN).map(({ email }) => email);
  for (const label of labelsIn(marker)) removeStudents(data, label, emails);
  for (const label of labelsIn(history)) removeHistory(data, label);
  for (const file of [marker, history]) rmSync(file, { force: true });
}
