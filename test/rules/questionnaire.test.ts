import { OPEN, useRules } from './harness';

const { admin, ann } = useRules();

const OWN = 'Questionnaire/AY2030/Semester1';
const QUESTIONS = {
  q1: { type: 'rating' },
  q2: { type: 'text', section: 'G' },
  q17: { type: 'rating', notApplicable: true },
  q100: { type: 'rating', section: 'G' },
  hours: { type: 'slider', notApplicable: true },
  pace: { type: 'rating', about: 'lecturer', notApplicable: true },
  advice: { type: 'text', about: 'lecturer' },
};
const entries = Object.entries(QUESTIONS);
const INDEXED = {
  Question: Object.fromEntries(
    entries.map(([fieldname, q]) => [`k-${fieldname}`, { fieldname, ...q }]),
  ),
  QuestionKey: Object.fromEntries(entries.map(([fieldname]) => [fieldname, `k-${fieldname}`])),
};

const LI = 'aboutLecturer/li@college,example';
const answer = (field, value, at = 2000) =>
  ann().update(OPEN, { [field]: value, [`editedAt/${field}`]: at });

describe.each([
  ["the period's own questionnaire", OWN],
  ['the live questionnaire', ''],
])('with %s', (_, place) => {
  beforeEach(async () => {
    await admin().patch(place, INDEXED);
    await admin().put(`${OPEN}/taughtBy`, { 'li@college,example': 'Dr Li' });
  });

  it.each([
    ['q1', 5, 'allowed'],
    ['q1', -1, 'refused'],
    ['q1', 'text', 'refused'],
    ['q2', 'text', 'allowed'],
    ['q2', 3, 'refused'],
    ['q17', -1, 'allowed'],
    ['q17', -2, 'refused'],
    ['q17', 'text', 'refused'],
    ['q100', 0, 'allowed'],
    ['q100', 6, 'refused'],
    ['q99', 3, 'refused'],
    ['hours', 3, 'refused'],
    ['hours', -1, 'refused'],
    ['hours', 'text', 'refused'],
    ['pace', 3, 'refused'],
    [`${LI}/pace`, 3, 'allowed'],
    [`${LI}/pace`, -1, 'allowed'],
    [`${LI}/pace`, 'text', 'refused'],
    [`${LI}/pace`, { '.value': 3, '.priority': 'hidden' }, 'refused'],
    [`${LI}/advice`, 'text', 'allowed'],
    [`${LI}/q1`, 3, 'refused'],
    ['aboutLecturer/tom@college,example/pace', 3, 'refused'],
  ])('%s = %j is %s', async (field, value, verdict) => {
    expect(await answer(field, value)).toBe(verdict);
  });

  it('lets no student choose their lecturers or groups, or undo an answer about one', async () => {
    expect(await answer(`${LI}/pace`, 3)).toBe('allowed');
    expect(await answer(`${LI}/pace`, 4, 1999)).toBe('refused');
    for (const values of [
      { 'taughtBy/tom@college,example': 'Tom', 'aboutLecturer/tom@college,example/pace': 3 },
      { studentGroups: ['T2'] },
      { [LI]: { pace: 1 } },
      { [`${LI}/pace`]: null },
      { aboutLecturer: 3 },
      { 'editedAt/aboutLecturer': 1 },
      { 'editedAt/aboutLecturer/tom@college,example/pace': 1 },
    ]) {
      expect([values, await ann().update(OPEN, values)]).toEqual([values, 'refused']);
    }
  });

  it("takes an earlier release's comment, even if its commentFor is outdated", async () => {
    expect(await ann().update(OPEN, { q2: 'text', 'editedAt/q2': 1, 'commentFor/q2': 'q02' })).toBe(
      'allowed',
    );
  });
});

it("goes by the period's own questionnaire, not the live one", async () => {
  await admin().patch('', INDEXED);
  await admin().put(OWN, {
    Question: { k: { fieldname: 'q2', type: 'rating' } },
    QuestionKey: { q2: 'k' },
  });
  expect([await answer('q2', 3), await answer('q2', 'text'), await answer('q100', 3)]).toEqual([
    'allowed',
    'refused',
    'refused',
  ]);
});

it.each([16, 'remarks'])('takes a bare comment in any fieldname from Question/%s', async (key) => {
  expect(await ann().update(OPEN, { remarks: 'text' })).toBe('refused');
  await admin().put(`Question/${key}`, { section: 'G', fieldname: 'remarks' });
  expect(await ann().update(OPEN, { remarks: 'text' })).toBe('allowed');
});
