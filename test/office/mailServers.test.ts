import { createVerify, generateKeyPairSync } from 'node:crypto';
import { parseMailServer } from '../../src/office/cli/mail/server';
import { useServers } from '../support/httpServer';
import { reply, TOKEN } from '../support/mailServer';
import { at, useMail } from './mailing';

const { office, enrol, run, on, restart, server } = useMail();
const startServer = useServers();

const students = (count: number) => Array.from({ length: count }, (_, n) => `s${10 + n}`);

/** smtp-server's options to refuse at one step, whenever `when` says so. */
function refusing(step: string, code: number, words: string, when?: (to?: string) => boolean) {
  const taken = [];
  const answer = (to?: string) => (!when || when(to)) && reply(code, words);
  const options = {
    onMailFrom: (_, __, done) => done(step === 'MAIL' && answer()),
    onRcptTo: ({ address }, _, done) => done(step === 'RCPT' && answer(address)),
    onData(stream, { envelope }, done) {
      const [{ address }] = envelope.rcptTo;
      const refusal = step === 'DATA' && answer(address);
      if (!refusal) taken.push(address);
      stream.on('end', () => done(refusal)).resume();
    },
  };
  return { taken, options };
}

describe('a daily quota of 5', () => {
  test.each([
    ['DATA', 550, '5.4.5 Daily user sending limit exceeded', 32],
    ['RCPT', 550, '5.4.5 Daily SMTP relay limit exceeded', 7],
    ['DATA', 554, '5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 7],
    ['MAIL', 452, 'Over quota', 7],
  ])('at %s, %d %s, takes one login a day and loses nobody', async (step, code, words, due) => {
    await enrol(students(due));
    let day = 1;
    const { taken, options } = refusing(step, code, words, () => taken.length >= 5 * day);
    await restart(options);
    const first = await on(day);
    expect(first).toMatchObject({ code: 1, out: expect.stringContaining('5 invitations') });
    expect(first.err).toContain(`quota is used up, with ${due - 5} still to send`);
    while ((await on(++day)).code !== 0) expect(day).toBeLessThan(7);
    expect([taken, server().logins.length]).toEqual([students(due).map(at), day]);
  });
});

describe('a refusal', () => {
  test.each([
    [550, '5.1.1 <daily.sender@college.example> does not exist'],
    [452, '4.2.2 Over the daily quota'],
    [550, 'No such user'],
  ])('of recipients, %d %s, holds up nobody and needs no login', async (code, words) => {
    await enrol(students(7));
    const { taken, options } = refusing('RCPT', code, words, (to) => to !== at('s16'));
    await restart(options);
    expect((await on(1)).err).toContain('The server refused 6 messages');
    expect([taken, server().logins.length]).toEqual([[at('s16')], 1]);
    await restart();
    expect((await on(2)).to).toEqual(students(6));
  });

  test('of the sender stops the run', async () => {
    await restart(refusing('DATA', 554, '5.2.252 SendAsDenied; not allowed').options);
    expect((await on(1)).err).toMatch(/SendAsDenied.*\nStopped after sending 0 messages/);
    expect(await office.get('Reminded/AY2026')).toBeNull();
  });

  test('that could be of either stops it after five, and the next run begins with the others', async () => {
    await enrol(students(7));
    const { taken, options } = refusing('DATA', 550, '5.7.1 Blocked', (to) => to < at('s15'));
    await restart(options);
    expect((await on(1)).err).toMatch(/none of the last 5 messages.*7 still to send/s);
    expect([taken, server().logins.length]).toEqual([[], 1]);
    await on(2);
    expect(taken).toEqual([at('s15'), at('s16')]);
  });
});

test('a connection that drops before the text has left loses no message', async () => {
  let recipients = 0;
  await restart({ onRcptTo: (_, __, done) => (++recipients === 2 ? server().cut() : done()) });
  expect(await on(1)).toMatchObject({ code: 0, to: ['ann', 'bob'] });
});

test("the server is greeted with the sender's domain, or the name that is given", async () => {
  const { messages, out } = await run('mail', ['--test']);
  expect([messages[0].greeting, out]).toEqual([
    'college.example',
    `Sent a test message to ${at('quality')}.\n`,
  ]);
  const named = await run('mail', [], { SURVEY_SMTP_GREETING: 'office.college.example' });
  expect(named.messages[0].greeting).toBe('office.college.example');
});

test.each([
  [550, '5.7.30 Basic authentication is not supported', 'Sign in by OAuth 2'],
  [
    535,
    '5.7.139 Authentication unsuccessful, basic authentication is disabled',
    'Sign in by OAuth 2',
  ],
  [535, '5.7.139 SmtpClientAuthentication is disabled for the Tenant', '"Authenticated SMTP"'],
  [534, '5.7.9 Application-specific password required', 'Use an app password'],
  [454, '4.7.0 Too many login attempts', 'just now (454 4.7.0)'],
])('a login that gets %d %s is not called a wrong password', async (code, words, advice) => {
  await restart({ onAuth: (_, __, done) => done(reply(code, words)) });
  const { err } = await on(1);
  expect(err).toContain(advice);
  expect(err).not.toContain('user name or password');
});

describe('OAuth 2', () => {
  const APP = { CLIENT_ID: 'app', CLIENT_SECRET: 'hush&hush' };
  const grant = () => Response.json({ access_token: TOKEN, expires_in: 3600 });

  async function signIn(given: Record<string, string>, answer = grant) {
    const requests = [];
    const { url } = await startServer(async (request) => {
      requests.push(Object.fromEntries(await request.formData()));
      return answer();
    });
    const variables = Object.entries({ TOKEN_URL: `${url}/token`, ...given });
    const env = Object.fromEntries(
      variables.map(([name, value]) => [`SURVEY_OAUTH_${name}`, value]),
    );
    return {
      requests,
      ...(await run('mail', [], { ...env, SURVEY_SMTP_URL: `smtp://${server().host}` })),
    };
  }

  test("signs in as Microsoft's app, with a new token for each connection", async () => {
    await restart({
      onMailFrom: (_, { transaction }, done) => done(transaction > 1 && reply(421, 'Expired')),
    });
    const { to, requests } = await signIn({ ...APP, TENANT: 'college' });
    const request = {
      ...{ grant_type: 'client_credentials', scope: 'https://outlook.office365.com/.default' },
      ...{ client_id: 'app', client_secret: 'hush&hush' },
    };
    expect([to, requests]).toEqual([
      ['ann', 'bob'],
      [request, request],
    ]);
    expect(server().logins).toEqual([at('quality'), at('quality')]);
  });

  test('signs in with a refresh token', async () => {
    const { to, requests } = await signIn({ ...APP, REFRESH_TOKEN: 'lasting' });
    expect(to).toEqual(['ann', 'bob']);
    expect(requests).toMatchObject([{ grant_type: 'refresh_token', refresh_token: 'lasting' }]);
  });

  test("signs in with the key of Google's service account", async () => {
    const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const key = {
      client_email: 'robot',
      private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    };
    office.write('key.json', JSON.stringify(key));
    const { to, requests } = await signIn({ KEY_FILE: 'key.json' });
    const [header, claims, signature] = requests[0].assertion.split('.');
    const signed = createVerify('RSA-SHA256').update(`${header}.${claims}`);
    expect([to, signed.verify(publicKey, signature, 'base64url')]).toEqual([['ann', 'bob'], true]);
    expect(JSON.parse(Buffer.from(claims, 'base64url').toString())).toMatchObject({
      ...{ iss: 'robot', sub: at('quality'), scope: 'https://mail.google.com/' },
    });
  });

  const MICROSOFT = { ...APP, TENANT: 'college' };
  const expired = () =>
    Response.json(
      { error: 'invalid_client', error_description: 'hush&hush has expired' },
      { status: 401 },
    );

  test.each([
    [MICROSOFT, expired, 'gave no OAuth 2 token (401 invalid_client: … has expired)'],
    [MICROSOFT, () => new Response('<p>hush</p>'), 'it gave no access token'],
    [MICROSOFT, () => Response.json({ access_token: 'hush' }), 'refused the OAuth 2 token (535'],
    [APP, grant, 'with SURVEY_OAUTH_TENANT for Microsoft'],
    [{ KEY_FILE: '{"private_key":"hush"}' }, grant, 'not its content'],
    [{ ...MICROSOFT, TOKEN_URL: 'ftp://127.0.0.1/hush' }, grant, 'must be an https address'],
  ])('names the cause of a failure, and no secret (%#)', async (given, answer, cause) => {
    const { code, out, err } = await signIn(given, answer);
    expect([code, err]).toEqual([1, expect.stringContaining(cause)]);
    expect(out + err + JSON.stringify(await office.get(''))).not.toContain('hush');
    expect(await office.get('Reminded/AY2026')).toBeNull();
  });

  test('gives another machine a token only under TLS', () => {
    expect(parseMailServer('smtp://mail.college.example', true).options.requireTLS).toBe(true);
  });
});
