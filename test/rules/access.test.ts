import { ANN, LABEL, OPEN, OTHERS_RECORDS, PERIOD, RECORDS, uidOf, useRules } from './harness';

const { admin, ann, as, configure, nobody } = useRules();

const READABLE = ['Question', 'Section', PERIOD, RECORDS];
const KEY = Buffer.alloc(32, 0xfb).toString('base64');
const KEY_PATH = `OutboxKey/${uidOf(ANN)}`;
const login = (email: string) => ({ email, lastlogin: '01/10/2030, 09:00:00' });

describe('a student', () => {
  it.each(READABLE)('reads %s', async (path) => {
    expect(await ann().read(path)).toBe('allowed');
  });

  it.each([
    '',
    `Survey/${LABEL}`,
    OTHERS_RECORDS,
    'users',
    'OutboxKey',
    `Roster/${LABEL}/ann-b-lee`,
    `Questionnaire/${LABEL}`,
  ])('cannot read /%s', async (path) => {
    expect(await ann().read(path)).toBe('refused');
  });

  it.each([
    'Question/first/section',
    'Section/first/id',
    `${PERIOD}/closed`,
    `${OTHERS_RECORDS}/OPEN1/q17`,
    `Roster/${LABEL}/ann-b-lee/email`,
    `Questionnaire/${LABEL}/Question`,
    'elsewhere',
  ])('cannot write %s', async (path) => {
    expect(await ann().set(path, 'text')).toBe('refused');
  });

  it('is known by their address in any case', async () => {
    expect(await as('Ann.B.Lee@College.Example').update(OPEN, { q1: 1 })).toBe('allowed');
  });

  it('is of the domain in the settings', async () => {
    await configure({ domain: 'my-uni.edu.example' });
    expect(await as('ann.b.lee@my-uni.edu.example').read(RECORDS)).toBe('allowed');
    expect(await ann().read(RECORDS)).toBe('refused');
  });
});

describe.each([
  ['nobody signed in', nobody],
  ['another domain', () => as('ann.b.lee@elsewhere.example')],
  ['a domain that ends like ours', () => as('ann.b.lee@notcollege.example')],
  ['a domain that begins like ours', () => as('ann.b.lee@college.example.org')],
  ['a domain with a letter for our dot', () => as('ann.b.lee@collegexexample')],
  ['a subdomain', () => as('ann.b.lee@mail.college.example')],
  ['an unverified address', () => as(ANN, { email_verified: false })],
  ['a password account', () => as(ANN, { firebase: { sign_in_provider: 'password' } })],
  ['a token with no address', () => as(ANN, { email: undefined })],
])('%s', (_, stranger) => {
  it('reads and writes nothing', async () => {
    for (const path of [...READABLE, KEY_PATH]) expect(await stranger().read(path)).toBe('refused');
    expect(await stranger().update(OPEN, { q1: 1 })).toBe('refused');
    expect(await stranger().update('users', { [uidOf(ANN)]: login(ANN) })).toBe('refused');
    expect(await stranger().set(KEY_PATH, KEY)).toBe('refused');
  });
});

describe('two addresses with one user key', () => {
  const twin = () => as('ann-b-lee@college.example');

  it('share it where there is no roster', async () => {
    expect(await twin().read(RECORDS)).toBe('allowed');
  });

  it('are told apart by the roster', async () => {
    await admin().put(`Roster/${LABEL}/ann-b-lee/email`, 'Ann.B.Lee@college.example');
    expect(await twin().read(RECORDS)).toBe('refused');
    expect(await twin().update(OPEN, { q1: 1 })).toBe('refused');
    expect(await ann().read(RECORDS)).toBe('allowed');
    expect(await ann().update(OPEN, { q1: 1 })).toBe('allowed');
  });
});

describe('the login record', () => {
  const write = (value: unknown, uid = uidOf(ANN)) => ann().update('users', { [uid]: value });

  it('is written at each login', async () => {
    expect(await write(login(ANN))).toBe('allowed');
    expect(await write(login(ANN.toUpperCase()))).toBe('allowed');
  });

  it.each([
    ["someone else's address", login('bob@college.example')],
    ['no time', { email: ANN }],
    ['a long time', { email: ANN, lastlogin: 'x'.repeat(65) }],
    ['another field', { ...login(ANN), role: 'admin' }],
    ['nothing', null],
  ])('cannot be replaced by one with %s', async (_, value) => {
    await write(login(ANN));
    expect(await write(value)).toBe('refused');
  });

  it('cannot be written for another uid', async () => {
    expect(await write(login(ANN), uidOf('bob@college.example'))).toBe('refused');
  });
});

describe('the outbox key', () => {
  it('is written once', async () => {
    expect(await ann().set(KEY_PATH, KEY)).toBe('allowed');
    expect(await ann().set(KEY_PATH, Buffer.alloc(32).toString('base64'))).toBe('refused');
    expect(await ann().set(KEY_PATH, null)).toBe('refused');
  });

  it('is for its owner alone', async () => {
    expect(await ann().read(KEY_PATH)).toBe('allowed');
    expect(await as('bob@college.example').read(KEY_PATH)).toBe('refused');
    expect(await as('bob@college.example').set(KEY_PATH, KEY)).toBe('refused');
  });

  it.each([KEY.slice(1), `A${KEY}`, `${'!'.repeat(43)}=`, 7, { KEY }])(
    'cannot be %j',
    async (value) => {
      expect(await ann().set(KEY_PATH, value)).toBe('refused');
    },
  );
});
