import { readOwnQuestionnaire } from '../../src/domain/readQuestionnaire';
import { PERIOD, record, useOffice } from './support';

const office = useOffice();

const HEADER = 'Section,Statement,Type,About,Not applicable,Reversed';
const file = (...rows) => office.write('in.csv', [HEADER, ...rows].join('\n'));
const importing = (...argv) => office.succeed('import', 'questions', ...argv);
const failing = (...argv) => office.fail('import', 'questions', ...argv);
const shown = async (period = PERIOD) =>
  readOwnQuestionnaire(await office.get(`Questionnaire/${period}`), jest.fn());

test('the optional columns are read, and the n-th question is q{n}', async () => {
  await importing(
    file('A,One,,,YES,', 'A,Two,Text,Lecturer,,', 'G,Three,rating,module,no,yes', 'G,Four,,,,'),
  );
  const kinds = (await shown()).questions.map(
    ({ fieldname, type, about, notApplicable, reversed }) => ({
      fieldname,
      type,
      about,
      notApplicable,
      reversed,
    }),
  );
  expect(kinds).toEqual([
    { fieldname: 'q1', type: 'rating', notApplicable: true },
    { fieldname: 'q2', type: 'text', about: 'lecturer' },
    { fieldname: 'q3', type: 'rating', reversed: true },
    { fieldname: 'q4', type: 'text' },
  ]);
});

test("100 questions in 100 sections keep the file's order, and 101 are refused", async () => {
  const numbers = Array.from({ length: 100 }, (_, index) => String(100 - index));
  const rows = numbers.map((n) => `${n},Statement ${n},,,,`);
  await importing(file(...rows));
  const { questions, sections } = await shown();
  expect(questions.map(({ section }) => section)).toEqual(numbers);
  expect(sections.map(({ id }) => id)).toEqual(numbers);
  expect(await failing(file(...rows, 'A,More,,,,'))).toContain('limit of 100');
});

test('an unknown word, and options that text cannot have, are reported by row', async () => {
  const message = await failing(file('A,One,likert,,,', 'A,Two,,tutor,,', 'A,Three,text,,yes,'));
  expect(message).toContain('Row 2: "Type" is "likert", not rating, bipolar, choice or text');
  expect(message).toContain('Row 3: "About" is "tutor", not module or lecturer');
  expect(message).toContain('Row 4: a text question cannot');
});

test('questions imported ahead are in force once their period begins', async () => {
  await importing(file('A,Old,,,,'));
  await importing(file('A,New,,,,'), '--period', 'AY2026/Semester2');
  expect((await shown()).questions).toMatchObject([{ description: 'Old' }]);
  expect((await shown('AY2026/Semester2')).questions).toMatchObject([{ description: 'New' }]);

  await office.put(`Questionnaire/${PERIOD}`, await office.get('Questionnaire/AY2026/Semester2'));
  await office.put(`Survey/${PERIOD}/a/EX1`, record('EX1', { q1: 3 }));
  expect((await office.succeed('status')).err).not.toContain('questions');
  expect(await failing(file('A,Old,,,,'))).toContain('from the rating "New"');
});

test("status warns when a period falls back on questions older than the last period's", async () => {
  await importing(file('A,Old,,,,'));
  await importing(file('A,New,,,,'), '--period', 'AY2025/Semester3');
  await office.put(`Questionnaire/${PERIOD}`, null);
  await office.put(`Survey/${PERIOD}/a/EX1`, record('EX1'));
  expect((await office.succeed('status')).err).toContain('do not get those of AY2025/Semester3');
});

describe('once a statement and a lecturer have been rated', () => {
  const SECOND = 'A,Claer,,lecturer,,';
  const answers = { q1: -1, aboutLecturer: { li: { q2: 4 } } };
  beforeEach(async () => {
    await importing(file('A,One,,,yes,', SECOND));
    await office.put(`Survey/${PERIOD}/a/EX1`, record('EX1', answers));
  });

  test('a typing error is corrected only where --correct names its field', async () => {
    const corrected = file('A,One,,,yes,', 'A,Clear,,lecturer,,');
    expect(await failing(corrected)).toContain('--correct q2');
    expect(await failing(corrected, '--correct', 'q1')).toContain('already answered');
    expect((await importing(corrected, '--correct', 'q2')).out).toContain('changed: q2');
    expect((await shown()).questions[1].description).toBe('Clear');
    expect(await office.get(`Survey/${PERIOD}/a/EX1`)).toMatchObject(answers);
  });

  test.each([
    ['make text of a rating', ['A,One,text,,,', SECOND], 'already answered'],
    ['make it about the lecturer', ['A,One,,lecturer,yes,', SECOND], 'already answered'],
    ['withdraw "Not applicable"', ['A,Uno,,,,', SECOND], 'no longer offered'],
    ["give it a neighbour's words", ['A,Claer,,,yes,', SECOND], 'would get the words of q2'],
  ])('--correct does not %s', async (_, rows, message) => {
    expect(await failing(file(...rows), '--correct', 'q1')).toContain(message);
  });

  test('a statement can still be marked as reversed', async () => {
    await importing(file('A,One,,,yes,yes', SECOND));
    expect((await shown()).questions[0].reversed).toBe(true);
  });
});
