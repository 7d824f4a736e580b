import { readdirSync } from 'node:fs';
import { accountOf } from '../../mocks/auth/accounts';
import { authOf, unsignedJwt } from '../../mocks/auth/tokens';
import { parseSettings } from '../../src/domain/parseSettings';
import type { Context } from '../../src/office/core/survey/context';
import type { Database } from '../../src/office/core/database/database';
import { listComments } from '../../src/office/core/results/screening/comments';
import { decide } from '../../src/office/core/results/screening/decisions';
import { startBackend, type TestBackend } from '../support/backend';
import { endedPeriod } from '../support/endedPeriod';
import { NOW, PERIOD, useFolderWith } from './support';

export const OFFICER = 'quality.officer@college.example';

/** The database as one signed-in person, so that the rules judge every call. */
export const databaseOf = (backend: TestBackend, email: string): Database =>
  backend.database(unsignedJwt(authOf(accountOf(email), NOW).token));

/** Awaits `before` ahead of each call of the named methods, and `after` behind it. */
export function intercepted(context: Context, methods: string[], before, after?): Context {
  const database = { ...context.database };
  for (const method of methods) {
    database[method] = async (...input) => {
      await before(...input);
      const result = await context.database[method](...input);
      await after?.();
      return result;
    };
  }
  return { ...context, database };
}

export const WRITES = ['update', 'transact'];

/** Runs `act` ahead of the n-th write, counted from 0. */
export function atWrite(context: Context, n: number, act: () => Promise<unknown>): Context {
  let writes = 0;
  return intercepted(context, WRITES, () => writes++ === n && act());
}

/** The network goes for good at the n-th write: before it arrives, or before its reply does. */
export function cutAtWrite(context: Context, n: number, lost: 'request' | 'reply'): Context {
  let writes = 0;
  const check = (limit: number) => writes > limit && Promise.reject(new Error('offline'));
  return intercepted(
    context,
    WRITES,
    () => (writes++, check(lost === 'request' ? n : n + 1)),
    () => check(n),
  );
}

export async function countWrites(context: Context, work: (context: Context) => Promise<unknown>) {
  let writes = 0;
  await work(intercepted(context, WRITES, () => writes++));
  return writes;
}

/** Gives each test `endedPeriod`, the command line, and the core as an officer's page has it. */
export function useEndedPeriod(moreSettings = {}) {
  const SETTINGS = { officers: [OFFICER], ...moreSettings };
  let backend: TestBackend;
  const folder = useFolderWith(() => backend);
  async function reset() {
    await backend.admin.put('', null);
    await backend.admin.patch('', endedPeriod(PERIOD));
  }
  beforeAll(async () => {
    backend = await startBackend({ now: () => NOW, settings: SETTINGS });
  });
  beforeEach(async () => {
    folder.write('survey.settings.json', JSON.stringify(SETTINGS));
    await reset();
  });
  afterAll(() => backend.close());

  const as = (email: string) => databaseOf(backend, email);
  const context = (changes: Partial<Context> = {}): Context => ({
    database: as(OFFICER),
    settings: parseSettings(SETTINGS),
    label: PERIOD,
    now: NOW,
    actor: OFFICER,
    onProgress: () => undefined,
    onWarning: () => undefined,
    ...changes,
  });
  return {
    ...folder,
    reset,
    as,
    context,
    get: (path: string) => backend.admin.get(path),
    put: (path: string, value: unknown) => backend.admin.put(path, value),
    patch: (changes: object) => backend.admin.patch('', changes),
    /** Decides on the first comment that has this text. */
    async decideOn(text: string, decision) {
      const seen = (await listComments(context())).find((comment) => comment.text === text);
      await decide(context(), seen.id, decision, seen.decision);
    },
    /** Every export and report, by file name. */
    async outputs(...flags: string[]): Promise<Record<string, string>> {
      await folder.succeed('report', '--all', '--out', 'out', ...flags);
      for (const kind of ['summary', 'responses', 'comments']) {
        const command = ['export', kind, ...flags, '--out'];
        await folder.succeed(...command, `out/${kind}.csv`);
        await folder.succeed(...command, `out/${kind}-by-lecturer.csv`, '--by', 'lecturer');
      }
      const names = readdirSync(folder.path('out'));
      return Object.fromEntries(names.map((name) => [name, folder.read(`out/${name}`)]));
    },
  };
}
