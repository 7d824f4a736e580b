import { OPEN, useRules } from './harness';

const { admin, ann } = useRules();

const OWN = 'Questionnaire/AY2030/Semester1';
const LI = 'aboutLecturer/li@college,example';
const labels = (count: number) => Array.from({ length: count }, (_, at) => `Option ${at + 1}`);
const upTo = (last: number) => Array.from({ length: last + 1 }, (_, value) => value);

const store = (question: object, more: object = {}) =>
  admin().put(OWN, {
    format: 2,
    Question: { a: { fieldname: 'q3', statement: 'Pace', ...question } },
    QuestionKey: { q3: 'a' },
    ...more,
  });

async function acceptedIn(field: string) {
  const accepted = [];
  for (const value of [-2, -1, ...upTo(12), 1.5, '1', true]) {
    if ((await ann().update(OPEN, { [field]: value })) === 'allowed') accepted.push(value);
  }
  return accepted;
}

it.each([
  [{ type: 'choice', options: labels(2) }, upTo(2)],
  [{ type: 'bipolar', options: labels(7), notApplicable: true }, [-1, ...upTo(7)]],
  [{ type: 'rating', options: labels(11) }, upTo(11)],
  [{ type: 'rating' }, upTo(5)],
  [{ type: 'slider', options: labels(3) }, []],
])('%j takes exactly %j, about a module or a lecturer', async (question, values) => {
  await store(question);
  expect(await acceptedIn('q3')).toEqual(values);
  await store({ ...question, about: 'lecturer' });
  await admin().put(`${OPEN}/taughtBy`, { 'li@college,example': 'Dr Li' });
  expect(await acceptedIn(`${LI}/q3`)).toEqual(values);
});

const PACE = { type: 'bipolar', options: labels(3) };
const answer = (basis: object | null, at = 50) =>
  ann().update(OPEN, {
    q3: 1,
    'editedAt/q3': at,
    ...(basis && { _basis: { at, question: 'a', fieldname: 'q3', description: 'Pace', ...basis } }),
  });

it.each([
  [PACE, PACE, 'allowed'],
  [PACE, { ...PACE, description: 'Speed' }, 'refused'],
  [PACE, { ...PACE, type: 'choice' }, 'refused'],
  [PACE, { ...PACE, options: labels(2) }, 'refused'],
  [PACE, { ...PACE, options: labels(4) }, 'refused'],
  [PACE, { ...PACE, options: labels(3).toReversed() }, 'refused'],
  [PACE, { ...PACE, options: { ...labels(3), more: 'Any text at all' } }, 'refused'],
  [PACE, {}, 'refused'],
  [{ options: labels(3) }, { ...PACE, type: 'rating' }, 'allowed'],
  [{ type: 'rating' }, {}, 'allowed'],
  [{ type: 'rating' }, { type: 'rating', options: labels(5) }, 'refused'],
  [{ type: 'rating' }, { type: 'rating', options: 'Any text at all' }, 'refused'],
  [{ type: 'choice', options: [0, 1] }, { type: 'choice', options: ['0', '1'] }, 'allowed'],
])('an answer to %j on the basis %j is %s', async (question, basis, verdict) => {
  await store(question);
  expect(await answer(basis)).toBe(verdict);
});

it("takes an earlier release's answer only in a field that has kept its question", async () => {
  await store({ type: 'rating' });
  expect(await answer(null, 150)).toBe('allowed');
  await store({ type: 'rating' }, { changedAt: { q3: 100 } });
  expect([await answer(null, 200), await answer({}, 200)]).toEqual(['refused', 'allowed']);
  expect(await ann().update(OPEN, { q3: 2 })).toBe('allowed');
});
