import { mkdirSync, readdirSync } from 'node:fs';
import { fileNameOf } from '../../src/office/core/report/fileName';
import { emailOf, keyOf, question, QUESTIONS } from '../support/endedPeriod';
import { PERIOD, record, useOffice } from './support';

const office = useOffice();
const TOO_FEW = 'withheld: fewer than 5 responses';
const PROTECTS = 'withheld: it would reveal a group with fewer than 5 responses';

/** `count` students who gave these answers, and these ratings of their lecturers. */
function students(count, code, answers, ratings = {}) {
  const byLecturer = (value) =>
    Object.fromEntries(Object.keys(ratings).map((name) => [keyOf(name), value(name)]));
  return Array(count).fill(
    record(code, {
      submitted: true,
      ...answers,
      taughtBy: byLecturer((name) => `Dr ${name}`),
      aboutLecturer: byLecturer((name) => ({ clear: ratings[name], advice: `for ${name}` })),
    }),
  );
}

async function store(records, departments = {}, period = PERIOD) {
  await office.put('Question', QUESTIONS);
  await office.put(`surveyperiod/${PERIOD}`, { start: '01/11/2026', closed: '10/11/2026' });
  const entries = records.map((r, i) => [`pupil${i}`, { [r.modulecode]: r }]);
  await office.put(`Survey/${period}`, Object.fromEntries(entries));
  for (const [modulecode, department] of Object.entries(departments)) {
    await office.put(`Teaching/${period}/${modulecode}`, { modulecode, department });
  }
}

async function exported(columns, ...args) {
  await office.succeed('export', ...args, '--out', 'out.csv');
  return office.readCsv('out.csv').map((row) => columns.map((column) => row[column]).join());
}

const textOf = (page) => page.replace(/<style>.*?<\/head>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

async function report(...flags) {
  await office.succeed('report', '--out', 'out.html', ...flags);
  return textOf(office.read('out.html'));
}

const TWO_GROUPS = [
  ...students(6, 'M1', { useful: 5, dull: 1, note: 'first group' }, { ann: 5, cy: 3 }),
  ...students(5, 'M1', { useful: 2, dull: 4, note: 'second group' }, { bo: 1, cy: 3 }),
];

describe("a college's own questionnaire", () => {
  const RECORDS = [
    ...students(5, 'M1', { useful: 3, dull: 1 }),
    ...students(2, 'M1', { useful: -1, dull: 1 }),
    ...students(4, 'M2', { useful: 4, dull: 2 }),
    ...students(1, 'M2', { useful: -1, dull: 2 }),
    ...students(5, 'M3', { useful: -1, dull: 2 }),
  ];
  beforeEach(() => store(RECORDS));

  test('"Not applicable" is counted, is in no mean, and lifts nothing over the threshold', async () => {
    const rows = await exported(['fieldname', 'n', 'mean', 'notapplicable', 'note'], 'summary');
    expect(rows.filter((row) => row.startsWith('useful'))).toEqual([
      'useful,5,3,2,',
      `useful,,,,${TOO_FEW}`,
      'useful,,,5,all chose Not applicable',
    ]);
    expect((await exported(['useful'], 'responses')).slice(0, 12).join()).toBe(
      'N/A,N/A,3,3,3,3,3,,,,,',
    );
  });

  test('a reversed statement is turned round in a section mean, and nowhere else', async () => {
    const text = await report('--module', 'M1');
    expect(text).toContain('Section A 4.17');
    expect(text).toMatch(/Is dull \(reversed: lower is better\) Among the strongest 7 0% 1.00/);
    expect(await exported(['fieldname', 'mean'], 'summary')).toContain('dull,1');
  });

  test("the scale's words are the college's, and a neutral middle is not agreement", async () => {
    const scale = ['Awful', 'Poor', 'So-so', 'Good', '<Great>'];
    office.write('survey.settings.json', JSON.stringify({ scale, neutralMiddle: true }));
    const text = await report('--module', 'M1');
    expect(text).toContain('1 Awful 2 Poor 3 So-so 4 Good 5 &lt;Great&gt;');
    expect(text).toMatch(/Is useful Worth attention 5 0% 3.00 \S+ 0.00 5 2/);
    expect(text).not.toMatch(/agree/i);
    expect(office.read('out.html')).toContain(
      '"neutral" style="width:100.00%;margin-left:-50.00%"',
    );
  });

  test('100 statements keep their columns, even one whose fieldname is "note"', async () => {
    const fields = ['note', ...Array.from({ length: 99 }, (_, i) => `f${i}`)];
    await store(students(5, 'M1', Object.fromEntries(fields.map((field) => [field, 4]))));
    await office.put(
      'Question',
      fields.map((field) => question('A', field)),
    );
    await office.succeed('export', 'responses', '--out', 'out.csv');
    expect(office.read('out.csv').split('\r\n')[1]).toBe(`M1,${'4,'.repeat(100)}About M1,`);
  });
});

test('five identical ratings a little over the college mean are within the margin', async () => {
  await store([...students(5, 'M1', { useful: 4 }), ...students(5, 'M2', { useful: 3 })]);
  expect(await report('--module', 'M1')).toContain('4.00 3.44–4.56 3.50 +0.50 Within margin');
  expect(await exported(['low', 'high'], 'summary')).toContain('4,4');
});

test('an export made before the close is marked provisional', async () => {
  await store(TWO_GROUPS);
  await office.put(`surveyperiod/${PERIOD}/closed`, '20/11/2026');
  const notes = await exported(['note'], 'summary', '--allow-open');
  expect(new Set(notes)).toEqual(new Set(['provisional: answers can still arrive']));
});

describe('export --by lecturer', () => {
  const COLUMNS = ['lecturer', 'fieldname', 'n', 'mean', 'note'];
  const summary = async () =>
    (await exported(COLUMNS, 'summary', '--by', 'lecturer'))
      .filter((row) => !row.includes('dull'))
      .map((row) => row.replace('@college.example', ''));

  test("a statement about the module counts the lecturer's groups", async () => {
    await store(TWO_GROUPS);
    expect(await summary()).toEqual([
      ...['ann,useful,6,5,', 'ann,clear,6,5,', 'bo,useful,5,2,', 'bo,clear,5,1,'],
      ...['cy,useful,11,3.6364,', 'cy,clear,11,3,'],
    ]);
    expect(office.read('out.csv')).toMatch(/^.modulecode,fieldname,n,.*,note,low,high,lecturer,/);
    expect(await exported(['fieldname', 'n', 'low'], 'summary')).toContain('clear,22,');
  });

  test('a large group is withheld if a small one would follow, and the module stays whole', async () => {
    await store(TWO_GROUPS.slice(0, -1));
    expect((await summary()).slice(0, 4)).toEqual([
      ...[`ann,useful,,,${PROTECTS}`, 'ann,clear,6,5,'],
      ...[`bo,useful,,,${TOO_FEW}`, `bo,clear,,,${TOO_FEW}`],
    ]);
    expect(await exported(['fieldname', 'n'], 'summary')).toContain('useful,10');
    expect(await report('--lecturer', emailOf('ann'))).toMatch(/all its groups.*Is useful.* 3.80/);
    expect(await report('--lecturer', emailOf('bo'))).not.toMatch(
      /Is useful|(first|second) group|for bo/,
    );
  });

  test('comments about a lecturer need enough responses about that lecturer', async () => {
    await store(TWO_GROUPS.slice(0, -1));
    const rows = await exported(['lecturer', 'comment', 'note'], 'comments');
    expect(rows).toContain(`${emailOf('ann')},for ann,`);
    expect(rows.filter((row) => row.includes('bo'))).toEqual([`${emailOf('bo')},,${TOO_FEW}`]);
  });

  test('it says what is missing where there are no lecturers', async () => {
    await store(students(5, 'M1', { useful: 4 }));
    const args = ['summary', '--by', 'lecturer', '--out', 'x'];
    expect(await office.fail('export', ...args)).toContain('import teaching');
  });
});

describe('report', () => {
  const OTHERS = ['di', 'ed', 'flo'].flatMap((name) =>
    students(5, `M-${name}`, { useful: 3 }, { [name]: 2 }),
  );
  beforeEach(() => store([...TWO_GROUPS, ...OTHERS], { M1: 'Art/Design', 'M-di': 'Law' }));

  test("--lecturer has their own answers and their groups', and no colleague's", async () => {
    const text = await report('--lecturer', 'Ann@College.example');
    expect(text).toMatch(
      /6 of 6 students.*Dr ann in M1.*Is clear 6 100% 5.00.*for ann.*first group/,
    );
    expect(text).not.toMatch(/\b(bo|cy|di)\b|second group|3\.64/);
  });

  test("a lecturer gets the college's means only if they hide each colleague", async () => {
    expect(await report('--lecturer', emailOf('ann'))).toContain('5.00 4.57–5.00 2.65 +2.35 Above');
    await store([...TWO_GROUPS, ...OTHERS.slice(5)]);
    expect(await report('--lecturer', emailOf('ann'))).not.toContain('Against college');
  });

  test("a lecturer's earlier periods are their own", async () => {
    const before = [
      ...students(5, 'M1', { useful: 4 }, { ann: 4 }),
      ...students(5, 'M1', { useful: 1 }, { bo: 1 }),
    ];
    await store(before, {}, 'AY2025/Semester1');
    await office.put('surveyperiod/AY2025/Semester1', {
      start: '01/11/2025',
      closed: '10/11/2025',
    });
    await office.succeed('report', '--all', '--period', 'AY2025/Semester1', '--out', 'then');
    const text = await report('--lecturer', emailOf('ann'));
    expect(text).toMatch(/ann in M1 over time.*Is clear 4.00 .*M1 over time.*Is useful 4.00 /);
  });

  test('--department has its modules and lecturers only, and --module has no lecturer', async () => {
    const text = await report('--department', 'art/design');
    expect(text).toMatch(/Dr ann in M1.*Dr bo in M1.*groups of Dr bo.*Dr cy in M1/);
    expect(text).not.toMatch(/M-di|Dr di/);
    expect(await report('--module', 'M1')).not.toMatch(/Dr |Is clear|for ann/);
  });

  test.each([
    [['--lecturer', 'nobody@college.example'], 'no lecturer "nobody@college.example"'],
    [['--department', 'Music'], 'It has "Art/Design", "Law"'],
    [['--record'], 'with --lecturer EMAIL'],
    [['--record', '--lecturer', emailOf('ann')], 'has no record'],
    [['--all', '--lecturer', emailOf('ann')], 'cannot be used with'],
  ])('%j is refused', async (flags, message) => {
    expect(await office.fail('report', '--out', 'x', ...flags)).toContain(message);
  });

  test('--all writes what the single commands write, and names what an earlier run left', async () => {
    const { out } = await office.succeed('report', '--all', '--out', 'all');
    expect(out).toContain('2 departments and 6 lecturers');
    expect(readdirSync(office.path('all'))).toHaveLength(9);
    await report('--lecturer', emailOf('bo'));
    expect(office.read(`all/lecturer-${emailOf('bo')}.html`)).toBe(office.read('out.html'));

    await store(TWO_GROUPS);
    const { err } = await office.succeed('report', '--all', '--out', 'all');
    expect(err).toMatch(/earlier run.*department-Law.html.*lecturer-di@/);
  });

  test("--all writes nothing over a user's file", async () => {
    mkdirSync(office.path('all'));
    office.write('all/department-Law.html', 'mine');
    expect(await office.fail('report', '--all', '--out', 'all')).toContain('left as it is');
    expect(readdirSync(office.path('all'))).toEqual(['department-Law.html']);
    expect(await office.fail('report', '--all', '--out', 'all/department-Law.html')).toContain(
      'a file is in the place of a folder',
    );
  });
});

test('any name gives a plain file name of its own', () => {
  const long = '𠀀'.repeat(199);
  const ids = ['../up', '..\\up', 'A/B', 'A:B', 'A_B', 'Maß', 'Mass', `${long}1`, `${long}2`];
  const names = ids.map((id) => fileNameOf({ kind: 'department', id }));
  expect(new Set(names.map((name) => name.toUpperCase())).size).toBe(ids.length);
  for (const name of names) {
    expect(name).toMatch(/^department-[^/\\:]+\.html$/);
    expect(Buffer.byteLength(name)).toBeLessThan(242);
  }
});
