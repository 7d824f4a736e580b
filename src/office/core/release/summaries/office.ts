/** The office's list of who has replied, and withdrawing a reply. */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import { codeOfKey, moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { readSummary } from '../../../../domain/summary';
import { summaryPaths } from '../../../../domain/summaryPaths';
import { childrenOf } from '../../../../domain/values';
import { Refused } from '../../../text/failure';
import { surveyInWords, tidy } from '../../../text/words';
import { listAll, SERVER_TIME } from '../../database/database';
import { change } from '../../survey/change';
import type { Context } from '../../survey/context';
import { readState } from '../publication/state';
import { byRow, readReply, rowOf, type ReplyRow } from './reply';

const idOf = (module: string, addressKey: string) => `${module}/${addressKey}`;

/** Each lecturer of each live summary, and any other reply that a later publication could show. */
export async function listReplies(context: Context): Promise<ReplyRow[]> {
  const { database, label } = context;
  const { live } = await readState(context);
  const [modules, lecturers] = await Promise.all([
    live ? listAll(database, summaryPaths.modules({ label, version: live })) : [],
    listAll(database, paths.replies(label)),
  ]);
  const rows = new Map<string, ReplyRow>();
  for (const summary of modules.flatMap(({ value }) => readSummary(value) ?? [])) {
    for (const key of Object.keys(summary.lecturers))
      rows.set(idOf(moduleKey(summary.code), key), rowOf(summary.code, key, summary, null));
  }
  for (const lecturer of lecturers) {
    for (const { key: module, value } of childrenOf(lecturer.value)) {
      const id = idOf(module, lecturer.key);
      const row = rowOf(codeOfKey(module), lecturer.key, rows.get(id)?.summary ?? null, value);
      if (row.summary ?? row.sent) rows.set(id, row);
    }
  }
  return [...rows.values()].sort(byRow);
}

/** By any of the class's codes. Throws if there is no such reply. */
export async function findReply(context: Context, code: string, email: string): Promise<ReplyRow> {
  const is = (typed: string) => (text: string) => text.toLowerCase() === tidy(typed).toLowerCase();
  const found = (await listReplies(context)).find(
    (row) => row.sent && is(email)(row.email) && (row.summary?.codes ?? [row.code]).some(is(code)),
  );
  if (found) return found;
  throw new Refused(`${surveyInWords(context.label)} has no reply by ${email} on "${code}".`);
}

/** Deletes the words for good, as they may name a student. Only words that the officer saw go. */
export async function withdrawReply(context: Context, { code, email, sent }: ReplyRow) {
  const path = summaryPaths.reply(context.label, lecturerKeyOf(email), moduleKey(code));
  const entry = `Withdrew a lecturer's reply on ${code}`;
  await change(context, { action: 'withdrawReply', entry }, async () => {
    let found = readReply(null);
    await context.database.transact(path, (current) => {
      found = readReply(current);
      return found.sent && found.sent.text === sent?.text ? { withdrawnAt: SERVER_TIME } : current;
    });
    if (found.sent?.text === sent?.text) return;
    const what = found.sent ? 'has just been changed. Read it again' : 'is already gone';
    throw new Refused(`The reply by ${email} on ${code} ${what}.`);
  });
}
