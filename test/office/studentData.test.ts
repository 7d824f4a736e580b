import { statSync } from 'node:fs';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { exportStudent } from '../../src/office/core/privacy/export';
import { emailOf, endedPeriod, keyOf, PHONE_COMMENT } from '../support/endedPeriod';
import { intercepted, WRITES, useEndedPeriod } from './ending';
import { PERIOD, record } from './support';

const office = useEndedPeriod();
const EARLIER = 'AY2025/Semester2';
const STUDENT = emailOf('pupil0');

const signIn = (uid, email) => ({
  [`users/${uid}`]: { email, lastlogin: '01/11/2026, 09:00:00' },
  [`LastLoginAt/${uid}`]: 1,
  [`OutboxKey/${uid}`]: 'key',
});

const tracesOf = (name, uid) => ({
  ...signIn(uid, emailOf(name).toUpperCase()),
  [`Extension/${keyOf(name)}/${PERIOD}`]: { closed: '11/11/2026' },
  [`Reminded/${PERIOD}/first/${keyOf(name)}`]: true,
});

const withoutLog = async () => ({ ...(await office.get('')), Log: undefined });

beforeEach(async () => {
  await office.patch(endedPeriod(EARLIER, { start: '01/04/2026', closed: '10/04/2026' }));
  await office.patch({ ...tracesOf('pupil0', 'uid0'), ...tracesOf('pupil1', 'uid1') });
  await office.decideOn(PHONE_COMMENT, { decision: 'redact', text: 'Ring me' });
});

test("an export has every period, the questions' wording, and nobody else", async () => {
  await office.succeed('export-student', ' Pupil0@College.example', '--out', 'data.json');
  const text = office.read('data.json');
  const { email, signIns, periods } = JSON.parse(text);
  expect([email, signIns.length]).toEqual([STUDENT, 1]);
  expect(periods.map(({ period }) => period)).toEqual([EARLIER, PERIOD]);
  expect(periods[1].modules[0].answers).toEqual(
    expect.arrayContaining([
      { field: 'useful', question: 'Is useful', answer: -1, meaning: 'Not applicable' },
      expect.objectContaining({ lecturer: 'Dr ann', answer: 1, meaning: 'Strongly Disagree' }),
      expect.objectContaining({
        answer: PHONE_COMMENT,
        screening: { decision: 'redact', text: 'Ring me' },
      }),
    ]),
  );
  expect(periods[1].asStored.records).toEqual(await office.get(`Survey/${PERIOD}/pupil0`));
  expect(Object.keys(periods[1].asStored).join()).toMatch(/Roster.*Extension.*Reminded/);
  expect(text).not.toMatch(/pupil[1-9]|uid1/i);
  expect(statSync(office.path('data.json')).mode & 0o777).toBe(0o600);
  await office.succeed('export-student', STUDENT, '--out', 'data.json');
});

test('an export replaces no other file, and is not made for an unknown address', async () => {
  const attempt = (email, out) => office.fail('export-student', email, '--out', out);
  expect(await attempt(STUDENT, 'survey.settings.json')).toContain('left as it is');
  expect(await attempt(emailOf('nobody'), 'data.json')).toContain('Nothing is stored');
  expect(await attempt('pupil0/M1@college.example', 'data.json')).toContain('cannot be a student');
});

test('erasing takes all that names the student in one write, and nothing else', async () => {
  // Other students wrote these words too, so this decision must stay.
  await office.decideOn('Speak up', { decision: 'withhold' });
  await office.put(`Count/${PERIOD}`, '{}');
  const expected = await withoutLog();
  const writes = [];
  const watched = intercepted(office.context({ actor: undefined }), WRITES, (w) => writes.push(w));
  await eraseStudent(watched, STUDENT);
  const isOfState = (changes) => Object.keys(changes).every((path) => path.startsWith('Changes/'));
  expect(writes.filter((changes) => !isOfState(changes))).toHaveLength(1);

  const isTheirs = (key, value) =>
    /^(pupil0|uid0|Count)/.test(key) || value?.decision === 'redact' ? undefined : value;
  expect(await withoutLog()).toEqual(JSON.parse(JSON.stringify(expected, isTheirs)));
});

test('the command asks first, says what it cannot reach, and logs no name', async () => {
  await office.succeed('publish');
  const before = await office.get('');
  expect(await office.typing('n', 'erase', STUDENT)).toMatchObject({ code: 1 });
  expect(await office.get('')).toEqual(before);
  const { out, err } = await office.typing('y', 'erase', STUDENT);
  expect(err).toContain(`${PERIOD}: 3 modules (M1, M2, M3), 3 submitted`);
  expect(out).toMatch(/published reports of AY2026\/Semester1 still hold.*Firebase console/s);
  expect(JSON.stringify(await office.get(`Log/${EARLIER}`))).toContain('Erased one student');
  expect(JSON.stringify(await office.get(''))).not.toMatch(/pupil0/i);
  expect((await office.succeed('erase', STUDENT)).out).toContain('Nothing is stored');
});

test('after a change of address, erasing either says that the other remains', async () => {
  await office.succeed('rename', STUDENT, emailOf('pat'));
  expect((await office.succeed('erase', STUDENT)).out).toContain(`under ${emailOf('pat')} stays`);
  expect((await office.succeed('erase', emailOf('pat'))).out).toContain(`under ${STUDENT} stays`);
});

test('erasing waits for a copy that is being made', async () => {
  await office.put(`Closing/${EARLIER}`, { state: 'copying', lock: 'l' });
  expect(await office.fail('erase', STUDENT)).toContain(`${EARLIER} is being closed`);
});

describe('two addresses with one user key', () => {
  const [DOT, HYPHEN] = [emailOf('a.b'), emailOf('a-b')];
  const notes = async () => JSON.stringify(await office.get('Survey')).match(/by \w+/g);
  beforeEach(() => office.put(`Survey/${PERIOD}/a-b/M1`, record('M1', { note: 'by dot' })));

  test.each([
    [DOT, HYPHEN, 'by hyphen'],
    [HYPHEN, DOT, 'by dot'],
  ])('erasing %s leaves %s', async (erased, other, note) => {
    await office.patch({
      [`Roster/${PERIOD}/a-b/email`]: DOT,
      [`Roster/${PERIOD}/${keyOf('a-b')}/email`]: HYPHEN,
      [`Survey/${PERIOD}/${keyOf('a-b')}/M1`]: record('M1', { note: 'by hyphen' }),
    });
    await eraseStudent(office.context(), erased);
    await eraseStudent(office.context(), erased);
    expect(await notes()).toEqual([note]);
    expect(await exportStudent(office.context(), other)).toContain(note);
  });

  test('with no roster, the only one to have signed in owns the records', async () => {
    await office.patch(signIn('dot', DOT));
    await eraseStudent(office.context(), HYPHEN);
    expect(await notes()).toEqual(['by dot']);
    await eraseStudent(office.context(), DOT);
    expect(await notes()).toBeNull();
  });

  test('with no roster, if both have signed in, neither is guessed', async () => {
    await office.patch({ ...signIn('dot', DOT), ...signIn('hyphen', HYPHEN) });
    for (const work of [exportStudent, eraseStudent]) {
      await expect(work(office.context(), DOT)).rejects.toThrow('or to a similar address');
    }
  });
});
