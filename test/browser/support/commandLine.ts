import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { filesOf } from '../../support/files';
import { afterTest } from './world';

const BIN = resolve('bin/module-survey.js');

/** The built tool for one test's backend, in a working folder of its own. */
export function commandLineOf({ url }: { url: string }) {
  const cwd = mkdtempSync(join(tmpdir(), 'office-'));
  afterTest(() => rm(cwd, { recursive: true }));
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(url).host };
  return {
    ...filesOf(() => cwd),
    /** Throws the tool's message if it fails. */
    succeed: (...argv: string[]) =>
      promisify(execFile)(process.execPath, [BIN, ...argv], { cwd, env }),
  };
}
