/** What the imports do about one person under two addresses, or in two roles. */
import { plainNumber } from '../../src/office/core/survey/roster';
import { PERIOD, useOffice } from './support';

const office = useOffice();
const SURVEY = `Survey/${PERIOD}`;
const at = (name) => `${name}@college.example`;

/** Each student is "number name". */
const enrolments = (...students) => [
  'import',
  'enrolments',
  office.write(
    'e.csv',
    [
      'Student number,E-mail,Module code,Module name',
      ...students.map((s) => s.split(' ')).map(([number, name]) => `${number},${at(name)},EX1,One`),
    ].join('\n'),
  ),
];
const teach = (...rows) =>
  office.succeed(
    'import',
    'teaching',
    office.write('t.csv', ['Module code,Lecturer e-mail,Lecturer name', ...rows].join('\n')),
  );

describe('a student number', () => {
  test.each([[[]], [['--prune']]])('stops an import %j at a changed address', async (flags) => {
    await office.succeed(...enrolments('0042 ann', '7 bo'));
    const before = await office.get('');
    const message = await office.fail(...enrolments('42 ann.lee', '7 bo'), ...flags);
    expect(message).toContain(
      `Row 2: student number 42 is ${at('ann.lee')}, but is stored as ${at('ann')}`,
    );
    expect(message).toContain(`module-survey rename ${at('ann')} ${at('ann.lee')}`);
    expect(await office.get('')).toEqual(before);
  });

  test('can come in a later file, and a file without it leaves it stored', async () => {
    await office.succeed(...enrolments(' ann'));
    await office.succeed(...enrolments('42 ann'));
    await office.succeed(...enrolments(' ann'));
    expect(await office.get(`Roster/${PERIOD}`)).toEqual({
      ann: { email: at('ann'), number: '42' },
    });
  });

  test.each([
    ['42 bo', `student number 42 is ${at('bo')}, but ${at('ann')} in row 2`],
    ['43 ann', `${at('ann')} has student number 43, but 42 in row 2`],
  ])('that a file pairs again as "%s" is refused', async (second, problem) => {
    expect(await office.fail(...enrolments('42 ann', second))).toContain(`Row 3: ${problem}`);
  });

  test('is the same however a spreadsheet shows it', () => {
    const shown = [
      '01234567',
      '1,234,567',
      '1.234.567,00',
      '1 234 567',
      '1234567.0',
      '１２３４５６７',
    ];
    expect(new Set(shown.map(plainNumber))).toEqual(new Set(['1234567']));
    expect(['1.000', '12.3', 'A 012'].map(plainNumber)).toEqual(['1000', '12.3', 'a012']);
  });

  test('is not made of a word for none', async () => {
    await office.succeed(...enrolments('n/a ann', 'n/a bo', '0 cy', '0 di'));
    expect(await office.get(`Roster/${PERIOD}/di`)).toEqual({ email: at('di') });
  });

  test('that changes under one address gives a warning', async () => {
    await office.succeed(...enrolments('42 ann'));
    const { err } = await office.succeed(...enrolments('43 ann'));
    expect(err).toContain(`The student number changes for ${at('ann')} (42 to 43)`);
  });

  test('that was stored for the wrong student is corrected, with that warning', async () => {
    await office.succeed(...enrolments('42 ann', '7 bo'));
    const { err } = await office.succeed(...enrolments('7 ann', '42 bo'));
    expect(err).toContain(`${at('ann')} (42 to 7)`);
    expect(await office.get(`Roster/${PERIOD}/bo/number`)).toBe('42');
  });

  test('still stops an import if the old address has passed to another student', async () => {
    await office.succeed(...enrolments('42 ann'));
    expect(await office.fail(...enrolments('42 ann.lee', '7 ann'))).toContain('is stored as');
  });

  test('takes a restored student to the address that they have now', async () => {
    await office.succeed(...enrolments('42 ann'));
    await office.put(`${SURVEY}/ann/EX1/q1`, 4);
    await office.succeed(...enrolments('7 bo'), '--prune', '--backup', 'saved.json');
    await office.succeed(...enrolments('42 ann.lee'));
    await office.succeed('restore', 'saved.json');
    expect(Object.keys(await office.get(SURVEY)).sort()).toEqual(['ann-lee', 'bo']);
    expect(await office.get(`${SURVEY}/ann-lee/EX1/q1`)).toBe(4);
  });
});

describe('a tutor who is enrolled in their own module', () => {
  const enrol = () => office.succeed(...enrolments('1 s.t', '2 s-t', '3 bo'));
  const teachBoth = () => teach(`EX1,${at('s.t')},Sam`, `EX1,bo@staff.example,Dr Bo`);

  test.each([
    ['before', () => teachBoth().then(enrol)],
    ['after', () => enrol().then(teachBoth)],
  ])('%s the teaching is imported, is asked about the others only', async (_, both) => {
    expect((await both()).err).toContain("1 enrolment of the module's own lecturer: EX1");
    const asked = async (key) =>
      Object.values(await office.get(`${SURVEY}/${key}/EX1/taughtBy`)).sort();
    expect(await asked('s-t')).toEqual(['Dr Bo']);
    expect(await asked('s-t@college,example')).toEqual(['Dr Bo', 'Sam']);
    expect(await asked('bo')).toEqual(['Dr Bo', 'Sam']);
    expect((await enrol()).out).toContain('3 unchanged');
  });
});

describe("one lecturer's name under two addresses", () => {
  const WARNING = `(${at('ada')}, ${at('a.sample')}). Each address counts as another lecturer`;

  test.each([
    ['EX1', 'ADA SAMPLE'],
    ['EX2', 'Ada Sample'],
    ['EX2', '"Sample, Dr. Adá"'],
  ])('in %s as %s gives a warning', async (code, name) => {
    const { err } = await teach(`EX1,${at('ada')},Ada Sample`, `${code},${at('a.sample')},${name}`);
    expect(err).toContain(WARNING);
  });

  test('gives it across files, but only for a name in the file', async () => {
    await teach(`EX1,${at('ada')},Ada Sample`);
    expect((await teach(`EX2,${at('a.sample')},Ada Sample`)).err).toContain(WARNING);
    expect((await teach(`EX3,${at('bo')},Bo Sample`)).err).not.toContain('same name');
  });
});
