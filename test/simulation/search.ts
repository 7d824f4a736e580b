import fc from 'fast-check';
import { histories, historyOf, type History } from './history';
import { REGRESSIONS } from './regressions';
import { run, type Run } from './run';
import { Tally } from './tally';

const MOST_FAILURES = 20;

export const replayCommand = (seed: number, path: string) => `npm run replay -- ${seed} ${path}`;

/** Shrinks a failing seed's history for as long as `fails` holds, and says how to get it again. */
export async function shrink(seed: number, fails: (history: History) => Promise<boolean>) {
  const property = fc.asyncProperty(histories, async (history) => !(await fails(history)));
  const result = await fc.check(property, { seed, numRuns: 1 });
  return { history: result.counterexample![0], path: result.counterexamplePath! };
}

/** Runs a seed. If a check fails, `failure` reports the smallest history that fails the same one. */
export async function trySeed(seed: number): Promise<Run & { failure?: string }> {
  const first = await run(historyOf(seed));
  if (!first.violation) return first;
  const { check } = first.violation;
  const { history, path } = await shrink(
    seed,
    async (history) => (await run(history)).violation?.check === check,
  );
  const failure = [
    `Seed ${seed}: ${(await run(history)).violation?.message}`,
    `Shrunk to ${JSON.stringify(history)}`,
    `Replay it with: ${replayCommand(seed, path)}`,
  ].join('\n');
  return { ...first, failure };
}

/** Runs seeds in order and prints what they reached. False if one failed, or they reached too little. */
export async function search(from: number, count: number) {
  const tally = new Tally();
  let failures = 0;
  for (let seed = from; seed < from + count; seed += 1) {
    const result = await trySeed(seed);
    if (result.failure) {
      console.log(`${result.failure}\n`);
      if ((failures += 1) === MOST_FAILURES) return false;
    }
    tally.add(result);
  }
  const { user, system } = process.cpuUsage();
  console.log(
    `Seeds ${from} to ${from + count - 1}: ${failures} failed, in ${Math.round((user + system) / 1e6)} s of CPU:`,
    `${tally.acts} answers and submissions, ${tally.actions} actions. Histories in which`,
  );
  for (const [name, n] of Object.entries(tally.counts)) console.log(String(n).padStart(8), name);
  for (const name of tally.unreached) console.log(`Never reached: ${name}.`);
  return failures + tally.unreached.length === 0;
}

const MOST_TIMINGS = 40;

/**
 * The check that fails in a kept history, and not when `sound` runs it. Other latencies are tried
 * too, since any change to the app's traffic shifts the race that the history was kept for.
 */
export async function failureIn(name: string, sound: typeof run) {
  const kept = REGRESSIONS[name];
  if (!kept) throw new Error(`No kept history is called "${name}".`);
  for (let shift = 0; shift < MOST_TIMINGS; shift += 1) {
    const history = { ...kept, latencySeed: (kept.latencySeed ?? 0) + shift };
    const { violation } = await run(history);
    if (violation) return (await sound(history)).violation ? undefined : `"${violation.check}"`;
  }
  return undefined;
}

/** The first check that fails in seeds 1 to `count`, if any does. */
export async function firstFailure(count: number) {
  for (let seed = 1; seed <= count; seed += 1) {
    const { violation } = await run(historyOf(seed));
    if (violation) return `"${violation.check}" at seed ${seed}`;
  }
  return undefined;
}
