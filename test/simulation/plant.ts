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

/** Builds a copy of the simulation and the app with the fault. The source is not touched. */
export async function copyWith(fault: Fault): Promise<typeof import('./search')> {
  const outfile = resolve(`.cache/faults/${fault.name.replace(/\W+/g, '-')}.mjs`);
  await build({
    entryPoints: ['test/simulation/search.ts'],
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
    plugins: [plant(fault)],
    logLevel: 'error',
  });
  return import(pathToFileURL(outfile).href);
}
