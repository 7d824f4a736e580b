import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { builtTool } from '../support/builtTool';

let cwd;
beforeEach(() => void (cwd = mkdtempSync(join(tmpdir(), 'office-'))));
afterEach(() => rmSync(cwd, { recursive: true }));

const tool = (env, ...argv) => builtTool(env, cwd).run(...argv);

test('the built tool serves the survey and takes it from import to report', async () => {
  const server = builtTool({ PORT: '0' }, cwd).start('serve');
  try {
    const url = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    expect(await (await fetch(`${url}survey`)).text()).toContain('<html');
    const env = { FIREBASE_DATABASE_EMULATOR_HOST: url.host };
    for (const argv of [
      ['import', 'questions', resolve('examples/questions.csv')],
      ['import', 'enrolments', resolve('examples/enrolments.xlsx')],
      ['period', '--start', '01/11/2020', '--closed', '30/11/2020'],
      ['status'],
      ['export', 'summary', '--out', 'summary.csv'],
      ['report', '--out', 'report.html'],
    ]) {
      expect(await tool(env, ...argv, '--period', 'AY2020/Semester1')).toMatchObject({ code: 0 });
    }
    expect(await tool(env, 'check')).toMatchObject({
      code: 0,
      out: expect.stringContaining('Found no faults.'),
    });
    for (const file of ['summary.csv', 'report.html']) {
      expect(readFileSync(join(cwd, file), 'utf8')).toMatch(/0420.*withheld/is);
    }
  } finally {
    server.kill();
    await once(server, 'exit');
  }
});

describe('beside a server that accepts connections and never answers', () => {
  const silent = createServer((socket) => socket.on('error', () => socket.destroy()).resume());
  beforeAll(() => once(silent.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void silent.close());

  test('a command gives up and the process ends', async () => {
    const env = { FIREBASE_DATABASE_EMULATOR_HOST: `127.0.0.1:${silent.address().port}` };
    expect(await tool(env, 'status')).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(/^Cannot reach the database at .*\n$/),
    });
  });

  test('serve says that the port is taken', async () => {
    expect(await tool({ PORT: String(silent.address().port) }, 'serve')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^Port \d+ is in use/),
    });
  });
});

const packagesIn = (file) =>
  Array.from(
    readFileSync(join('dist/office', file), 'utf8').matchAll(
      /(?:^import .*?|\bimport\()"(?!node:)((?:@[\w-]+\/)?[\w-]+)/gm,
    ),
    ([, name]) => name,
  );

test('the bundle imports only packages that are installed with it', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const packages = readdirSync('dist/office').flatMap(packagesIn);
  expect(packages).toEqual(
    expect.arrayContaining(['commander', 'google-auth-library', 'react', 'ws']),
  );
  expect(packages.filter((name) => !(name in dependencies))).toEqual([]);
});

test.each(['targaryen', 'ws', 'react-dom'])('the tool starts without loading %s', (name) => {
  expect(packagesIn('cli.js')).not.toContain(name);
});
