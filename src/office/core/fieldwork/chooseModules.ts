/** Which of a student's modules a reopening, or more time, is for. */
import { paths } from '../../../domain/paths';
import type { ModuleRecord } from '../../../domain/record';
import { userKeyOf } from '../../../domain/student';
import { childrenOf } from '../../../domain/values';
import { Failure } from '../../text/failure';
import { advice, joined, say, type Message } from '../../text/message';
import { byCode, listed, surveyInWords, tidy } from '../../text/words';
import { ACTIONS } from '../survey/actions';
import type { Context } from '../survey/context';
import { wellFormed } from '../survey/records';
import { keyFor, rosterAround } from '../survey/roster';
import { hasModuleDates, isToCome, timingOf, type Timing } from '../survey/timing';
import { describeWindow } from '../survey/window';
import { whyNotUntil } from './ownDay';

export interface Choice {
  chosen: ModuleRecord[];
  /** A sentence on each module that stays as it is. */
  left: string[];
}

const refusal = (...reasons: Message[]) =>
  new Failure(say`${joined(reasons, ' ')} Nothing was reopened.`);

export const codesOf = (records: ModuleRecord[]): string =>
  listed(records.map(({ modulecode }) => modulecode).sort(byCode));

/** The student's records, and those of them that `code` names. Without one, it names all. */
export async function readTaken(context: Context, email: string, code?: string) {
  const { database, label } = context;
  const roster = await rosterAround(context, email);
  const userKey = keyFor(email, roster);
  const all = wellFormed(childrenOf(await database.read(paths.records(label, userKey))));
  if (all.length === 0) {
    const bound = roster.get(userKeyOf(email));
    const hint = bound && bound !== email ? ` The roster has ${bound}.` : '';
    throw refusal(`${email} has no survey records in ${surveyInWords(label)}.${hint}`);
  }
  if (code === undefined) return { userKey, all, named: all };
  const found =
    all.find(({ modulecode }) => modulecode === code) ??
    all.find(({ modulecode }) => modulecode.toLowerCase() === tidy(code).toLowerCase());
  if (!found) throw refusal(`${email} does not take "${code}". They take ${codesOf(all)}.`);
  return { userKey, all, named: [found] };
}

/** Where no module has dates of its own, the survey's speak for all. */
function describeDates(context: Context, timing: Timing, { modulecode }: ModuleRecord): string {
  return hasModuleDates(timing) && timing.phase !== 'undated'
    ? describeWindow(context, timingOf(timing, modulecode).window, modulecode)
    : describeWindow(context, timing.window);
}

export const canUnlock = (timing: Timing, code: string): boolean =>
  ACTIONS.reopen.stages.includes(timingOf(timing, code).phase) && !isToCome(timing, code);

/** After its close, only more time reopens a module, so that what was submitted still counts. */
export function chooseToUnlock(context: Context, timing: Timing, named: ModuleRecord[]): Choice {
  const chosen = named.filter(({ modulecode }) => canUnlock(timing, modulecode));
  const others = named.filter((record) => !chosen.includes(record));
  if (chosen.length > 0) {
    const locked = others.filter(({ submitted }) => submitted);
    return {
      chosen,
      left: locked.map((r) => `${r.modulecode} is not open, so it stays submitted.`),
    };
  }
  const dates = new Set(others.map((record) => describeDates(context, timing, record)));
  if (others.every(({ modulecode }) => isToCome(timing, modulecode))) throw refusal(...dates);
  throw refusal(
    ...dates,
    say`The answers would leave the results, and could not be submitted again. ${advice('giveMoreTime')}`,
  );
}

/**
 * The modules that finished before the student's others. More time is not meant for these unless
 * one is named, and their results may be out.
 */
function finishedEarlier(timing: Timing, records: ModuleRecord[]): ModuleRecord[] {
  const timingIn = ({ modulecode }: ModuleRecord) => timingOf(timing, modulecode);
  const finished = records.filter((record) => timingIn(record).phase === 'final');
  if (finished.length < records.length) return finished;
  const closeOf = (record: ModuleRecord) => timingIn(record).window.closesAt ?? 0;
  const last = Math.max(...records.map(closeOf));
  return records.filter((record) => closeOf(record) < last);
}

export function chooseToExtend(
  context: Context,
  timing: Timing,
  named: ModuleRecord[],
  until: string,
): Choice {
  const finished = finishedEarlier(timing, named);
  function whyNot(record: ModuleRecord): string | null {
    const { modulecode, dates } = record;
    const { phase, window } = timingOf(timing, modulecode);
    if (finished.includes(record))
      return `${modulecode} has finished, so it gets more time only if you name that module.`;
    if (phase === 'undated' || phase === 'waiting' || window.closesAt === null)
      return describeDates(context, timing, record);
    return whyNotUntil(context, window, until, dates?.closed ? modulecode : 'the survey');
  }
  const chosen = named.filter((record) => !whyNot(record));
  const left = [...new Set(named.flatMap((record) => whyNot(record) ?? []))];
  if (chosen.length > 0) return { chosen, left };
  const hasNotBegun = timing.span.closesAt === null || (timing.span.opensAt ?? 0) > context.now;
  throw refusal(...left, ...(hasNotBegun ? [advice('chooseEarlierPeriod')] : []));
}
