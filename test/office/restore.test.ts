import { PERIOD, record, useOffice } from './support';

const office = useOffice();
const SURVEY = `Survey/${PERIOD}`;
const ANN = 'ann@college.example';
const SUBMITTED = { q1: 4, q2: 2, editedAt: { q1: 1, q2: 1 }, submitted: true, updateddate: 'x' };

/** As release 3.0.1 wrote it: on one line, with no statements. */
const backupWith = (value, email = ANN) =>
  office.write(
    'saved.json',
    JSON.stringify({
      format: 'module-survey-backup-1',
      period: PERIOD,
      students: [{ userKey: 'ann', email, records: [{ key: 'EX1', value }] }],
    }),
  );

const importing = (kind, rows, ...flags) =>
  office.succeed('import', kind, office.write('in.csv', rows.join('\n')), ...flags);
const ask = (...statements) =>
  importing('questions', ['Section,Statement', ...statements.map((text) => `A,${text}`)]);
const enrol = (email, ...flags) =>
  importing('enrolments', ['E-mail,Code,Module name', `${email},EX1,About EX1`], ...flags);

async function pruneAnn() {
  await ask('Clear aims', 'Fair mraks');
  await enrol(ANN);
  await office.put(`${SURVEY}/ann/EX1`, record('EX1', SUBMITTED));
  await enrol('bo@college.example', '--prune', '--backup', 'saved.json');
}

test.each([
  [{ q1: 99 }, 'q1 is 99'],
  [{ q1: 2.5 }, 'q1 is 2.5'],
  [{ q17: 'x'.repeat(5001) }, 'q17 is "xxx'],
  [{ q1: { '.sv': 'timestamp' } }, 'Firebase forbids the key ".sv"'],
  [{ aboutLecturer: { 'li@x,example': { q5: 6 } } }, 'q5 is 6'],
  [{ lastSubmission: { q1: -2 } }, 'q1 is -2'],
  [{ submitted: 'yes' }, 'submitted is "yes"'],
])('a record that no student could have stored is refused (%#)', async (fields, fault) => {
  const message = await office.fail('restore', backupWith(record('EX1', fields)));
  expect(message).toContain(`${ANN} EX1: ${fault}`);
  expect(await office.get('')).toBeNull();
});

test('an address that leads out of the roster is refused', async () => {
  const file = backupWith(record('EX1'), 'a/b@college.example');
  expect(await office.fail('restore', file)).toContain('not a whole backup');
});

test("another program's fields come back, and a write's basis does not", async () => {
  const kept = record('EX1', { ...SUBMITTED, q3: -1, q4: 0, year: 2026 });
  await office.succeed('restore', backupWith({ ...kept, _basis: { at: 1, until: 2 } }));
  expect(await office.get(`${SURVEY}/ann/EX1`)).toEqual(kept);
});

test('it says when a submission comes back only as a draft', async () => {
  const file = backupWith(record('EX1', SUBMITTED));
  expect((await office.succeed('restore', file)).out).not.toContain('draft');
  await office.put(`${SURVEY}/ann/EX1`, record('EX1', { q1: 1 }));
  expect((await office.succeed('restore', file)).out).toContain(
    `1 submission came back only as a draft, because the student has begun again: ${ANN} EX1.`,
  );
});

test('an answer stays out of a question that has changed, unless that was a correction', async () => {
  await pruneAnn();
  await ask('Clear aims', 'Fair marks');
  const { err } = await office.succeed('restore', 'saved.json');
  expect(err).toMatch(/The answers to q2 are not put back.* --correct q2/);
  expect(await office.get(`${SURVEY}/ann/EX1`)).toEqual(
    record('EX1', { q1: 4, editedAt: { q1: 1 }, submitted: true, updateddate: 'x' }),
  );
  await office.succeed('restore', 'saved.json', '--correct', 'q2');
  expect(await office.get(`${SURVEY}/ann/EX1`)).toEqual(record('EX1', SUBMITTED));
});

test('text stays out of a question that takes a rating', async () => {
  await ask('Clear aims');
  const { err } = await office.succeed('restore', backupWith(record('EX1', { q1: 'Good' })));
  expect(err).toContain('The answers to q1 are not put back');
  expect(await office.get(`${SURVEY}/ann/EX1`)).toEqual(record('EX1'));
});

test.each([
  ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['indentation', (text) => JSON.stringify(JSON.parse(text), null, 2)],
])('a backup that an editor saved with %s is read', async (_, save) => {
  await pruneAnn();
  await office.succeed('restore', office.write('edited.json', save(office.read('saved.json'))));
  expect(await office.get(`${SURVEY}/ann/EX1`)).toEqual(record('EX1', SUBMITTED));
});

test('a backup that is cut at the end of a line is refused', async () => {
  await pruneAnn();
  const file = office.write('cut.json', office.read('saved.json').replace(/]}\n$/, ''));
  expect(await office.fail('restore', file)).toContain('not a whole backup');
});
