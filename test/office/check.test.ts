import { mkdirSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DEMO_OFFICER } from '../../src/office/demo/staff';
import { SCRATCH } from '../../src/site/ruleCases/scratch';
import { generateRules } from '../../src/site/rules';
import { startBackend, type TestBackend } from '../support/backend';
import { forward, useServers, type Handler } from '../support/httpServer';
import { NOW, PERIOD, useFolder } from './support';

const folder = useFolder();
const startServer = useServers();

let backend: TestBackend;
beforeEach(async () => {
  mkdirSync(folder.path('site/assets'), { recursive: true });
  folder.write('site/index.html', '<html><head></head><div id="root"></div>');
  folder.write('site/sw.js', 'precache("/assets/a.1.js")');
  folder.write('site/assets/a.1.js', '');
  backend = await startBackend({ now: () => NOW, siteDir: folder.path('site') });
});
afterEach(() => backend.close());

const everything = () => backend.admin.get('?format=export');
const pass = (request: Request) => forward(request, backend.url);

/** Runs the check, directly or through a server that alters some answers. */
async function check(handler?: Handler) {
  const { host } = handler ? await startServer(handler) : new URL(backend.url);
  const result = await folder.runWith({ FIREBASE_DATABASE_EMULATOR_HOST: host }, 'check');
  return { ...result, faults: result.out.match(/^FAULT.*(\n {7}.*)?/gm) ?? [] };
}

async function expectFaults(handler: Handler | undefined, ...faults: RegExp[]) {
  const expected = faults.map((fault) => expect.stringMatching(new RegExp(fault, 's')));
  expect(await check(handler)).toMatchObject({ code: 1, faults: expected });
}

test('a sound deployment passes, and only an earlier run’s leftovers are changed', async () => {
  const before = await everything();
  await backend.admin.put(`Survey/${SCRATCH}/left/over`, 1);
  const { code, out } = await check();
  expect(out.match(/^\S+ +[\w-]+(?=:)/gm)).toEqual(
    ['Credentials', 'Rules', 'Access', 'Dates', 'Questions', 'Enrolments', 'Site', 'Sign-in'].map(
      (part) => `ok     ${part}`,
    ),
  );
  expect(code).toBe(0);
  expect(await everything()).toEqual(before);
});

describe('with officers', () => {
  async function serveWith(officers: string[]) {
    await backend.close();
    const siteDir = folder.path('site');
    backend = await startBackend({ now: () => NOW, siteDir, settings: { officers } });
  }

  test('the demo passes with no settings file, and is left as it was', async () => {
    await serveWith([DEMO_OFFICER]);
    const before = await everything();
    expect(await check()).toMatchObject({ code: 0, faults: [] });
    expect(await everything()).toEqual(before);
  });

  test('an officer who is in the settings and not yet in the rules is a fault', async () => {
    await serveWith([DEMO_OFFICER]);
    const officers = [DEMO_OFFICER, 'new@staff.example'];
    folder.write('survey.settings.json', JSON.stringify({ officers }));
    await expectFaults(undefined, /Rules: The live/, /1 call wrongly refused: .*new@staff.example/);
  });

  test('rules that still have officers are a fault once the settings have none', async () => {
    await serveWith([DEMO_OFFICER]);
    folder.write('survey.settings.json', '{}');
    await expectFaults(undefined, /Rules: The live/, /wrongly allowed: .*as a lecturer/);
  });
});

describe('the rules', () => {
  test.each([
    ['open', { '.read': true, '.write': true }, /wrongly allowed: reading \/;.*firebase deploy/],
    ['locked', {}, /wrongly refused: reading \/Question.*firebase deploy/],
    [
      'for another grace',
      generateRules({ ...DEFAULT_SETTINGS, graceHours: 48 }).rules,
      /wrongly allowed: answering after the grace/,
    ],
  ])('are a fault when %s, and the data stays as it was', async (_, rules, fault) => {
    await backend.setRules({ rules });
    const before = await everything();
    await expectFaults(undefined, /Rules: The live rules are not.*firebase deploy/, fault);
    expect(await everything()).toEqual(before);
  });

  /** Calls `event` in place of the twentieth call that is made as a student. */
  const midway = (event: Handler): Handler => {
    let calls = 0;
    return (request) =>
      request.url.includes('auth_variable_override') && ++calls === 20
        ? event(request)
        : pass(request);
  };

  test('leave no scratch period after a failure', async () => {
    const before = await everything();
    const broken = () => Response.json({ error: 'Too big' }, { status: 400 });
    await expectFaults(midway(broken), /Access: .*400 Too big/);
    expect(await everything()).toEqual(before);
  });

  test('leave no scratch period after Ctrl-C', async () => {
    const before = await everything();
    const interrupt = (request: Request) => (process.emit('SIGINT'), pass(request));
    const { code, out, err } = await check(midway(interrupt));
    expect({ code, err }).toEqual({
      code: 1,
      err: 'Interrupted. The scratch period is removed.\n',
    });
    expect(out).not.toContain('Dates');
    expect(await everything()).toEqual(before);
  });
});

test('refused credentials are a fault, and the site is still checked', async () => {
  const { out, faults } = await check((request) =>
    request.url.includes('ns=') ? Response.json({ error: 'No' }, { status: 401 }) : pass(request),
  );
  expect(faults).toEqual([expect.stringMatching(/Credentials: .*401 No.*role.*not checked/s)]);
  expect(out).toContain('ok     Site');
});

const DATES = `surveyperiod/${PERIOD}`;

test.each([
  [
    { [DATES]: null, Question: null, Section: null, Questionnaire: null, Survey: null },
    [
      /has no dates.*--start/,
      /no statements.*import questions/,
      /no sections/,
      /no enrolments.*import/,
    ],
  ],
  [
    { 'Question/odd': { description: 'Odd', fieldname: 'x' } },
    [/Skipped question odd.*import questions/],
  ],
  [
    { [`${DATES}/closed`]: 'soon', [`Survey/${PERIOD}/ann/EX1`]: { q1: 1 } },
    [/ignores the closed date/, /1 malformed value: ann, record EX1.*console/],
  ],
  [
    { [`${DATES}/closed`]: '01/01/2020', [`Roster/${PERIOD}/ann/email`]: 'ann@old.example' },
    [/before the start/, /unable to sign in.*ann@old.example.*"domain"/],
  ],
])('faults in the survey are found (%#)', async (changes, faults) => {
  await backend.admin.patch('', changes);
  await expectFaults(undefined, ...faults);
});

test('a further survey is checked apart, and its remedies name it', async () => {
  const id = `${PERIOD}-midterm`;
  const question = { section: 'A', fieldname: 'q1', type: 'choice', options: ['Yes', 'No'] };
  await backend.admin.patch('', {
    [`SurveyInfo/${id}/title`]: 'Mid-term',
    [`Questionnaire/${id}`]: {
      Question: { a: { ...question, description: 'Added by hand' } },
      Section: { a: { id: 'A' } },
      QuestionKey: { q1: 'a' },
    },
    [`Offering/${id}`]: { EX1: { forms: ['lab'] }, EX2: { forms: ['lab'] } },
    [`Survey/${id}/ann`]: {
      EX1: { modulecode: 'EX1' },
      EX2: { modulecode: 'EX2', _forms: ['lab'] },
    },
  });
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(backend.url).host };
  const { out } = await folder.runWith(env, 'check', '--survey', 'midterm');
  const flags = `--period ${PERIOD} --survey midterm`;
  expect(out.match(/^FAULT.*\n.*/gm)).toEqual(
    [
      `\\(midterm\\) has no dates.*\n.*period ${flags} --start`,
      `added by hand.*\n.*import questions FILE ${flags}`,
      `than their module: EX1\\.\n.*import modules FILE ${flags}`,
    ].map((fault) => expect.stringMatching(fault)),
  );
});

test('dates that are only text pass, with a caution until "period" has set them', async () => {
  await backend.admin.put(DATES, { start: '01/11/2026', closed: '30/11/2026' });
  expect((await check()).out).toMatch(/ok +Dates: .*Only the app enforces them/);
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(backend.url).host };
  await folder.runWith(env, 'period', '--closed', '30/11/2026');
  expect((await check()).out).toMatch(/ok +Dates: .*Singapore time.\n/);
});

describe('the site', () => {
  const status = (code: number) => (answer: Response) =>
    new Response('No', {
      status: code,
      headers: { 'cache-control': answer.headers.get('cache-control') },
    });
  const header = (name: string, value: string) => (answer: Response) => (
    answer.headers.set(name, value),
    answer
  );
  const json =
    (value: object, code = 200) =>
    () =>
      Response.json(value, { status: code });
  const IMMUTABLE = 'public, max-age=31536000, immutable';

  test.each([
    ['/survey', status(404), /not the survey's page \(status 404\).*--site/],
    ['/survey', status(502), /Cannot reach .*502 No.*--site/],
    [
      '/survey',
      header('Content-Security-Policy', 'default-src *'),
      /wrong: Content-Security-Policy/,
    ],
    ['/survey', header('Cache-Control', 'max-age=3600'), /wrong: Cache-Control.*deploy/],
    ['/survey', header('Cross-Origin-Opener-Policy', 'same-origin'), /iPhone.*deploy/],
    ['/sw.js', status(404), /not the survey's service worker.*deploy/],
    ['/a.1.js', status(404), /a.1.js gives 404.*deploy/],
    ['/a.1.js', header('Cache-Control', 'no-cache'), /may not cache.*deploy/],
    ['/no-such-file.js', header('Cache-Control', IMMUTABLE), /uncached 404.*deploy/],
    ['/settings.json', status(200), /settings.json is unusable.*deploy/],
    ['/settings.json', json({ minResponses: 2 }), /minResponses is 2, not 5.*deploy/],
    ['/projects', json({ authorizedDomains: ['7.0.0.1'] }), /not an authorised domain.*console/],
    ['/projects', json({ error: { message: 'Bad key' } }, 400), /400 Bad key.*apiKey/],
  ])('is a fault when %s is wrong (%#)', async (path, alter, fault) => {
    const handler = async (request: Request) => {
      // Refusing the credentials skips the database's parts, which are tested above.
      if (request.url.includes('ns=')) return new Response(null, { status: 401 });
      const answer = await pass(request);
      return new URL(request.url).pathname.endsWith(path) ? alter(answer) : answer;
    };
    await expectFaults(handler, /Credentials/, fault);
  });
});
