import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { connect } from '../../src/office/cli/database/connect';
import { run, type Host } from '../../src/office/cli/run';
import { startBackend, type TestBackend } from '../support/backend';
import { filesOf } from '../support/files';

// Google's libraries read these themselves, and must not find a developer's own credentials or
// proxy, or look for a cloud's metadata server.
for (const name of Object.keys(process.env)) {
  if (/^(GOOGLE_APPLICATION_CREDENTIALS|(HTTPS?|NO)_PROXY)$/i.test(name)) delete process.env[name];
}
process.env.CLOUDSDK_CONFIG = join(tmpdir(), 'no-gcloud-configuration');
process.env.METADATA_SERVER_DETECTION = 'none';

/** Every command runs on 15 November 2026, in this period. */
export const NOW = Date.parse('2026-11-15T12:00:00+08:00');
export const PERIOD = 'AY2026/Semester1';

export const example = (name: string) => resolve('examples', name);

/** A working folder for each test, and the tool run in it. It has no database. */
export function useFolder(
  env: () => Record<string, string> = () => ({}),
  host: Partial<Host> = {},
) {
  let cwd: string;
  beforeEach(() => void (cwd = mkdtempSync(join(tmpdir(), 'office-'))));
  afterEach(() => rmSync(cwd, { recursive: true }));

  async function runIn(extra: Record<string, string>, argv: string[], typed?: string) {
    const seen = { out: '', err: '' };
    const code = await run(argv, {
      cwd,
      siteDir: join(cwd, 'built-site'),
      env: { ...env(), ...extra },
      now: () => NOW,
      stdout: { write: (text) => (seen.out += text) },
      stderr: { write: (text) => (seen.err += text), isTTY: typed !== undefined },
      stdin: Object.assign(Readable.from([`${typed}\n`]), { isTTY: typed !== undefined }),
      ...host,
    });
    return { code, ...seen };
  }
  const runWith = (extra: Record<string, string>, ...argv: string[]) => runIn(extra, argv);
  return {
    env,
    ...filesOf(() => cwd),
    runWith,
    /** Runs at a terminal, where the user types `answer`. */
    typing: (answer: string, ...argv: string[]) => runIn({}, argv, answer),
    async succeed(...argv: string[]) {
      const result = await runWith({}, ...argv);
      if (result.code !== 0) throw new Error(result.err);
      return result;
    },
    /** Gives the message. */
    async fail(...argv: string[]) {
      const result = await runWith({}, ...argv);
      expect(result).toMatchObject({ code: 1, out: '' });
      return result.err;
    },
  };
}

/** The same, for a backend. Commands call it directly, unless a test names another database. */
export const useFolderWith = (backend: () => TestBackend, host: Partial<Host> = {}) =>
  useFolder(() => ({ FIREBASE_DATABASE_EMULATOR_HOST: new URL(backend().url).host }), {
    async connect(target) {
      const overHttp = await connect(target);
      const isOwn = new URL(target.url).origin === backend().url;
      return isOwn ? { ...overHttp, database: backend().database() } : overHttp;
    },
    ...host,
  });

/** The same, with an empty database for each test. */
export function useOffice(host: Partial<Host> = {}) {
  let backend: TestBackend;
  beforeAll(async () => void (backend = await startBackend({ now: () => NOW })));
  beforeEach(() => backend.admin.put('', null));
  afterAll(() => backend.close());
  return {
    ...useFolderWith(() => backend, host),
    get: (path: string) => backend.admin.get(path),
    put: (path: string, value: unknown) => backend.admin.put(path, value),
  };
}

export const record = (modulecode: string, fields = {}) => ({
  modulecode,
  modulename: `About ${modulecode}`,
  submitted: false,
  ...fields,
});
