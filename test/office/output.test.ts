import fs, { copyFileSync, existsSync, lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { example, PERIOD, record, useOffice } from './support';

const office = useOffice();

const question = (fieldname: string, description: string) => ({
  section: 'A',
  fieldname,
  description,
});

/** A period in which each of `answers` is one student's submission for EX1. */
async function store(label: string, closed: string, answers: object[], questions?: object[]) {
  const students = answers.map((given, i) => [
    `s${i}`,
    { EX1: record('EX1', { submitted: true, ...given }) },
  ]);
  await office.put(`Survey/${label}`, Object.fromEntries(students));
  await office.put(`surveyperiod/${label}`, { start: '01/01/2020', closed });
  if (questions) await office.put(`Questionnaire/${label}/Question`, questions);
}

const ANSWERS = [1, 1, 1, 1, 5].map((q1) => ({ q1, q2: 4 }));

beforeEach(async () => {
  await office.put('Question', [question('q1', 'Clear aims'), question('q2', 'Fair marks')]);
  await store(PERIOD, '10/11/2026', ANSWERS);
});
afterEach(() => jest.restoreAllMocks());

const COMMANDS = [
  ['out.csv', ['export', 'summary']],
  ['out.csv', ['export', 'responses']],
  ['out.csv', ['export', 'comments']],
  ['out.html', ['report']],
];

describe('--out', () => {
  test.each([
    [['report'], 'r.pdf', /\.html file, not \.pdf.*r\.html.*print it/],
    [['report'], 'enrolments.csv', /\.html file, not \.csv/],
    [['export', 'summary'], 's.XLSX', /\.csv file, not \.xlsx/],
  ])('of %j cannot be %s', async (command, name, message) => {
    expect(await office.fail(...command, '--out', name)).toMatch(message);
    expect(existsSync(office.path(name))).toBe(false);
  });

  test.each(COMMANDS)('%s of %j replaces only an earlier output', async (name, command) => {
    copyFileSync(example('enrolments.csv'), office.path(name));
    const input = office.read(name);
    expect(await office.fail(...command, '--out', name)).toContain('left as it is');
    expect(office.read(name)).toBe(input);
    office.write(name, '');
    await office.succeed(...command, '--out', name);
    await office.succeed(...command, '--out', name);
  });

  test.each(COMMANDS)('%s of %j is kept when the disk fills', async (name, command) => {
    await office.succeed(...command, '--out', name);
    const previous = office.read(name);
    jest.spyOn(fs.promises, 'writeFile').mockImplementation(async (file, text) => {
      fs.writeFileSync(file, [...text].join('').slice(0, 10));
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    expect(await office.fail(...command, '--out', name)).toContain('the disk is full');
    expect(office.read(name)).toBe(previous);
    expect(readdirSync(office.path(''))).toEqual([name]);
  });

  test('writes through a link', async () => {
    symlinkSync(office.write('real.csv', ''), office.path('link.csv'));
    await office.succeed('export', 'summary', '--out', 'link.csv');
    expect(lstatSync(office.path('link.csv')).isSymbolicLink()).toBe(true);
    expect(office.readCsv('real.csv')[0]).toMatchObject({ mean: '1.8', low: '-0.4212' });
  });
});

describe('during the grace', () => {
  beforeEach(() =>
    store(
      PERIOD,
      '14/11/2026',
      ANSWERS.map((given) => ({ ...given, q17: 'x' })),
    ),
  );

  test.each([COMMANDS[0], COMMANDS[3]])(
    '%s is marked, and a script is warned',
    async (name, command) => {
      const { err } = await office.succeed(...command, '--out', name);
      expect(err).toMatch(/24 hours after the close.*provisional.*what one student answered/s);
      expect(office.read(name)).toMatch(/provisional: answers/i);
    },
  );

  test('a terminal is asked first', async () => {
    const argv = ['report', '--out', 'r.html'];
    expect(await office.typing('n', ...argv)).toMatchObject({ code: 1 });
    expect(existsSync(office.path('r.html'))).toBe(false);
    expect(await office.typing('y', ...argv)).toMatchObject({ code: 0 });
  });
});

describe('the report', () => {
  async function report() {
    await office.succeed('report', '--out', 'r.html');
    return office.read('r.html');
  }
  const earlierTable = async () =>
    /<table class="earlier">.*?<\/table>/.exec(await report())?.[0].replace(/(<[^>]*>|\s)+/g, ' ');

  test('shows earlier periods where the words are the same, under the same threshold', async () => {
    const moved = [question('q5', 'Clear  aims'), question('q2', 'Fast marks')];
    await store('AY2025/Semester1', '30/11/2025', Array(6).fill({ q5: 3, q2: 5 }), moved);
    await store('AY2025/Semester2', '30/04/2026', [...Array(4).fill({ q1: 2, q2: 2 }), { q2: 2 }]);
    await store('AY2026/Semester2', '01/11/2026', ANSWERS);
    expect(await earlierTable()).toContain(
      'AY2025/2026, Semester 1 AY2025/2026, Semester 2 AY2026/2027, Semester 1 ' +
        'Clear aims 3.00 (2.57–3.43, n 6) Withheld 1.80 (1.00–4.02, n 5) ' +
        'Fair marks Not asked 2.00 (1.44–2.56, n 5) 4.00 (3.44–4.56, n 5)',
    );
  });

  test('leaves out an earlier period that can still change, or was withheld', async () => {
    await store('AY2025/Semester3', '14/11/2026', ANSWERS);
    await store('AY2025/Semester2', '30/04/2026', ANSWERS.slice(1));
    expect(await earlierTable()).toBeUndefined();
  });

  test('gives each figure its label, and each table a head to repeat in print', async () => {
    await store('AY2025/Semester2', '30/04/2026', ANSWERS);
    const page = await report();
    expect(page).not.toMatch(/<td>(<b>)?[\d–−+]/);
    expect(page).toContain('<td data-label="SD">1.79</td>');
    expect(page).not.toMatch(/<table[^>]*>(?!(<caption>[^<]*<\/caption>)?<thead>)/);
    expect(page).toMatch(
      /<table class="statements"><thead>(?:(?!<\/thead>).)*Strongly Agree.*on EX1/,
    );
  });
});
