/** Where a survey and each of its modules stand by their dates alone. */
import { moduleWindow } from '../../../domain/offering';
import { paths } from '../../../domain/paths';
import { readSurveyWindow, surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { HOUR } from '../../../domain/time';
import { ignoreSkipped } from '../../../domain/values';
import type { Context } from './context';
import { enrolledKey, readExtensions, type Deadline, type Extension } from './extensions';
import { classesIn, readModuleDetails } from './modules';
import { spanOf } from './span';

/**
 * In `extension` a module has closed for all but those who were given more time. In `grace` it has
 * closed for everyone, and answers that were given offline can still arrive. Several modules
 * together are in the first of these that any of them is in.
 */
const PHASES = ['undated', 'open', 'waiting', 'extension', 'grace', 'final'] as const;

export type Phase = (typeof PHASES)[number];

/** The phase, or once closing has begun, how far that has got. */
export type Stage = Phase | 'copying' | 'erasing' | 'closed';

export interface ModuleTiming {
  phase: Phase;
  window: SurveyWindow;
  /** From when no answer can arrive. Null if there is no closing date. */
  finalAt: number | null;
}

/** `window` has the survey's own dates. `phase` and `finalAt` are those of all modules together. */
export interface Timing extends ModuleTiming {
  /** From the first opening to the last close. */
  span: SurveyWindow;
  /** That of the modules with no date of their own. */
  common: ModuleTiming;
  /** The others, by code. */
  modules: Map<string, ModuleTiming>;
  /** The survey's closing day, and each that a module has of its own. */
  deadlines: Deadline[];
  /** For each code of a cross-listed class, all of its codes. It is reported under the first. */
  classes: Map<string, string[]>;
}

export const timingOf = ({ modules, common }: Timing, code: string): ModuleTiming =>
  modules.get(code) ?? common;

export const hasModuleDates = ({ modules }: Timing): boolean => modules.size > 0;

export const classOf = ({ classes }: Timing, code: string): string[] => classes.get(code) ?? [code];

/** A cross-listed class is final when all of its codes are. */
export const isFinal = (timing: Timing, code: string): boolean =>
  classOf(timing, code).every((each) => timingOf(timing, each).phase === 'final');

/** It has yet to open, in a survey whose modules open on different days. */
export const isToCome = (timing: Timing, code: string): boolean =>
  hasModuleDates(timing) && timingOf(timing, code).phase === 'waiting';

/** The phases that modules are in. One that waits for the rest of its class is left out. */
export const phasesOf = (timing: Timing): Phase[] => [
  timing.common.phase,
  ...[...timing.modules].flatMap(([code, { phase }]) =>
    phase === 'final' && !isFinal(timing, code) ? [] : [phase],
  ),
];

export function together(modules: ModuleTiming[]): ModuleTiming {
  const ends = modules.flatMap(({ finalAt }) => finalAt ?? []);
  return {
    phase: PHASES.find((phase) => modules.some((module) => module.phase === phase)) ?? 'undated',
    window: modules.map(({ window }) => window).reduce(spanOf),
    finalAt: ends.length < modules.length ? null : Math.max(...ends),
  };
}

/** The dates of the student who has longest. One who has since been removed holds nothing up. */
async function longestOf(context: Context, extensions: Extension[], deadline: Deadline) {
  for (const extension of extensions.toReversed()) {
    if (extension.module === deadline.module && (await enrolledKey(context, extension)))
      return extension.window;
  }
  return deadline.window;
}

function timingAt({ now, settings }: Context, window: SurveyWindow, { closesAt }: SurveyWindow) {
  const finalAt = closesAt && closesAt + settings.graceHours * HOUR;
  function phase(): Phase {
    const state = surveyStateAt(window, now);
    if (state !== 'Close') return state === 'Open' ? 'open' : 'waiting';
    if (now >= (finalAt ?? Infinity)) return 'final';
    return now >= (closesAt ?? Infinity) ? 'grace' : 'extension';
  }
  return { phase: phase(), window, finalAt };
}

export async function readTiming(context: Context): Promise<Timing> {
  const { database, label, settings } = context;
  const [stored, details] = await Promise.all([
    database.read(paths.period(label)),
    readModuleDetails(database, label),
  ]);
  const window = readSurveyWindow(stored, settings, ignoreSkipped);
  const dated = [...details.values()]
    .filter(({ dates }) => dates.start || dates.closed)
    .map(({ code, dates }) => ({ code, dates, window: moduleWindow(window, dates, settings) }));
  const deadlines: Deadline[] = [
    { window },
    ...dated.flatMap((own) => (own.dates.closed ? { module: own.code, window: own.window } : [])),
  ];
  const extensions = stored === null ? [] : await readExtensions(context, deadlines);
  const longest = new Map(
    await Promise.all(
      deadlines.map(async (d) => [d.module, await longestOf(context, extensions, d)] as const),
    ),
  );
  // A module's own dates take no answers until the survey has dates too.
  const timingIn = (own: SurveyWindow, code?: string): ModuleTiming =>
    stored === null
      ? { phase: 'undated', window: own, finalAt: null }
      : timingAt(context, own, longest.get(code) ?? longest.get(undefined) ?? own);
  const common = timingIn(window);
  const modules = new Map(dated.map((own) => [own.code, timingIn(own.window, own.code)]));
  const { phase, finalAt, window: span } = together([common, ...modules.values()]);
  return { phase, finalAt, window, span, common, modules, deadlines, classes: classesIn(details) };
}
