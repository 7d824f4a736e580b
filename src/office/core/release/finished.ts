/** A module that has finished can be handed out while others of its survey still take answers. */
import { counted, listed, timeInWords } from '../../text/words';
import { codesOf } from '../results/classes';
import { asLoaded, readUnscreened, type LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { screen, type Unscreened } from '../results/screening/screen';
import type { WaitingModule } from '../results/waiting';
import { isArchived } from '../survey/closing';
import type { Context } from '../survey/context';
import type { SurveyState } from '../survey/state';
import { hasModuleDates, isFinal, timingOf } from '../survey/timing';
import { answersOf, roundsAfter, type Answers } from './answers';
import { handedIn } from './handed';
import { readState } from './publication/state';

/** Results as they may leave the office, and what they were made from. */
export interface Outgoing {
  results: LoadedResults;
  /** Of the same modules. */
  unscreened: Unscreened;
  /** A function, because fingerprints take time and most uses need none. */
  answers: () => Answers;
}

export const hasFinished = (state: Pick<SurveyState, 'phase' | 'closing'>): boolean =>
  state.phase === 'final' || isArchived(state.closing);

function asWaiting(module: ModuleResult, state: SurveyState): WaitingModule {
  const { code, listings, lecturers } = module;
  const ends = codesOf(module).map((each) => timingOf(state, each).finalAt ?? Infinity);
  return {
    code,
    listings,
    lecturers: lecturers.map(({ email }) => email),
    finalAt: Math.max(...ends),
  };
}

/**
 * The modules that are final, or with `provisional` or if none is, all as they stand. `state` is read
 * before the records, so a module that it calls final has all of its answers.
 */
export async function readModules(
  context: Context,
  state: SurveyState,
  provisional = false,
): Promise<Outgoing> {
  const unscreened = await readUnscreened(context);
  const phase = hasFinished(state) ? 'final' : state.phase;
  const noted = await readState(context);
  const results = { ...asLoaded(context, { phase }, screen(unscreened)), handed: handedIn(noted) };
  const scope = { hasModuleDates: hasModuleDates(state) };
  const all: Outgoing = { results, unscreened, answers: () => answersOf(unscreened, scope) };
  if (!scope.hasModuleDates) return all;
  if (phase === 'final') {
    const codes = results.modules.map(({ code }) => code);
    const added = roundsAfter(noted, codes).slice(1);
    return { ...all, results: { ...results, added } };
  }
  const only = (code: string) => isFinal(state, code);
  const finalIn = (modules: ModuleResult[]) => modules.filter(({ code }) => only(code));
  if (provisional || finalIn(results.modules).length === 0) {
    // None is left out, but the college's means would lack a module that has yet to open.
    return { ...all, results: { ...results, waiting: [] } };
  }
  const waiting = results.modules.filter(({ code }) => !only(code)).map((m) => asWaiting(m, state));
  const written = { ...unscreened.results, modules: finalIn(unscreened.results.modules) };
  return {
    results: { ...results, modules: finalIn(results.modules), phase: 'final', waiting },
    unscreened: { ...unscreened, results: written },
    answers: () => answersOf(unscreened, { ...scope, only }),
  };
}

/** What these results leave out. Null if they are of the whole survey. */
export function describeWaiting({ settings }: Context, { waiting, formative }: LoadedResults) {
  if (!waiting) return null;
  const codes = waiting.map(({ code }) => code);
  const next = Math.min(...waiting.map(({ finalAt }) => finalAt));
  const sentences = [
    codes.length > 0 &&
      `Left out, as not finished: ${counted(codes.length, 'module')} (${listed(codes)}).`,
    next < Infinity && `More will be final from ${timeInWords(next, settings)}.`,
    !formative && "Lecturers and heads get the college's means once the whole survey has finished.",
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
