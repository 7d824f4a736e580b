import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { server as superstatic } from 'superstatic';
import { LOCAL_PROJECT } from '../../src/domain/settings';
import { builtTool } from '../support/builtTool';

export const AUTH_DOMAIN = 'auth.firebase.example';
export const DATABASE_HOST = `${LOCAL_PROJECT}.database.example`;

/** Runs `init` and `build` as a college would, and serves the result as Firebase's emulator does. */
export async function deploy(...flags: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'module-survey-deploy-'));
  const { succeed } = builtTool({}, cwd);
  await succeed(
    ...['init', '--domain', 'college.example', '--college-name', 'Example College'],
    ...['--project-id', LOCAL_PROJECT, '--api-key', 'key', '--auth-domain', AUTH_DOMAIN],
    ...['--database-url', `https://${DATABASE_HOST}`],
    ...flags,
  );
  await succeed('build', '--out', 'out');

  const folder = join(cwd, 'out');
  const config = JSON.parse(readFileSync(join(folder, 'firebase.json'), 'utf8'));
  const server = superstatic({
    cwd: folder,
    config: structuredClone(config.hosting),
    stack: 'strict',
    hostname: '127.0.0.1',
    port: 0,
  }).listen();
  await once(server, 'listening');
  return {
    config,
    signIn: JSON.parse(readFileSync(join(cwd, 'survey.settings.json'), 'utf8')).signIn,
    siteDir: join(folder, config.hosting.public),
    // The one domain that the Auth emulator lists as authorised.
    url: `http://localhost:${server.address().port}`,
    close() {
      server.close().closeAllConnections();
      rmSync(cwd, { recursive: true });
    },
  };
}
