import { moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { readSummary } from '../../../../domain/summary';
import { summaryPaths, type Version } from '../../../../domain/summaryPaths';
import { asText, childrenOf, isObject } from '../../../../domain/values';
import type { Changes } from '../../database/database';
import type { Context } from '../../survey/context';
import { readReply } from './reply';

interface Keys {
  fromKey: string;
  toKey: string;
}

async function movesIn({ database }: Context, at: Version, { fromKey, toKey }: Keys) {
  const [from, to] = [summaryPaths.reader(at, fromKey), summaryPaths.reader(at, toKey)];
  const old = await database.read(from);
  if (!isObject(old)) return {};
  const moves: Changes = { [from]: null, [`${to}/title`]: asText(old.title) };
  for (const { key } of childrenOf(old.oversees)) moves[`${to}/oversees/${key}`] = true;
  for (const { key } of childrenOf(old.teaches)) {
    moves[`${to}/teaches/${key}`] = true;
    const summary = readSummary(await database.read(summaryPaths.module(at, key)));
    for (const code of summary?.codes ?? []) {
      const lecturers = `${summaryPaths.module(at, moduleKey(code))}/lecturers`;
      moves[`${lecturers}/${fromKey}`] = null;
      moves[`${lecturers}/${toKey}`] = summary?.lecturers[fromKey] ?? '';
    }
  }
  return moves;
}

/**
 * The right to reply moves first, so the old address can send nothing that would be left behind.
 * Where both addresses have replied on a module, the later reply or withdrawal stays.
 */
export async function renameInSummaries(context: Context, keys: Keys): Promise<void> {
  const { database, label } = context;
  for (const version of await database.keys(paths.summaries(label))) {
    const moves = await movesIn(context, { label, version }, keys);
    if (Object.keys(moves).length > 0) await database.update(moves);
  }
  const timeOf = (stored: unknown) => {
    const { sent, withdrawnAt } = readReply(stored);
    return sent?.at ?? withdrawnAt ?? 0;
  };
  const old = await database.read(summaryPaths.repliesOf(label, keys.fromKey));
  for (const { key, value } of childrenOf(old)) {
    const to = summaryPaths.reply(label, keys.toKey, key);
    const isLater = timeOf(value) > timeOf(await database.read(to));
    await database.update({
      [summaryPaths.reply(label, keys.fromKey, key)]: null,
      ...(isLater && { [to]: value }),
    });
  }
}
