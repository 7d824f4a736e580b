/** Which students have something left to do, by their modules' dates and their own more time. */
import { surveyStateAt } from '../../../domain/surveyWindow';
import type { Context } from '../survey/context';
import { enrolledKey, readExtensions, type Extension } from '../survey/extensions';
import { hasModuleDates, isToCome, timingOf, type Timing } from '../survey/timing';
import type { StudentTurnout } from '../survey/turnout';

export interface RunningExtension extends Extension {
  userKey: string;
}

/** The more time of those who are still enrolled, and whose day has not passed. */
export async function readRunningExtensions(context: Context, { deadlines }: Timing) {
  const running = (await readExtensions(context, deadlines)).filter(
    (extension) => surveyStateAt(extension.window, context.now) !== 'Close',
  );
  const keys = await Promise.all(running.map((extension) => enrolledKey(context, extension)));
  return running.flatMap((extension, index): RunningExtension[] => {
    const userKey = keys[index];
    return userKey ? [{ ...extension, userKey }] : [];
  });
}

export interface Students {
  students: number;
  /** How many of them have no module that has opened. They are in no rate. */
  toCome: number;
  /** How many have submitted every module that has opened. */
  submitted: number;
  /**
   * The user keys of those who have a module left to submit. Where modules have dates of their own,
   * it must be open to them, until the last has closed.
   */
  pending: string[];
  /** Those of them who have answered nothing of it. */
  notBegun: string[];
  /** By user key, the codes of the modules that a student can answer now and has not submitted. */
  open: Map<string, string[]>;
}

export function sortStudents(all: StudentTurnout[], timing: Timing, given: RunningExtension[]) {
  const ownClose = new Set(timing.deadlines.map(({ module }) => module));
  function isOpenTo(userKey: string, code: string): boolean {
    const { phase } = timingOf(timing, code);
    if (phase !== 'extension') return phase === 'open';
    const module = ownClose.has(code) ? code : undefined;
    return given.some((extension) => extension.userKey === userKey && extension.module === module);
  }
  const isStaggered = hasModuleDates(timing) && ['open', 'waiting'].includes(timing.phase);
  const sorted: Students = {
    ...{ students: all.length, toCome: 0, submitted: 0 },
    ...{ pending: [], notBegun: [], open: new Map() },
  };
  for (const { userKey, modules } of all) {
    const opened = modules.filter(({ code }) => !isToCome(timing, code));
    const open = opened.filter(({ code }) => isOpenTo(userKey, code));
    if (opened.length === 0) sorted.toCome++;
    else if (opened.every(({ submitted }) => submitted)) sorted.submitted++;
    const left = open.flatMap(({ code, submitted }) => (submitted ? [] : code));
    if (left.length > 0) sorted.open.set(userKey, left);
    const due = isStaggered ? open : opened;
    if (due.every(({ submitted }) => submitted)) continue;
    sorted.pending.push(userKey);
    if (!due.some(({ hasBegun }) => hasBegun)) sorted.notBegun.push(userKey);
  }
  return sorted;
}
