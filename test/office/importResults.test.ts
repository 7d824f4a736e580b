import { readFileSync } from 'node:fs';
import { applyResults } from '../../src/office/core/release/imported/apply';
import { planResults } from '../../src/office/core/release/imported/plan';
import { loadEarlier } from '../../src/office/core/release/earlier';
import { listPeriods } from '../../src/office/core/survey/listPeriods';
import { emailOf, keyOf, question, QUESTIONS } from '../support/endedPeriod';
import { countWrites, cutAtWrite, useEndedPeriod } from './ending';
import { example, PERIOD } from './support';

const OLD = 'AY2019/Semester2';
const office = useEndedPeriod();
const inOld = (...argv) => office.succeed(...argv, '--period', OLD);
const importing = (text, ...flags) => [
  'import',
  'results',
  office.write('old.csv', text),
  '--period',
  OLD,
  ...flags,
];
const load = (text, ...flags) => office.succeed(...importing(text, ...flags));
const rows = (line, times = 5) => `${line}\n`.repeat(times);
const exported = async (...argv) => (
  await office.succeed('export', ...argv, '--out', 'x.csv'),
  office.readCsv('x.csv')
);
const summary = async (columns, ...flags) =>
  (await exported('summary', '--period', OLD, ...flags)).map((row) =>
    columns
      .split(',')
      .map((c) => row[c])
      .join(),
  );

async function refused(text, ...flags) {
  const before = await office.get('');
  const message = await office.fail(...importing(text, ...flags));
  expect(await office.get('')).toEqual(before);
  return message;
}

const setQuestions = (questions) => office.put(`Questionnaire/${OLD}`, { Question: questions });
beforeEach(() => setQuestions(QUESTIONS));

test.each([
  ['modules', 'lecturers'],
  ['lecturers', 'modules'],
])('our own exports give the same summary, with the %s first', async (...order) => {
  await office.succeed('export', 'responses', '--out', 'modules.csv');
  await office.succeed('export', 'responses', '--by', 'lecturer', '--out', 'lecturers.csv');
  await inOld('import', 'results', `${order[0]}.csv`);
  await inOld('report', '--all', '--out', 'between');
  await inOld('import', 'results', `${order[1]}.csv`);

  const expected = await exported('summary');
  expect(expected.filter(({ mean }) => mean)).toHaveLength(6);
  expect(await exported('summary', '--period', OLD)).toEqual(expected);
  for (const by of [[], ['--by', 'lecturer']])
    expect(await exported('responses', ...by, '--period', OLD)).toEqual(
      await exported('responses', ...by),
    );
  expect((await inOld('report', '--all', '--out', 'after')).err).not.toContain('differ');
  expect((await listPeriods(office.context())).labels).toContain(OLD);
});

test('counts as handed out, to the office and to each lecturer and head of the time', async () => {
  await office.put(`Teaching/${OLD}/M1`, {
    ...{ modulecode: 'M1', department: 'Computing', headEmail: emailOf('old.head') },
    lecturers: { [keyOf('di')]: { name: 'Dr Di', groups: ['A'] } },
  });
  await load(
    `Module code,useful,clear,Lecturer\n${rows('M1,1,,')}${rows(`M1,,2,${emailOf('ann')}`)}${rows(`M1,,3,${emailOf('di')}`)}`,
  );
  const [{ label, held }] = await loadEarlier(office.context(), 'others');
  const holds = (name) => [...(held.get(keyOf(name))?.keys() ?? [])];
  const own = (name) => `M1\n${keyOf(name)}`;
  expect([label, holds('ann'), holds('di'), holds('old,head'), holds('bo')]).toEqual([
    OLD,
    ['M1', own('ann')],
    [own('di')],
    ['M1', own('ann'), own('di')],
    [],
  ]);
  const report = async (name) => {
    await office.succeed('report', '--lecturer', emailOf(name), '--out', 'r.html');
    return office.read('r.html');
  };
  expect(await report('ann')).toContain('2019');
  expect(await report('bo')).not.toContain('2019');
});

test('stores no rating that too few gave, and claims no response rate', async () => {
  const { out } = await load(
    `modulecode,useful,dull\n${rows('A,4,1', 4)}A,5,\n${rows('B,2,2', 4)}B,,\nC,3,3`,
  );
  expect(out).toContain('11 responses');
  expect(await summary('modulecode,fieldname,n,mean')).toEqual([
    'A,useful,5,4.2',
    'A,dull,,',
    ...['B', 'C'].flatMap((code) => [`${code},useful,,`, `${code},dull,,`]),
  ]);
  const [{ parts }] = Object.values<{ parts: string[] }>(await office.get(`Archive/${OLD}`));
  const stored = JSON.parse(parts.join('')).results.modules.flatMap((m) =>
    m.findings.ratings.flat(),
  );
  expect(stored.filter(Boolean)).toEqual([4, 4, 4, 4, 5]);
  await inOld('report', '--out', 'r.html');
  const said =
    office.read('r.html').replace(/<style.*<\/head>|<[^>]*>/gs, ' ') + (await inOld('status')).out;
  expect(said).not.toMatch(/of 0\b|\b(99|100)%\s+response|NaN|Infinity/);
});

test("reads options' words, choices, statements as headings, and a class's other codes", async () => {
  await setQuestions([
    QUESTIONS[0],
    question('A', 'year', { type: 'choice', options: ['First', 'Later'] }),
  ]);
  await load(
    `Course code,Is useful,year,othercodes\n${rows('A,agree,First,B', 3)}${rows('B,5.0,2,', 2)}A,n/a,2,B`,
  );
  expect(await summary('modulecode,othercodes,fieldname,n,mean,count1,count2')).toEqual([
    'A,B,useful,5,4.4,0,0',
    'A,B,year,6,,3,3',
  ]);
});

test('names each bad row, and writes nothing', async () => {
  await setQuestions([...QUESTIONS, question('A', 'safe', { forms: ['lab'] })]);
  const lines = [
    'M1,6,,,,',
    'M1,0,3.5,,,',
    'M1,1,N/A,,,',
    ',1,,,,',
    'm1,1,,,,',
    'M1,,,4,,',
    'M1,,,4,Ann,',
    'M1,,,,,2',
    'M1,1,,,,',
    'Exported today,,,,,',
  ];
  const message = await refused(
    ['modulecode,useful,dull,clear,lecturer,safe', ...lines].join('\n'),
  );
  expect(message.match(/Row \d+: .*/g)).toEqual(
    [
      '2: useful is "6", but must be empty, a number from 1 to 5, N/A or',
      '3: useful is "0"',
      '4: dull is "N/A"',
      '5: the module code is missing',
      '6: the module code is "m1", but "M1" in row 2',
      '7: it rates a lecturer, whose address is missing',
      '8: "ann" is not an e-mail address',
      '9: M1 is not asked safe',
      '11: it has only "Exported today"',
    ].map((text) => expect.stringContaining(`Row ${text}`)),
  );
});

const FILE = `modulecode,useful\n${rows('M1,4')}`;

test.each([
  ['has records', { [`Survey/${OLD}/ann/M1`]: { modulecode: 'M1' } }, [], "has students' records"],
  ['is running', { [`Survey/${PERIOD}`]: null }, ['--period', PERIOD], 'has not ended'],
  ['has no questions', { [`Questionnaire/${OLD}`]: null }, [], 'no questions of its own'],
  [
    'was closed here',
    { [`Closing/${OLD}`]: { state: 'closed', version: 'v' } },
    ['--replace'],
    'results of its own',
  ],
])('refuses a period that %s', async (_, changes, flags, reason) => {
  await office.patch(changes);
  expect(await refused(FILE, ...flags)).toContain(reason);
});

test("gives a lecturer of a few of a module's rows no figure that is mostly a colleague's", async () => {
  await load(`modulecode,useful,lecturer\n${rows(`M1,1,${emailOf('ann')}`)}M1,5,${emailOf('bo')}`);
  const [{ held }] = await loadEarlier(office.context(), 'others');
  expect([held.has(keyOf('ann')), held.has(keyOf('bo'))]).toEqual([true, false]);
});

test('a module of which only the lecturers were rated has its page, and is not called withheld', async () => {
  await load(
    `Module code,clear,Lecturer\n${rows(`M1,2,${emailOf('ann')}`)}${rows(`M2,2,${emailOf('bo')}`, 2)}`,
  );
  await inOld('report', '--out', 'r.html');
  const html = office.read('r.html');
  expect(html).toContain('1 module with too few responses');
  expect(html.match(/<article id="m-\w+/g)).toEqual(['<article id="m-4d31']);
  expect(html).toContain('href="#m-4d31"');
});

test('follows the new address of a lecturer whom only the file named', async () => {
  await load(`modulecode,clear,lecturer\n${rows(`M1,2,${emailOf('di')}`)}`);
  await office.succeed('rename', emailOf('di'), emailOf('dee'));
  expect(await summary('lecturer,mean', '--by', 'lecturer')).toEqual([`${emailOf('dee')},2`]);
  const [{ held }] = await loadEarlier(office.context(), 'others');
  expect([held.has(keyOf('di')), held.has(keyOf('dee'))]).toEqual([false, true]);
});

test('refuses another kind of export, and never picks the period itself', async () => {
  expect(await refused('modulecode,fieldname,n\nM1,useful,5')).toContain('"useful", "dull"');
  expect(await refused('modulecode,clear\nM1,5')).toContain('--column "Lecturer=HEADING"');
  expect(await office.fail('import', 'results', 'old.csv')).toContain('--period');
});

test('changes imported figures only when told to, and then for the comparisons too', async () => {
  const before = await office.get('');
  await load(FILE, '--dry-run');
  expect(await office.get('')).toEqual(before);
  await load(FILE);
  await load(FILE);
  await inOld('report', '--all', '--out', 'out');
  const other = `modulecode,useful\n${rows('M2,1')}`;
  expect(await refused(other)).toContain('--replace');
  expect((await load(other, '--replace')).err).toContain('replaces figures');
  expect(await summary('modulecode,mean')).toEqual(['M2,1']);
  const [{ held }] = await loadEarlier(office.context(), 'office');
  expect([...held.get('office').keys()]).toEqual(['M2']);
});

const input = { name: 'old.csv', bytes: Buffer.from(FILE) };
const asOfficer = async (context) => applyResults(context, await planResults(context, input));

test('an officer who is cut off at any write can run it again', async () => {
  const context = office.context({ label: OLD });
  const writes = await countWrites(context, asOfficer);
  for (let n = 0; n < writes; n++) {
    await office.reset();
    await setQuestions(QUESTIONS);
    await expect(asOfficer(cutAtWrite(context, n, 'reply'))).rejects.toThrow();
    await asOfficer(context);
    const [{ held }] = await loadEarlier(office.context(), 'others');
    expect([...held.get('office').keys()]).toEqual(['M1']);
    expect(Object.keys(await office.get(`Archive/${OLD}`))).toHaveLength(1);
    expect(await office.get(`Changes/${OLD}/unfinished`)).toBeNull();
  }
  expect(writes).toBeGreaterThan(4);
});

test('does not close a period that was given students after the check', async () => {
  const context = office.context({ label: OLD });
  const plan = await planResults(context, input);
  await office.put(`Survey/${OLD}/ann/M1`, { modulecode: 'M1' });
  await expect(applyResults(context, plan)).rejects.toThrow("has students' records");
  expect(await office.get(`Closing/${OLD}`)).toBeNull();
});

test('the example goes with the example questions and teaching', async () => {
  await office.put(`Questionnaire/${OLD}`, null);
  await inOld('import', 'questions', example('questions.csv'));
  await inOld('import', 'teaching', example('teaching.csv'));
  const { out } = await load(readFileSync(example('results.csv'), 'utf8'));
  expect(out).toContain('13 responses: results for 2 of 3 modules');
});
