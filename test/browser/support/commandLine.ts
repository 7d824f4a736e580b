import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import { afterTest } from './world';

const BIN = resolve('bin/module-survey.js');

/** The built tool for one test's backend, in a working folder of its own. */
export function commandLineOf({ url }: { url: string }) {
  const cwd = mkdtempSync(join(tmpdir(), 'office-'));
  afterTest(() => rm(cwd, { recursive: true }));
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(url).host };
  const path = (name: string) => join(cwd, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  return {
    path,
    read,
    readCsv: (name: string) => parse(read(name), { bom: true, columns: true }),
    write(name: string, content: string | Uint8Array) {
      writeFileSync(path(name), content);
      return path(name);
    },
    /** Throws the tool's message if it fails. */
    succeed: (...argv: string[]) =>
      promisify(execFile)(process.execPath, [BIN, ...argv], { cwd, env }),
  };
}
