import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseSettings } from '../../src/domain/parseSettings';
import { type Settings } from '../../src/domain/settings';
import { inProcess, serve, type ServeOptions } from '../../src/office/cli/serve/serve';
import { restDatabase } from '../../src/office/core/database/rest';
import { DEMO_DOMAIN, demoPeriod, demoQuestionnaire } from '../../src/office/demo/data';
import { authClient } from './auth';
import { restClient } from './rest';

export interface TestBackendOptions extends Partial<Omit<ServeOptions, 'settings'>> {
  settings?: Partial<Settings>;
}

/** `serve` in this process, on a free port, with the demo data in a folder that `close` removes. */
export async function startBackend({ settings, now = Date.now, ...rest }: TestBackendOptions = {}) {
  const scratchDir = mkdtempSync(join(tmpdir(), 'module-survey-'));
  const parsed = parseSettings(settings ?? {});
  let clockOffset = 0;
  const server = await serve({
    siteDir: resolve('dist/site'),
    port: 0,
    dataDir: scratchDir,
    ...rest,
    settings: parsed,
    now: () => now() + clockOffset,
  });
  const admin = restClient(server.url, 'owner');
  // `serve` gives the demo only to its own domain, but tests of other domains need students too.
  const { domain, firebase } = parsed;
  if (domain !== DEMO_DOMAIN && !firebase && !rest.dataDir) {
    await admin.patch('', { ...demoQuestionnaire(), ...demoPeriod(now(), parsed) });
  }
  // As over a network, other work goes on before a call is answered.
  const answer = (request) => nextTurn().then(() => server.backend.answer(request));
  return {
    url: server.url,
    /** The office's view of it with this token, or as its administrator. It saves the cost of HTTP. */
    database: (token?: string) => restDatabase(inProcess(answer, token)),
    admin,
    auth: authClient(server.url),
    setRules: (rules: unknown) => admin.put('.settings/rules', rules),
    /** Moves the backend's clock only. An hour expires every token behind the SDK's back. */
    advanceClock(milliseconds: number) {
      clockOffset += milliseconds;
    },
    /** While full, the database sends its shutdown frame to every client, new ones too. */
    setFull: (full: boolean) => server.backend?.setFull(full),
    async close() {
      await server.close();
      rmSync(scratchDir, { recursive: true, force: true });
    },
  };
}

export type TestBackend = Awaited<ReturnType<typeof startBackend>>;
