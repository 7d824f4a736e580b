import { cancelClosing, closePeriod } from '../../src/office/core/release/archive/close';
import { publish } from '../../src/office/core/release/publication/publish';
import { readPublished } from '../../src/office/core/release/publication/reading';
import { readPublication } from '../../src/office/core/release/publication/status';
import { readResults } from '../../src/office/core/results/load';
import { readStatus } from '../../src/office/core/fieldwork/status';
import { emailOf, endedPeriod, keyOf, PHONE_COMMENT } from '../support/endedPeriod';
import { atWrite, countWrites, cutAtWrite, intercepted, useEndedPeriod, WRITES } from './ending';
import { example, PERIOD } from './support';

const office = useEndedPeriod();
const EARLIER = 'AY2025/Semester2';
const close = (context = office.context()) => closePeriod(context, context.label);
const results = () => readResults(office.context());
const state = () => office.get(`Closing/${PERIOD}/state`);

/** Adds every other kind of value that names a student, and decisions of each kind. */
async function addTraces() {
  await office.patch({
    [`Extension/${keyOf('pupil1')}/${PERIOD}`]: { closed: '11/11/2026' },
    [`Reminded/${PERIOD}/first/${keyOf('pupil2')}`]: true,
    [`Count/${PERIOD}`]: '{}',
  });
  // One comment is redacted into the words of another, which is withheld.
  await office.decideOn(PHONE_COMMENT, { decision: 'redact', text: 'Note 2 on M1' });
  await office.decideOn('Note 2 on M1', { decision: 'withhold' });
  await office.decideOn('Note 3 on M1', { decision: 'keep' });
}

async function expectClosed(expected) {
  const root = await office.get('');
  expect(await state()).toBe('closed');
  expect(JSON.stringify(root)).not.toMatch(/pupil|900123|10:11:12|Note 11|on M3|redact"|withhold/);
  expect(root.Count).toBeUndefined();
  expect(Object.keys(await office.get(`Archive/${PERIOD}`))).toHaveLength(1);
  expect(await results()).toEqual(expected);
}

/** The writes of a closing are: the log, the lock, the copy, the state 'erasing', the records… */
const interruptAt = (n) =>
  expect(close(cutAtWrite(office.context(), n, 'request'))).rejects.toThrow();

test('closing keeps every export, report and module rate, and nothing of a student', async () => {
  await addTraces();
  const [outputs, expected] = [await office.outputs(), await results()];
  const table = async () => (await office.succeed('status')).out.replace(/.*students.*\n/, '');
  const rates = await table();
  const { err } = await office.succeed('archive', '--confirm', PERIOD);
  expect(err).toMatch(
    /never submitted \(2 enrolments.*too few gave them \(1 module.*\(2 comments/s,
  );
  await expectClosed(expected);
  expect(await office.outputs()).toEqual(outputs);
  expect(await table()).toBe(rates);
  // One was kept, and the other is the redacted comment.
  expect(Object.values(await office.get(`Screening/${PERIOD}`))).toEqual(
    Array(2).fill({ decision: 'keep' }),
  );
});

test('a later period compares itself with an archived one, and loses nothing of its own', async () => {
  await office.patch(endedPeriod(EARLIER, { start: '01/04/2026', closed: '10/04/2026' }));
  await publish(office.context({ label: EARLIER }));
  await addTraces();
  const own = () => Promise.all(['Survey', 'Roster'].map((at) => office.get(`${at}/${PERIOD}`)));
  const [outputs, records] = [await office.outputs(), await own()];
  await close(office.context({ label: EARLIER }));
  expect(outputs['college.html']).toContain('over time');
  expect(await office.outputs()).toEqual(outputs);
  expect(await own()).toEqual(records);
  expect(await office.get('Extension')).not.toBeNull();
});

test('a closed period can be screened and published, and closing outdates no report', async () => {
  await addTraces();
  await publish(office.context());
  await close();
  expect(await readPublication(office.context())).toMatchObject({ decisionsChanged: false });
  await office.decideOn('Note 7 on M1', { decision: 'withhold' });
  expect(await readPublication(office.context())).toMatchObject({ decisionsChanged: true });
  await close();
  await publish(office.context());
  const seen = JSON.stringify(await readPublished(office.as(emailOf('bo')), emailOf('bo')));
  expect([seen.includes('Note 7 on M1'), seen.includes('Note 8 on M1')]).toEqual([false, true]);
});

test('a wrong name, a no at the terminal and results that are not final change nothing', async () => {
  const before = await office.get('');
  expect(await office.fail('archive', '--confirm', EARLIER)).toContain(`close is ${PERIOD}, not`);
  await expect(closePeriod(office.context(), '')).rejects.toThrow('Nothing was erased');
  await expect(closePeriod(office.context(), null)).rejects.toThrow('was stopped');
  const { code, err } = await office.typing('n', 'archive', '--confirm', PERIOD);
  expect([code, err]).toEqual([1, expect.stringContaining('1 comment with an address')]);
  const inGrace = office.context({ now: Date.parse('2026-11-11T12:00:00+08:00') });
  await expect(close(inGrace)).rejects.toThrow('not final');
  expect(await office.get('')).toEqual(before);
});

test.each([
  ['copying', 2, 'is being closed'],
  ['erasing', 4, 'is being closed'],
  ['closed', 7, 'is closed and archived'],
])('the office cannot change a period whose state is %s', async (expected, n, reason) => {
  await interruptAt(n);
  expect(await state()).toBe(expected);
  const before = await office.get('');
  const backup = { format: 'module-survey-backup-1', period: PERIOD, students: [] };
  office.write('backup.json', JSON.stringify(backup));
  for (const command of [
    ['import', 'enrolments', example('enrolments.csv')],
    ['import', 'teaching', example('teaching.csv')],
    ['import', 'questions', example('questions.csv')],
    ['restore', 'backup.json'],
    ['reopen', emailOf('pupil1'), '--until', '20/11/2026'],
    ['period', '--closed', '20/11/2026'],
  ]) {
    expect((await office.runWith({}, ...command)).err).toContain(reason);
  }
  if (expected !== 'closed') {
    await expect(office.decideOn(PHONE_COMMENT, { decision: 'keep' })).rejects.toThrow(reason);
  }
  expect(await office.get('')).toEqual(before);
});

const damageArchive = (edit) => async () => {
  const [[version, { parts }]] = Object.entries(await office.get(`Archive/${PERIOD}`));
  await office.put(`Archive/${PERIOD}/${version}/parts/0`, edit(parts[0]));
};

test.each([
  ['a comment differs', damageArchive((text) => text.replace('Speak up', 'Speak')), /not give the/],
  ['it is cut short', damageArchive((text) => text.slice(0, -9)), /is damaged/],
  ['a record changed', () => office.put(`Survey/${PERIOD}/pupil11/M1/submitted`, true), /not give/],
  ['the dates moved', () => office.put(`surveyperiod/${PERIOD}/closed`, '20/11/2026'), /not final/],
])('a copy is dropped, and the period unlocked, if %s', async (_, spoil, reason) => {
  let writes = 0;
  const afterCopy = () => ++writes === 3 && spoil();
  const closing = close(intercepted(office.context(), WRITES, () => undefined, afterCopy));
  await expect(closing).rejects.toThrow(reason);
  expect([await state(), await office.get('Archive')]).toEqual([null, null]);
  expect(Object.keys(await office.get(`Survey/${PERIOD}`))).toHaveLength(12);
});

test('the records stay if the archive is lost before an interrupted erasing goes on', async () => {
  await interruptAt(4);
  await office.put('Archive', null);
  await expect(close()).rejects.toThrow('is damaged');
  expect(Object.keys(await office.get(`Survey/${PERIOD}`))).toHaveLength(12);
});

describe('at each write in turn', () => {
  async function atEachWrite(check) {
    await addTraces();
    const [start, expected] = [await office.get(''), await results()];
    const writes = await countWrites(office.context(), close);
    for (let n = 0; n < writes; n++) {
      await office.put('', start);
      await check(n, expected);
      await expectClosed(expected);
    }
  }

  test.each(['request', 'reply'])('a lost %s leaves the results whole', (lost) =>
    atEachWrite(async (n, expected) => {
      await expect(close(cutAtWrite(office.context(), n, lost))).rejects.toThrow('offline');
      expect(await results()).toEqual(expected);
      await close();
    }),
  );

  test('a second officer closes the period', () =>
    atEachWrite((n) => close(atWrite(office.context(), n, close))));

  test('a second officer begins as well, and both go on together', () =>
    atEachWrite(async (n) => {
      let second;
      await close(atWrite(office.context(), n, async () => void (second = close())));
      await second;
    }));
});

test('a copy made before someone stopped the closing never becomes the archive', async () => {
  const first = atWrite(office.context(), 3, async () => {
    await cancelClosing(office.context());
    await office.decideOn(PHONE_COMMENT, { decision: 'withhold' });
    await interruptAt(2);
  });
  await expect(close(first)).rejects.toThrow('Someone else stopped');
  const expected = await results();
  await close();
  await expectClosed(expected);
  await expect(cancelClosing(office.context())).rejects.toThrow('cannot be stopped');
});

test.each([
  ['results', readResults, (read) => read],
  ['rates', readStatus, ({ modules }) => modules.map(({ submitted }) => submitted)],
])('%s that are read while the records are erased are whole', async (_, read, figures) => {
  const expected = figures(await read(office.context()));
  const overlapping = intercepted(
    office.context(),
    ['list'],
    (at) => /^Survey/.test(at) && close(),
  );
  expect(figures(await read(overlapping))).toEqual(expected);
});
