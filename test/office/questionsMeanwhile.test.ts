/** Students answer, and colleagues import, while an import of questions is under way. */
import { accountOf } from '../../mocks/auth/accounts';
import { authOf, unsignedJwt } from '../../mocks/auth/tokens';
import { paths } from '../../src/domain/paths';
import { RENAMED } from '../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { MINUTE } from '../../src/domain/time';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { applyQuestions } from '../../src/office/core/setup/questions/apply';
import { planQuestions } from '../../src/office/core/setup/questions/plan';
import { generateRules } from '../../src/site/rules';
import { verdictOf } from '../rules/harness';
import { startBackend } from '../support/backend';
import { restClient } from '../support/rest';
import { atWrite, countWrites, cutAtWrite, databaseOf, OFFICER } from './ending';
import { NOW, PERIOD, record } from './support';

const ANN = 'ann@college.example';
const RECORD = `Survey/${PERIOD}/ann/EX1`;
const OWN = `Questionnaire/${PERIOD}`;
const settings = { ...DEFAULT_SETTINGS, officers: [OFFICER] };

let backend, now;
beforeAll(async () => {
  backend = await startBackend({ now: () => now ?? NOW });
  await backend.admin.put('.settings/rules', generateRules(settings));
});
afterAll(() => backend.close());

const context = () => ({
  database: databaseOf(backend, OFFICER),
  label: PERIOD,
  now: NOW,
  settings,
  actor: OFFICER,
  onWarning() {},
  onProgress() {},
});

const questionnaire = (...statements) => ({
  sections: [{ key: 's1', id: 'A', description: '', caption: '' }],
  questions: statements.map((statement, index) => {
    const [description, section = 'A'] = statement.split('/');
    return { key: `k${index}`, section, id: '', item: '', description, fieldname: `q${index + 1}` };
  }),
});
const plan = (...statements) => planQuestions(context(), questionnaire(...statements));

async function start(...statements) {
  now = NOW;
  await backend.admin.put('', null);
  await backend.admin.patch('', {
    [RECORD]: record('EX1'),
    [`surveyperiod/${PERIOD}/start`]: '1/1/2026',
  });
  await applyQuestions(context(), await plan(...statements));
}

/** As a page of the last release, which says nothing of the question, sends a rating of "Notes". */
function rateNotes() {
  const token = unsignedJwt(authOf(accountOf(ANN), NOW).token);
  const changes = { q2: 4, 'editedAt/q2': NOW - 1 };
  return verdictOf(restClient(backend.url, token), 'PATCH', RECORD, changes);
}

test('an answer that arrives at any moment of an import stays with its statement or is refused', async () => {
  await start('Pace', 'Notes', 'Labs');
  const shorter = await plan('Pace', 'Labs');
  const writes = await countWrites(context(), (counting) => applyQuestions(counting, shorter));
  const outcomes = new Set();
  for (let n = 0; n < writes; n += 1) {
    await start('Pace', 'Notes', 'Labs');
    let verdict;
    const racing = atWrite(context(), n, async () => (verdict = await rateNotes()));
    const result = await applyQuestions(racing, shorter).catch(({ message }) => message);
    const { Question, pausedAt } = await backend.admin.get(OWN);
    expect(pausedAt).toBeUndefined();
    outcomes.add(`${verdict}, ${Question.k1.description}, ${/already answered/.test(result)}`);
  }
  expect([...outcomes]).toEqual(['allowed, Notes, true', 'refused, Labs, false']);
});

test('an import that outlasts its pause writes nothing', async () => {
  await start('Pace', 'Notes');
  const slow = atWrite(context(), 2, async () => (now += 6 * MINUTE));
  await expect(applyQuestions(slow, await plan('Pace'))).rejects.toThrow('import the file again');
  expect(Object.keys(await backend.admin.get(OWN))).toEqual(['Question', 'QuestionKey', 'Section']);
  expect(await backend.admin.get(`${OWN}/QuestionKey/q2`)).toBe('k1');
});

test('a plan is not applied over a colleague’s import', async () => {
  await start('Pace');
  const ours = await plan('Pace', 'Notes');
  await applyQuestions(context(), await plan('Pace', 'Labs'));
  await expect(applyQuestions(context(), ours)).rejects.toThrow('have changed since');
});

test('a cleared answer is removed with its question, and the next import remembers the change', async () => {
  await start('Pace', 'Notes', 'Labs');
  await backend.admin.patch(RECORD, { q1: 3, q2: 0, editedAt: { q1: 5, q2: 6 } });
  await applyQuestions(context(), await plan('Pace', 'Labs'));
  await applyQuestions(context(), await plan('Pace', 'Labs', 'Room'));
  expect(await backend.admin.get(RECORD)).toEqual(record('EX1', { q1: 3, editedAt: { q1: 5 } }));
  expect(await backend.admin.get(`${OWN}/changedAt`)).toEqual({ q2: NOW, q3: NOW });
});

test('a cleared answer follows its question to another field, with its stamp', async () => {
  await start('Pace', 'Notes', 'Labs');
  await backend.admin.patch(RECORD, { q1: 0, q2: 0, q3: 0, editedAt: { q1: 5, q2: 6, q3: 7 } });
  await applyQuestions(context(), await plan('Notes', 'Pace', 'Room', 'Labs'));
  expect(await backend.admin.get(RECORD)).toEqual(
    record('EX1', { q1: 0, q2: 0, q4: 0, editedAt: { q1: 6, q2: 5, q4: 7 } }),
  );
});

test('a cleared answer under a lecturer’s old address moves to their present one', async () => {
  const about = (...statements) => {
    const { sections, questions } = questionnaire(...statements);
    const asked = questions.map((question) => ({ ...question, about: 'lecturer' }));
    return planQuestions(context(), { sections, questions: asked });
  };
  await start('Pace');
  await applyQuestions(context(), await about('Clear', 'Kind'));
  const fixed = { taughtBy: { new: 'Dr Lee' }, [RENAMED]: { old: 'new' } };
  const clearedAt = (key, field) => ({
    aboutLecturer: { [key]: { [field]: 0 } },
    editedAt: { aboutLecturer: { [key]: { [field]: 5 } } },
  });
  await backend.admin.patch(RECORD, { ...fixed, ...clearedAt('old', 'q1') });
  await applyQuestions(context(), await about('Kind', 'Clear'));
  expect(await backend.admin.get(RECORD)).toEqual(
    record('EX1', { ...fixed, ...clearedAt('new', 'q2') }),
  );
});

/** Gives a plan that moves a cleared answer. */
async function cleared() {
  await start('Pace', 'Notes');
  await backend.admin.patch(RECORD, { q1: 0, editedAt: { q1: 5 } });
  await backend.admin.put(`${paths.roster(PERIOD)}/ann`, { email: ANN });
  return plan('Notes', 'Pace');
}

test('a student who is erased during an import stays erased, wherever the import is cut off', async () => {
  const swap = await cleared();
  const writes = await countWrites(context(), (counting) => applyQuestions(counting, swap));
  const outcomes = new Set();
  for (let n = 0; n < writes; n += 1) {
    let erasure;
    const erase = async () =>
      (erasure = await eraseStudent(context(), ANN).then(
        () => 'erased',
        ({ message }) => message.replace(/:.*\. /, ': '),
      ));
    const racing = cutAtWrite(atWrite(context(), n, erase), n, 'reply');
    await expect(applyQuestions(racing, await cleared())).rejects.toThrow('offline');
    outcomes.add(`${erasure} ${Object.keys((await backend.admin.get(RECORD)) ?? {}).length > 0}`);
  }
  expect([...outcomes]).toEqual([
    'erased false',
    expect.stringMatching(/^Another change .* has not ended: Nothing was erased. true$/),
  ]);
});

test('questions are not imported while a student is being erased', async () => {
  const swap = await cleared();
  const importing = () =>
    expect(applyQuestions(context(), swap)).rejects.toThrow(/not ended: "Erased one student/);
  await eraseStudent(atWrite(context(), 1, importing), ANN);
  expect(await backend.admin.get('Survey')).toBeNull();
  expect.assertions(2);
});

test('a cleared answer that moves brings back nothing of a record that is removed meanwhile', async () => {
  const swap = await cleared();
  const writes = await countWrites(context(), (counting) => applyQuestions(counting, swap));
  for (let n = 0; n < writes; n += 1) {
    const racing = atWrite(context(), n, () => backend.admin.put(RECORD, null));
    await applyQuestions(racing, await cleared());
    expect(await backend.admin.get('Survey')).toBeNull();
  }
});

test('an answer does not pass to the same words in another section', async () => {
  await start('Useful/A', 'Useful/B');
  await backend.admin.put(`${RECORD}/q1`, 3);
  await expect(plan('Useful/B')).rejects.toThrow('q1, from section A to B');
});
