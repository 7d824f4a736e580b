import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { Fault } from './faults';
import { historyOf } from './history';
import { REGRESSIONS } from './regressions';

/** The file's source with the fault in it. */
function withFault({ name, file, find, replace }: Fault): string {
  const parts = readFileSync(file, 'utf8').split(find);
  if (parts.length !== 2) throw new Error(`The text of "${name}" is not in ${file} exactly once.`);
  return parts.join(replace);
}

/** Builds a copy of the simulation and the app with the fault. The source is not touched. */
export async function runnerWith(fault: Fault): Promise<typeof import('./run')> {
  const plant: Plugin = {
    name: 'plant',
    setup: ({ onLoad }) =>
      onLoad({ filter: new RegExp(`${fault.file}$`) }, () => ({
        contents: withFault(fault),
        loader: 'ts',
      })),
  };
  const outfile = resolve(`.cache/faults/${fault.name.replace(/\W+/g, '-')}.mjs`);
  await build({
    entryPoints: ['test/simulation/run.ts'],
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
    plugins: [plant],
    logLevel: 'error',
  });
  return import(pathToFileURL(outfile).href);
}

/** The check that fails in the fault's own history. */
export async function checkThatCatches(fault: Fault) {
  const history = REGRESSIONS[fault.history];
  if (!history) throw new Error(`No kept history is called "${fault.history}".`);
  const { run } = await runnerWith(fault);
  const { violation } = await run(history);
  return violation && `"${violation.check}"`;
}

/** The first of seeds 1 to `count` in which a check fails, as a measure of the random histories. */
export async function seedThatCatches(fault: Fault, count: number) {
  const { run } = await runnerWith(fault);
  for (let seed = 1; seed <= count; seed += 1) {
    const { violation } = await run(historyOf(seed));
    if (violation) return `"${violation.check}" at seed ${seed}`;
  }
  return undefined;
}
