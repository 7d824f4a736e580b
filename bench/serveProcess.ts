import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { restClient } from '../test/support/rest';

export const BIN = resolve('bin/module-survey.js');

/** Runs the built `serve` as a process of its own, with its data under `cwd`. */
export async function serveProcess(cwd: string) {
  const server = spawn(process.execPath, [BIN, 'serve'], {
    cwd,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => server.kill('SIGKILL');
  process.on('exit', kill);
  const { origin } = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))![0]);
  const crash = () => Promise.all([once(server, 'exit'), kill()]);
  return { url: origin, admin: restClient(origin, 'owner'), crash };
}
