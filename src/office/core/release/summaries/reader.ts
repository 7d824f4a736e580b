/** Summaries and replies for a lecturer or head. The context's database and actor are theirs. */
import { moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { readSummary, readVersions, REPLY_LIMIT, type Summary } from '../../../../domain/summary';
import { summaryPaths, type Version } from '../../../../domain/summaryPaths';
import { asText, childrenOf, isObject } from '../../../../domain/values';
import { Refused } from '../../../text/failure';
import { byCode, formatNumber } from '../../../text/words';
import { SERVER_TIME } from '../../database/database';
import type { Context } from '../../survey/context';
import { byRow, readReply, rowOf, type ReplyRow } from './reply';

type Reader = Pick<Context, 'database' | 'actor'>;

const isDenied = (error: unknown) => isObject(error) && error.status === 401;

/** Null where the rules refuse, as they do all but the live version. */
const readLive = ({ database }: Reader, path: string) =>
  database.read(path).catch((error: unknown) => {
    if (isDenied(error)) return null;
    throw error;
  });

const keysOf = (stored: unknown) => childrenOf(stored).map(({ key }) => key);

/** The surveys in which they teach or oversee a module that has a summary, the newest first. */
export async function readOwnSurveys(reader: Reader) {
  const addressKey = addressKeyOf(reader.actor ?? '');
  const versions = readVersions(await reader.database.read(paths.publishedTo(addressKey)));
  const surveys = versions.map(async ({ label, version }) => {
    const own = await readLive(reader, summaryPaths.reader({ label, version }, addressKey));
    if (!isObject(own)) return [];
    const stored = await reader.database.read(summaryPaths.repliesOf(label, addressKey));
    const teaches = keysOf(own.teaches).map((module) => ({
      module,
      ...readReply(isObject(stored) && stored[module]),
    }));
    return [{ label, version, title: asText(own.title), teaches, oversees: keysOf(own.oversees) }];
  });
  return (await Promise.all(surveys)).flat();
}

export async function readSummaries(reader: Reader, at: Version, modules: string[]) {
  const stored = await Promise.all(
    modules.map((m) => readLive(reader, summaryPaths.module(at, m))),
  );
  return stored.flatMap((each) => readSummary(each) ?? []).sort((a, b) => byCode(a.code, b.code));
}

/** Who has replied in the modules that they oversee. */
export async function readOverseen(reader: Reader, at: Version, modules: string[]) {
  async function read(summary: Summary, key: string): Promise<ReplyRow> {
    const path = summaryPaths.reply(at.label, key, moduleKey(summary.code));
    return rowOf(summary.code, key, summary, await reader.database.read(path));
  }
  const rows = (await readSummaries(reader, at, modules)).flatMap((summary) =>
    Object.keys(summary.lecturers).map((key) => read(summary, key)),
  );
  return (await Promise.all(rows)).sort(byRow);
}

export interface NewReply {
  label: string;
  code: string;
  /** Blank removes the reply. */
  text: string;
  /** The reply that the lecturer saw when they began to write, or empty. */
  replaces: string;
}

/** Sending it again after a lost acknowledgement changes nothing. */
export async function sendReply({ database, actor = '' }: Reader, reply: NewReply): Promise<void> {
  const text = reply.text.trim();
  if (text.length > REPLY_LIMIT) {
    throw new Refused(`A reply can have at most ${formatNumber(REPLY_LIMIT)} characters.`);
  }
  const path = summaryPaths.reply(reply.label, addressKeyOf(actor), moduleKey(reply.code));
  const stored = readReply(await database.read(path)).sent?.text ?? '';
  if (stored === text) return;
  if (stored !== reply.replaces) {
    throw new Refused(
      'Your reply was changed in another tab, or withdrawn, while you were writing. Nothing was sent. Send it again to put this in its place.',
    );
  }
  try {
    await database.update({ [`${path}/sent`]: text ? { text, at: SERVER_TIME } : null });
  } catch (cause) {
    if (!isDenied(cause)) throw cause;
    const reason = `The results of ${reply.code} are no longer published to you, so nothing was changed.`;
    throw new Refused(reason, { cause });
  }
}
