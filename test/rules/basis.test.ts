import { OPEN, useRules } from './harness';

const { admin, ann } = useRules();

const OWN = 'Questionnaire/AY2030/Semester1';
const PACE = { section: 'A', fieldname: 'q1', description: 'Pace' };
const REMARKS = { fieldname: 'q17', description: 2030, type: 'text' };
const QUESTIONNAIRE = { Question: { a: PACE, b: REMARKS }, QuestionKey: { q1: 'a', q17: 'b' } };

const rate = (basis, at = 50) =>
  ann().update(OPEN, {
    q1: 4,
    'editedAt/q1': at,
    ...(basis && { _basis: { at, question: 'a', ...PACE, ...basis } }),
  });

describe.each([OWN, ''])('with the questions at "%s"', (place) => {
  beforeEach(() => admin().patch(place, QUESTIONNAIRE));

  it.each([
    [{}, 'allowed'],
    [{ description: 'Notes' }, 'refused'],
    [{ section: 'B' }, 'refused'],
    [{ fieldname: 'q2' }, 'refused'],
    [{ question: 'gone' }, 'refused'],
    [{ other: 'text' }, 'refused'],
    [{ until: 9e15, description: 'Any text at all' }, 'refused'],
  ])('an answer whose basis differs by %j is %s', async (basis, verdict) => {
    expect(await rate(basis)).toBe(verdict);
  });

  it('lets a comment replace only the version that it names', async () => {
    const basis = { question: 'b', fieldname: 'q17', description: '2030', field: 'q17' };
    const write = (at, replaces) =>
      ann().update(OPEN, { q17: 'text', 'editedAt/q17': at, _basis: { ...basis, at, replaces } });
    expect([await write(10, 0), await write(20, 0), await write(20, 10)]).toEqual([
      'allowed',
      'refused',
      'allowed',
    ]);
  });
});

it("refuses an earlier release's answer only if it is older than its field's question", async () => {
  await admin().put(OWN, { ...QUESTIONNAIRE, changedAt: { q1: 100 } });
  expect([await rate(null, 99), await rate({}, 99), await rate(null, 100)]).toEqual([
    'refused',
    'allowed',
    'allowed',
  ]);
});

it('takes nothing during a pause, which ends after five minutes', async () => {
  await admin().put(`${OWN}/pausedAt`, Date.now());
  expect(await ann().update(OPEN, { q1: 2 })).toBe('refused');
  await admin().put(`${OWN}/pausedAt`, Date.now() - 301_000);
  expect(await ann().update(OPEN, { q1: 2 })).toBe('allowed');
});

it('refuses a submission that is late, or older than a reopening', async () => {
  await admin().put(`${OPEN}/reopenedAt`, 100);
  const submit = (at, until) => ann().update(OPEN, { submitted: true, _basis: { at, until } });
  expect([await submit(100, 1), await submit(99, 9e15), await submit(100, 9e15)]).toEqual([
    'refused',
    'refused',
    'allowed',
  ]);
});
