import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { Fault } from './faults';

/** The file's source with the fault in it. */
function withFault({ name, file, find, replace }: Fault): string {
  const parts = readFileSync(file, 'utf8').split(find);
  if (parts.length !== 2) throw new Error(`The text of "${name}" is not in ${file} exactly once.`);
  return parts.join(replace);
}

const plant = (fault: Fault): Plugin => ({
  name: 'plant',
  setup: ({ onLoad }) =>
    onLoad({ filter: new RegExp(`${fault.file}$`) }, () => ({
      contents: withFault(fault),
      loader: 'ts',
    })),
});

/**
 * Builds a copy of the simulation and the app, with the fault if one is given. The source is not
 * touched. Seeds run much faster in a copy than under tsx, which names each function as it is made.
 */
export async function bundled(fault?: Fault): Promise<typeof import('./search')> {
  const outfile = resolve(`.cache/simulation/${fault?.name.replace(/\W+/g, '-') ?? 'sound'}.mjs`);
  await build({
    entryPoints: ['test/simulation/search.ts'],
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
    plugins: fault ? [plant(fault)] : [],
    logLevel: 'error',
  });
  return import(pathToFileURL(outfile).href);
}
