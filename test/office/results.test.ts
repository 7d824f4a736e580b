import { existsSync } from 'node:fs';
import { REPORT_SCRIPT } from '../../src/domain/reportScript';
import { PERIOD, record, useOffice } from './support';

const office = useOffice();
const KINDS = ['summary', 'responses', 'comments'];
const WITHHELD = 'withheld: fewer than 5 responses';

const sent = (code, answers) =>
  record(code, { submitted: true, updateddate: '09/11/2026, 10:11:12', ...answers });

const BIG = [
  { q1: 5, q2: 1, q17: 'Very good' },
  { q1: 2, q2: 0, q17: '=1+1' },
  { q1: 4, q17: '<script>alert("x")</script>' },
  { q1: 3, q2: 2, q17: '很好;\n"really"', editedAt: { q1: 1794190272000 } },
  { q1: 5, q17: '  ' },
].map((answers) => sent('BIG', answers));
const OTHER = Array(5).fill(sent('OTHER', { q1: 1, q2: 3 }));
const smallModule = (answers) => Array(4).fill(sent('SMALL', answers));
const SMALL = smallModule({ q1: 1, q17: 'secret' });

/** One student for each record, in a database with only the paths of the specification. */
const store = (records) =>
  office.put('', {
    Question: [
      { section: 'A', item: 1, description: 'Clear <b>aims</b>', fieldname: 'q1' },
      { section: 'B', item: 2, description: 'Fair marks', fieldname: 'q2' },
      { section: 'G', item: 3, description: 'Anything else?', fieldname: 'q17' },
    ],
    Section: ['A', 'B', 'G'].map((id) => ({ id, description: `Part ${id}` })),
    surveyperiod: { AY2026: { Semester1: { start: '01/11/2026', closed: '10/11/2026' } } },
    Survey: {
      AY2026: {
        Semester1: Object.fromEntries(records.map((r, i) => [`pupil${i}`, { [r.modulecode]: r }])),
      },
    },
  });

async function exported(kind) {
  await office.succeed('export', kind, '--out', 'out.csv');
  return office.readCsv('out.csv');
}

async function report(...flags) {
  await office.succeed('report', '--out', 'out.html', ...flags);
  return office.read('out.html');
}

const textOf = (page) => page.replace(/<style>.*?<\/head>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

async function everyOutput() {
  const outputs = [await report(), await report('--module', 'BIG', 'SMALL')];
  for (const kind of KINDS) outputs.push(JSON.stringify(await exported(kind)));
  return outputs;
}

const DRAFT = record('BIG', { q1: 1, q17: 'draft' });
beforeEach(() => store([...BIG, DRAFT, ...OTHER, ...SMALL]));

describe('export', () => {
  test('summary has one row per module and statement, from submitted records only', async () => {
    await exported('summary');
    expect(office.read('out.csv').split('\r\n')).toEqual([
      '\ufeffmodulecode,fieldname,n,mean,median,sd,count1,count2,count3,count4,count5,statement,modulename,note,low,high,type',
      'BIG,q1,5,3.8,4,1.3038,0,1,1,1,2,Clear <b>aims</b>,About BIG,,2.1811,5.4189,rating',
      `BIG,q2,,,,,,,,,,Fair marks,About BIG,${WITHHELD},,,rating`,
      'OTHER,q1,5,1,1,0,5,0,0,0,0,Clear <b>aims</b>,About OTHER,,1,1,rating',
      'OTHER,q2,5,3,3,0,0,0,5,0,0,Fair marks,About OTHER,,3,3,rating',
      `SMALL,q1,,,,,,,,,,Clear <b>aims</b>,About SMALL,${WITHHELD},,,rating`,
      `SMALL,q2,,,,,,,,,,Fair marks,About SMALL,${WITHHELD},,,rating`,
      '',
    ]);
  });

  test('responses has ratings only, with a withheld statement left empty', async () => {
    const rows = (await exported('responses')).map((row) => Object.values(row).join());
    expect(rows.filter((row) => !row.startsWith('OTHER'))).toEqual([
      ...['2,', '3,', '4,', '5,', '5,'].map((ratings) => `BIG,${ratings},About BIG,`),
      `SMALL,,,About SMALL,${WITHHELD}`,
    ]);
  });

  test('comments come back as they were typed, in any script', async () => {
    expect((await exported('comments')).map((row) => row.comment || row.note)).toEqual([
      '<script>alert("x")</script>',
      "'=1+1",
      'Very good',
      '很好;\n"really"',
      WITHHELD,
    ]);
  });

  test.each(['=', '+', '-', '@'])('a cell that begins with %s stays text', async (sign) => {
    await store(Array(5).fill(sent(`${sign}A`, { modulename: `${sign}B`, q17: ` ${sign}C` })));
    expect((await exported('comments'))[0]).toMatchObject({
      modulecode: `'${sign}A`,
      modulename: `'${sign}B`,
      comment: `'${sign}C`,
    });
  });
});

describe('report', () => {
  test("gives the true rate, and section means beside the college's", async () => {
    const text = textOf(await report());
    expect(text).toContain('93% response rate: 14 of 15 enrolments submitted');
    expect(text).toContain('5 of 6 students submitted (83%)');
    expect(text).toContain('Part A 3.80 2.18–5.00 2.40 +1.40 Within margin Part B – – 3.00 – –');
    expect(text).toContain('SMALL About SMALL Withheld: fewer than 5 responses');
  });

  test('puts Somewhat Agree on the side of agreement', async () => {
    const page = await report('--module', 'OTHER');
    expect(page).toContain('<div class="agree"><i class="r3" style="width:100.00%">5</i></div>');
    expect(textOf(page)).toContain(
      '2. Fair marks Among the strongest 5 100% 3.00 2.44–3.56 0.00 5',
    );
  });

  test('keeps markup as text and refers to nothing outside itself', async () => {
    const page = await report();
    expect(page).toContain('&lt;script&gt;alert(&quot;x&quot;)');
    expect(page.replace(`<script>${REPORT_SCRIPT}</script>`, '')).not.toMatch(
      /<script|<b>aims|src=|href="[^#]|url\(/,
    );
  });

  test('--module has the college means and no other module', async () => {
    const text = textOf(await report('--module', 'big'));
    expect(text).toContain('Part A 3.80 2.18–5.00 2.40');
    expect(text).not.toMatch(/OTHER|SMALL/);
    expect(await office.fail('report', '--out', 'x', '--module', 'NONE')).toContain('"NONE"');
  });
});

describe('confidentiality', () => {
  test('no output has a student, a time, a draft or a withheld comment', async () => {
    expect((await everyOutput()).join()).not.toMatch(/pupil|10:11|1794190272|draft|secret/);
  });

  test('no output depends on which student gave which answers', async () => {
    const before = await everyOutput();
    await store([...SMALL, ...OTHER, DRAFT, ...BIG.toReversed()]);
    expect(await everyOutput()).toEqual(before);
  });

  test("no output depends on a withheld module's answers", async () => {
    const before = await everyOutput();
    await store([...BIG, DRAFT, ...OTHER, ...smallModule({ q1: 5, q2: 5 })]);
    expect(await everyOutput()).toEqual(before);
  });

  test('a blank submission does not lift a module over the threshold', async () => {
    await store([...SMALL, sent('SMALL', { q1: 0, q17: ' ' })]);
    expect(await exported('comments')).toEqual([expect.objectContaining({ note: WITHHELD })]);
    expect((await office.succeed('status')).out).toContain('(results withheld)');
  });

  test('the threshold is a setting', async () => {
    office.write('survey.settings.json', '{ "minResponses": 4 }');
    expect(await report()).toContain('secret');
  });

  test.each([
    ['is open', { start: '01/11/2026', closed: '15/11/2026' }],
    ['has no survey dates', null],
  ])('results need --allow-open while the period %s', async (state, window) => {
    await office.put(`surveyperiod/${PERIOD}`, window);
    for (const command of [['report'], ['export', 'summary']]) {
      expect(await office.fail(...command, '--out', 'x')).toMatch(
        new RegExp(`${state}.*--allow-open`, 's'),
      );
    }
    expect(existsSync(office.path('x'))).toBe(false);
    expect(await report('--allow-open')).toContain('Provisional');
  });
});

test('malformed values are skipped and counted, and numeric codes survive', async () => {
  await store([...Array(5).fill(sent(1, { q1: 4, q2: 'text' })), sent(1, { q1: 9, q2: 2 })]);
  const { err } = await office.succeed('export', 'summary', '--out', 'out.csv');
  expect(err).toContain('Skipped 1 malformed value');
  expect(office.readCsv('out.csv')).toMatchObject([
    { modulecode: '1', n: '5', mean: '4' },
    { modulecode: '1', n: '', note: WITHHELD },
  ]);
});
