/** Who may do what. Each row names everyone who is allowed, and all the others must be refused. */
import { parseSettings } from '../../src/domain/parseSettings';
import { generateRules } from '../../src/site/rules';
import { ANN, OPEN, RECORDS, uidOf, useRules } from './harness';

const { admin, configure, as, nobody } = useRules();

const OFFICER = "pat.o'neill+qa@staff.example";
const COLLEAGUE = 'second@college.example';
const LECTURER = 'li.na@college.example';
const HEAD = 'head@partner.example';

const PEOPLE = {
  student: () => as(ANN),
  // At the students' domain, so she may read the questions as they may.
  lecturer: () => as(LECTURER),
  head: () => as(HEAD),
  officer: () => as(OFFICER.toUpperCase()),
  unverified: () => as(OFFICER, { email_verified: false }),
  unverifiedLecturer: () => as(LECTURER, { email_verified: false }),
  passwordAccount: () => as(OFFICER, { firebase: { sign_in_provider: 'password' } }),
  stranger: () => as('someone@elsewhere.example'),
  nobody,
};

const P = 'AY2030/Semester1';
const LI = 'li,na@college,example';
const HEADS = 'head@partner,example';
const UID = uidOf(ANN);
const NOW = { '.sv': 'timestamp' };
const ENTRY = { by: OFFICER, at: NOW, change: 'Set the dates' };
const LOGIN = { email: ANN, lastlogin: 'today' };

const DATA = {
  [`Publication/${P}/live`]: 'v2',
  [`Log/${P}`]: {
    own: ENTRY,
    done: { ...ENTRY, finished: true },
    other: { ...ENTRY, by: COLLEAGUE },
  },
  [`users/${UID}`]: LOGIN,
  [`LastLoginAt/${UID}`]: 1,
  [`OutboxKey/${UID}`]: 'key',
};

/** Every field that a student's write is checked in, with a value that a student may not write. */
const WHOLE_RECORD = {
  modulecode: 'M1',
  submitted: false,
  updateddate: 1,
  q1: 'text',
  editedAt: { q2: 1, aboutLecturer: { li: { q3: 1 } } },
  aboutLecturer: { li: { q4: 1 } },
  commentFor: { q17: 'gone' },
  lastSubmission: { q1: 2 },
};

const OFFICE_ONLY = `QuestionKey Survey Roster Teaching Offering Extension Count Screening Reminded
  Publication Published PublishedTo ToStudents Changes Questionnaire surveyperiod`.split(/\s+/);

// prettier-ignore
const TABLE: [action: 'read' | 'set', path: string, allowed: string, value?: unknown][] = [
  ['read', '',                                  ''],
  ['set',  '',                                  '', null],
  ['set',  'Elsewhere',                         '', 1],

  ['read', 'Question',                          'student lecturer officer'],
  ['read', 'Section',                           'student lecturer officer'],
  ['read', `Questionnaire/${P}`,                'student lecturer officer'],
  ['read', `surveyperiod/${P}`,                 'student lecturer officer'],
  ['read', 'SurveyInfo',                        'student lecturer officer'],
  ['set',  `SurveyInfo/${P}-midterm`,           'officer', { title: 'Mid-term' }],
  ['set',  'Question',                          'officer', { a: 1 }],
  ['set',  'Section',                           'officer', { a: 1 }],
  ...OFFICE_ONLY.flatMap((tree): typeof TABLE => [
    ['read', tree,                              'officer'],
    ['set',  tree,                              'officer', { a: 1 }],
  ]),

  ...['Closing', 'Archive'].flatMap((tree): typeof TABLE => [
    ['read', tree,                              'officer'],
    ['set',  `${tree}/${P}`,                    'officer', { a: 1 }],
    ['set',  tree,                              '', null],
  ]),
  ['set',  `Questionnaire/${P}/format`,         'officer', 2],
  ['set',  `Questionnaire/${P}/format`,         '', 3],
  ['set',  `Questionnaire/${P}/pausedAt`,       'officer', 1],
  ['set',  `Questionnaire/${P}/changedAt/q1`,   'officer', 1],

  ['read', RECORDS,                             'student officer'],
  ['set',  `${OPEN}/q1`,                        'student officer', 4],
  ['set',  `${OPEN}/q1`,                        'officer', 9],
  ['set',  `${OPEN}/_forms`,                    'officer', ['lab']],
  ['set',  `${OPEN}/_dates/closesAt`,           'officer', 9e15],
  ['set',  RECORDS,                             'officer', { M1: WHOLE_RECORD }],
  ['set',  RECORDS,                             'officer', null],
  ['set',  'Survey/AY2031/Semester1',           'officer', { bob: { M1: WHOLE_RECORD } }],

  ['read', `PublishedTo/${LI}`,                 'lecturer officer'],
  ['read', `PublishedTo/${HEADS}`,              'head officer'],
  ['read', `Published/${P}/v2/${LI}`,           'lecturer officer'],
  ['read', `Published/${P}/v2/${HEADS}`,        'head officer'],
  ['read', `Published/${P}/v1/${LI}`,           'officer'],
  ['read', `Published/AY2030/Semester2/v2/${LI}`, 'officer'],
  ['read', `Published/${P}/v2`,                 'officer'],
  ['read', `Publication/${P}/live`,             'officer'],
  ['set',  `PublishedTo/${LI}/${P}/v1`,         'officer', true],
  ['set',  `Published/${P}/v2/${LI}`,           'officer', 'report'],

  ['read', 'users',                             'officer'],
  ['set',  'users',                             '', null],
  ['set',  `users/${UID}`,                      'student', LOGIN],
  ['set',  `users/${UID}`,                      'officer', null],
  ['read', `LastLoginAt/${UID}`,                ''],
  ['set',  `LastLoginAt/${UID}`,                'student', 2],
  ['set',  `LastLoginAt/${UID}`,                'officer', null],
  ['read', `OutboxKey/${UID}`,                  'student'],
  ['set',  'OutboxKey/another',                 '', `${'A'.repeat(43)}=`],
  ['set',  `OutboxKey/${UID}`,                  'officer', null],

  ['read', 'Log',                               'officer'],
  ['set',  `Log/${P}/new`,                      'officer', ENTRY],
  ['set',  `Log/${P}/new`,                      '', { ...ENTRY, by: COLLEAGUE }],
  ['set',  `Log/${P}/new`,                      '', { ...ENTRY, by: ANN }],
  ['set',  `Log/${P}/new`,                      '', { ...ENTRY, at: 1 }],
  ['set',  `Log/${P}/new`,                      '', { ...ENTRY, change: null }],
  ['set',  `Log/${P}/new`,                      '', { ...ENTRY, finished: true }],
  ['set',  `Log/${P}/new`,                      '', { ...ENTRY, more: 1 }],
  ['set',  `Log/${P}/new/finished`,             '', true],
  ['set',  `Log/${P}/own/finished`,             'officer', true],
  ['set',  `Log/${P}/other/finished`,           '', true],
  ['set',  `Log/${P}/done/finished`,            '', false],
  ['set',  `Log/${P}/done/finished`,            '', null],
  ['set',  `Log/${P}/own/change`,               '', 'Nothing'],
  ['set',  `Log/${P}/own`,                      '', ENTRY],
  ['set',  `Log/${P}/own`,                      '', null],
  ['set',  `Log/${P}`,                          '', null],

  ['read', 'Clock',                             'officer'],
  ['set',  'Clock',                             'officer', NOW],
  ['set',  'Clock',                             '', 1],
];

const SUMMARY = `ToStudents/Summary/${P}`;
const REPLIES = `ToStudents/Reply/${P}`;
const REPLY = `${REPLIES}/${LI}/M1`;
const SENT = { text: 'More examples', at: NOW };

/** Li teaches M1, which the head oversees. She taught M2 in a version that is no longer live. */
const SUMMARIES = {
  [`${SUMMARY}/v2/readers`]: {
    [LI]: { teaches: { M1: true } },
    [HEADS]: { oversees: { M1: true } },
    'other@college,example': { teaches: { M1: true, M2: true } },
  },
  [`${SUMMARY}/v1/readers/${LI}/teaches/M2`]: true,
  [REPLY]: { sent: { text: 'Old', at: 1 }, withdrawnAt: 1 },
};

// prettier-ignore
const WITH_SUMMARIES: typeof TABLE = [
  ['read', 'ToStudents/Index',                  'student lecturer officer'],
  ['read', `Publication/${P}/live`,             'student lecturer officer'],
  ['read', `Publication/${P}`,                  'officer'],
  ['read', `${SUMMARY}/v2`,                     'officer'],
  ['read', `${SUMMARY}/v2/names`,               'student lecturer officer'],
  ['read', `${SUMMARY}/v2/modules/M1`,          'student lecturer head officer'],
  ['read', `${SUMMARY}/v2/modules/M2`,          'student lecturer officer'],
  ['read', `${SUMMARY}/v2/readers/${LI}`,       'lecturer officer'],
  ['read', `${SUMMARY}/v1/names`,               'officer'],
  ['read', `${SUMMARY}/v1/modules/M1`,          'officer'],
  ['read', `${SUMMARY}/v1/readers/${LI}`,       'officer'],
  ['set',  `${SUMMARY}/v2/modules/M1/name`,     'officer', 'Other'],
  ['set',  `${SUMMARY}/v2/readers/${LI}/teaches/M2`, 'officer', true],
  ['set',  `ToStudents/Index/${P}/v1`,          'officer', ''],

  ['read', `${REPLIES}`,                        'officer'],
  ['read', `${REPLIES}/${LI}`,                  'lecturer officer'],
  ['read', REPLY,                               'lecturer head officer'],
  ['read', `${REPLY}/sent`,                     'student lecturer head officer'],
  ['read', `${REPLIES}/${LI}/M2/sent`,          'lecturer officer'],
  ['read', `${REPLIES}/other@college,example/M2`, 'officer'],
  ['read', `ToStudents/Reply/AY2030/Semester2/${LI}/M1/sent`, 'lecturer officer'],
  ['set',  `${REPLY}/sent`,                     'lecturer officer', SENT],
  ['set',  `${REPLY}/sent`,                     'lecturer officer', null],
  ['set',  `${REPLY}/sent`,                     'officer', { ...SENT, at: 2 }],
  ['set',  `${REPLY}/sent`,                     '', { ...SENT, text: 'x'.repeat(1001) }],
  ['set',  `${REPLY}/sent`,                     '', { ...SENT, text: 1 }],
  ['set',  `${REPLY}/sent`,                     '', { ...SENT, more: 1 }],
  ['set',  `${REPLY}/sent`,                     '', { ...SENT, '.priority': 'x' }],
  ['set',  `${REPLY}/withdrawnAt`,              'officer', null],
  ['set',  REPLY,                               'officer', null],
  ['set',  `${REPLIES}/${LI}/M2/sent`,          'officer', SENT],
  ['set',  `${REPLIES}/${HEADS}/M1/sent`,       'officer', SENT],
  ['set',  `${REPLIES}/other@college,example/M1/sent`, 'officer', SENT],
  ['set',  `ToStudents/Reply/AY2030/Semester2/${LI}/M1/sent`, 'officer', SENT],
];

const rowsOf = (table: typeof TABLE) =>
  table.map(([action, path, allowed, value]) => ({
    action,
    path,
    value,
    allowed: allowed.split(' ').filter(Boolean),
  }));
const ROWS = rowsOf(TABLE);

async function whoMay({ action, path, value }: (typeof ROWS)[number]) {
  await admin().patch('', DATA);
  const before = await admin().get('');
  const allowed = [];
  for (const [role, client] of Object.entries(PEOPLE)) {
    if ((await client()[action](path, value)) === 'refused') continue;
    allowed.push(role);
    await admin().put('', before);
  }
  return allowed;
}

describe('with officers', () => {
  beforeEach(() => configure({ officers: [COLLEAGUE, OFFICER] }));

  it.each(ROWS)('$action /$path $value is for $allowed', async (row) => {
    expect(await whoMay(row)).toEqual(row.allowed);
  });

  it.each([
    "patxo'neill+qa@staff.example",
    "pat.o'neillqa@staff.example",
    `x${OFFICER}`,
    `${OFFICER}.org`,
    `${COLLEAGUE}.org`,
  ])('%s, which resembles an officer, is none', async (email) => {
    expect(await as(email).read('Survey')).toBe('refused');
  });

  it('a period that is being archived takes no answer, even from an officer', async () => {
    await admin().put(`Closing/${P}`, true);
    const row = { action: 'set' as const, path: `${OPEN}/q1`, value: 4, allowed: [] };
    expect(await whoMay(row)).toEqual([]);
  });
});

describe('with summaries', () => {
  beforeEach(() => admin().patch('', SUMMARIES));

  it.each(rowsOf(WITH_SUMMARIES))('$action /$path is for $allowed', async (row) => {
    await configure({ officers: [OFFICER], summaries: true });
    expect(await whoMay(row)).toEqual(row.allowed);
  });

  it('turned off, they are for officers alone', async () => {
    await configure({ officers: [OFFICER] });
    for (const row of rowsOf(WITH_SUMMARIES).filter(({ allowed }) => allowed.length > 1))
      expect(await whoMay(row)).toEqual(['officer']);
  });
});

describe('with no officers', () => {
  it.each(ROWS)('$action /$path $value is for no member of staff', async (row) => {
    const forStudents = (role: string) =>
      role === 'student' || (role === 'lecturer' && row.allowed.includes('student'));
    expect(await whoMay(row)).toEqual(row.allowed.filter(forStudents));
  });
});

describe.each([
  ['every provider', ['google', 'microsoft', 'oidc.campus', 'saml.campus']],
  ['Microsoft alone', ['microsoft']],
  ['OIDC alone', ['oidc.campus']],
  ['SAML alone', ['saml.campus']],
])('with %s listed', (_, listed) => {
  const signIn = listed.map((provider) => ({ provider }));
  beforeEach(async () => {
    await configure({ officers: [OFFICER], signIn });
    await admin().patch('', DATA);
  });

  // prettier-ignore
  it.each([
    ['google.com',      true,      'google'],
    ['google.com',      false,     null],
    ['microsoft.com',   true,      'microsoft'],
    ['microsoft.com',   false,     null],
    ['microsoft.com',   undefined, null],
    ['oidc.campus',     true,      'oidc.campus'],
    ['oidc.campus',     false,     'oidc.campus'],
    ['oidc.campus',     undefined, 'oidc.campus'],
    ['saml.campus',     true,      'saml.campus'],
    // Firebase verifies every SAML address, so this is one that its user has changed.
    ['saml.campus',     false,     null],
    ['oidc.campus2',    true,      null],
    ['saml.campus.org', true,      null],
    ['microsoftxcom',   true,      null],
    ['password',        true,      null],
  ])('%s, verified: %s, has each role only if %s is listed', async (provider, verified, needs) => {
    const claims = { email_verified: verified, firebase: { sign_in_provider: provider } };
    const verdicts = [
      await as(ANN, claims).set(`${OPEN}/q1`, 4),
      await as(ANN, claims).read(`OutboxKey/${UID}`),
      await as(LECTURER, claims).read(`Published/${P}/v2/${LI}`),
      await as(HEAD, claims).read(`Published/${P}/v2/${HEADS}`),
      await as(OFFICER, claims).read('Survey'),
    ];
    expect(verdicts).toEqual(Array(5).fill(listed.includes(needs) ? 'allowed' : 'refused'));
  });
});

test("an address reads the outbox key of its earlier uid, and nobody else's", async () => {
  await admin().patch('', DATA);
  const anew = as(ANN, { sub: 'new', user_id: 'new' });
  expect(await anew.read(`OutboxKey/${UID}`)).toBe('allowed');
  expect(await anew.read(`OutboxKey/${uidOf(LECTURER)}`)).toBe('refused');
  // The same user key, at another address.
  expect(await as('ann-b-lee@college.example').read(`OutboxKey/${UID}`)).toBe('refused');
  await admin().delete(`OutboxKey/${UID}`);
  expect(await anew.set(`OutboxKey/${UID}`, `${'A'.repeat(43)}=`)).toBe('refused');
});

test("the most officers that the settings take leave the rules well under Firebase's 256 kB", () => {
  const address = (n: number) => `first.middle.family${n}@quality.my-university.example`;
  const officers = Array.from({ length: 51 }, (_, n) => address(n));
  expect(() => parseSettings({ officers })).toThrow('at most 50 addresses');
  const rules = generateRules(parseSettings({ officers: officers.slice(1) }));
  expect(JSON.stringify(rules, null, 2).length).toBeLessThan(200_000);
  const providers = ['google', 'microsoft', 'oidc.my-university', 'saml.my-university'];
  const signIn = providers.map((provider) => ({ provider }));
  const scattered = officers.slice(1).map((officer, n) => officer.replace('@', `@${n}`));
  const longest = generateRules(parseSettings({ officers: scattered, signIn, summaries: true }));
  expect(JSON.stringify(longest, null, 2).length).toBeLessThan(256_000);
});
