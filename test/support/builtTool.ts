import { execFile, spawn } from 'node:child_process';
import { resolve } from 'node:path';

const BIN = resolve('bin/module-survey.js');

/** The built office tool, as a process of its own that has only the given environment. */
export function builtTool(env: Record<string, string>, cwd?: string) {
  const run = (...argv: string[]) =>
    new Promise<{ code: unknown; out: string; err: string }>((done) =>
      execFile(process.execPath, [BIN, ...argv], { cwd, env }, (error, out, err) =>
        done({ code: error ? (error.code ?? error.signal) : 0, out, err }),
      ),
    );
  return {
    run,
    /** Throws the tool's message if it fails. */
    async succeed(...argv: string[]) {
      const { code, err } = await run(...argv);
      if (code !== 0) throw new Error(err);
    },
    /** For a command that the test will stop. */
    start: (...argv: string[]) => spawn(process.execPath, [BIN, ...argv], { cwd, env }),
  };
}
