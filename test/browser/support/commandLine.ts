import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtTool } from '../../support/builtTool';
import { filesOf } from '../../support/files';
import { afterTest } from './world';

/** The built tool for one test's backend, in a working folder of its own. */
export function commandLineOf({ url }: { url: string }) {
  const cwd = mkdtempSync(join(tmpdir(), 'office-'));
  afterTest(() => rm(cwd, { recursive: true }));
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(url).host };
  return { ...filesOf(() => cwd), ...builtTool(env, cwd) };
}
