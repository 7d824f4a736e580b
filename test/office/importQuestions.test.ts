import { example, PERIOD, record, useOffice } from './support';

const office = useOffice();
const EARLIER = 'AY2025/Semester2';
const LATER = 'AY2026/Semester2';

const file = (...rows) =>
  office.write('in.csv', ['Section,Statement,Fieldname', ...rows].join('\n'));
const importing = (...argv) => office.succeed('import', 'questions', ...argv);
const answer = (period, fields) => office.put(`Survey/${period}/a/EX1`, record('EX1', fields));
const liveWording = async () =>
  Object.values(await office.get('Question')).map((question) => question.description);

async function wordingInResults(period) {
  await office.succeed('export', 'summary', '--out', 's.csv', '--allow-open', '--period', period);
  return office.readCsv('s.csv').map((row) => row.statement);
}

test("stores the example live and for the period, with keys in the file's order", async () => {
  expect((await importing(example('questions.csv'))).out).toContain('17 questions in 7 sections');
  const { Question, QuestionKey, Section, Questionnaire } = await office.get('');
  const inKeyOrder = Object.keys(Question).sort();
  expect(inKeyOrder.map((key) => Question[key].fieldname)).toEqual(
    Array.from({ length: 17 }, (_, i) => `q${i + 1}`),
  );
  expect(Section.s07).toEqual({
    id: 'G',
    description: 'Comments',
    caption: expect.stringMatching(/^Optional/),
  });
  expect(Questionnaire.AY2026.Semester1).toEqual({ Question, QuestionKey, Section });
});

test('a dry run lists the changes and writes nothing', async () => {
  await importing(file('A,One,q1', 'A,Two,q2'));
  const before = await office.get('');
  const { out } = await importing(file('A,Uno,Q1', 'g,Say more,remarks'), '--dry-run');
  expect(out.split('\n').slice(0, 3)).toEqual([
    'changed: q1, from the rating "One" to the rating "Uno"',
    'removed: q2, the rating "Two"',
    'new: remarks, the comment "Say more"',
  ]);
  expect(await office.get('')).toEqual(before);
});

test('every problem of a file is reported by row', async () => {
  const wrong = file('A,One,q1', 'A,Two,q1', 'A,,q3', ',Four,q4', 'A,Five,5th', 'G,Six,submitted');
  const message = await office.fail('import', 'questions', wrong);
  expect(message.match(/^Row \d/gm)).toEqual(['Row 3', 'Row 4', 'Row 5', 'Row 6', 'Row 7']);
  expect(await office.get('')).toBeNull();
});

describe('once q1 has a draft answer and q2 only a cleared one', () => {
  beforeEach(async () => {
    await importing(file('A,One,q1', 'A,Two,q2'));
    await answer(PERIOD, { q1: 3, q2: 0 });
  });

  test.each([
    ['reworded', ['A,Uno,q1', 'A,Two,q2']],
    ['swapped', ['A,One,q2', 'A,Two,q1']],
    ['removed', ['A,Two,q2']],
    ['made a comment', ['G,One,q1', 'A,Two,q2']],
  ])('q1 cannot be %s', async (_, rows) => {
    expect(await office.fail('import', 'questions', file(...rows))).toMatch(/: q1, .*\nThese are/);
    expect(await liveWording()).toEqual(['One', 'Two']);
  });

  test('q1 can move, q2 can change, and a question can be added', async () => {
    await importing(file('A,Dos,q2', 'B,One,q1', 'B,Three,q3'));
    expect(await liveWording()).toEqual(['Dos', 'One', 'Three']);
  });
});

describe('with a live questionnaire that no period has a copy of', () => {
  beforeEach(async () => {
    await office.put('Question', [null, { section: 'A', description: 'Old', fieldname: 'q1' }]);
    await answer(EARLIER, { q1: 3, submitted: true });
  });

  test('an earlier period keeps its wording', async () => {
    await importing(file('A,New,q1'));
    await importing(file('A,Newer,q1'));
    expect(await liveWording()).toEqual(['Newer']);
    expect(await wordingInResults(EARLIER)).toEqual(['Old']);
  });

  test('so does a later one whose survey has opened early', async () => {
    await office.put(`surveyperiod/${LATER}/start`, '1/11/2026');
    await answer(LATER, { q1: 3, submitted: true });
    await importing(file('A,New,q1'), '--period', PERIOD);
    expect([await liveWording(), await wordingInResults(LATER)]).toEqual([['New'], ['Old']]);
  });

  test("an earlier period's answers are protected too", async () => {
    const message = await office.fail('import', 'questions', file('A,New,q1'), '--period', EARLIER);
    expect(message).toContain(`already answered in ${EARLIER}`);
  });

  test("a later period's questions do not reach today's students", async () => {
    await importing(file('A,New,q1'), '--period', LATER);
    expect(await office.get(`Questionnaire/${LATER}/Question/q01/description`)).toBe('New');
    expect(await office.get('Question/1/description')).toBe('Old');
  });

  test('questions that an earlier release planned, and that never went live are not put on the answers', async () => {
    const Question = { q01: { section: 'A', description: 'New', fieldname: 'q1' } };
    await office.put(`Questionnaire/${PERIOD}`, { Question, planned: true });
    await answer(PERIOD, { q1: 3 });
    expect((await office.succeed('status')).err).toContain('Students do not see the questions');
    expect(await wordingInResults(PERIOD)).toEqual(['Old']);
  });
});
