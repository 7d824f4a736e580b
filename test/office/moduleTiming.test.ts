import { storedOwnDates } from '../../src/domain/offering';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY } from '../../src/domain/time';
import { readCount } from '../../src/office/core/fieldwork/count';
import { findStudent } from '../../src/office/core/fieldwork/findStudent';
import { withdrawMoreTime } from '../../src/office/core/fieldwork/moreTime';
import { planMailing, sendMailing } from '../../src/office/core/mail/mailing';
import { REMINDER, parseTemplate } from '../../src/office/core/mail/template';
import { reopen } from '../../src/office/core/fieldwork/reopen';
import { readStatus } from '../../src/office/core/fieldwork/status';
import { readState, whyNot } from '../../src/office/core/survey/state';
import { isFinal, timingOf } from '../../src/office/core/survey/timing';
import { emailOf, keyOf } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
import { NOW, PERIOD, record } from './support';

// It is 15 November, and the survey's own dates were the 1st to the 10th.
const office = useEndedPeriod();
const [PUPIL, PENDING] = [emailOf('pupil1'), emailOf('pupil11')];
const EXTENSION = `Extension/${keyOf('pupil1')}/${PERIOD}`;
const november = (day?: number) => (day ? `${String(day).padStart(2, '0')}/11/2026` : '');

async function setDays(code: string, first?: number, last?: number) {
  const dates = storedOwnDates(
    { start: november(first), closed: november(last) },
    DEFAULT_SETTINGS,
  );
  const takers = Object.entries(await office.get(`Survey/${PERIOD}`)).filter(([, r]) => r[code]);
  await office.patch({
    [`Offering/${PERIOD}/${code}/modulecode`]: code,
    [`Offering/${PERIOD}/${code}/dates`]: dates,
    ...Object.fromEntries(takers.map(([key]) => [`Survey/${PERIOD}/${key}/${code}/_dates`, dates])),
  });
}
const setSurveyDays = (first: number, last: number) =>
  office.put(`surveyperiod/${PERIOD}`, { start: november(first), closed: november(last) });
const crossList = (code: string, sameAs: string) =>
  office.put(`Offering/${PERIOD}/${code}/sameAs`, sameAs);
const lockedOf = async (key: string) =>
  Object.values<{ modulecode: string; submitted: boolean }>(
    await office.get(`Survey/${PERIOD}/${key}`),
  )
    .filter(({ submitted }) => submitted)
    .map(({ modulecode }) => modulecode);
const reasonAgainst = async (action) =>
  whyNot(office.context(), await readState(office.context()), action);

describe('the state', () => {
  test.each([
    [20, 25, 'waiting', 'publish'],
    [12, 15, 'open', 'remind publish'],
    [undefined, 14, 'grace', 'publish'],
    [undefined, 13, 'final', 'publish close'],
  ])('with M2 from %s to %s is %s, and allows: %s', async (first, last, phase, allowed) => {
    await setDays('M2', first, last);
    const state = await readState(office.context());
    expect([state.phase, timingOf(state, 'M2').phase]).toEqual([phase, phase]);
    expect([isFinal(state, 'M1'), isFinal(state, 'M2')]).toEqual([true, phase === 'final']);
    const actions = (['remind', 'publish', 'close'] as const).filter(
      (action) => !whyNot(office.context(), state, action),
    );
    expect(actions.join(' ')).toBe(allowed);
  });

  test('lets a short module be published first, but not before the rest of its class', async () => {
    await setSurveyDays(1, 30);
    await setDays('M3', undefined, 5);
    expect(await reasonAgainst('publish')).toBeNull();
    expect(await reasonAgainst('close')).toMatch(/not every module has closed.* 2 December 2026/);
    await crossList('M3', 'M1');
    expect(await reasonAgainst('publish')).toMatch(/No module .* first will .* 2 December 2026/);
  });

  test('counts more time only for the closing day that it was given for', async () => {
    await setDays('M2', undefined, 8);
    await setDays('M3', 2);
    const phases = async () => {
      const state = await readState(office.context());
      return ['M1', 'M2', 'M3'].map((code) => timingOf(state, code).phase);
    };
    await office.put(EXTENSION, { closed: november(20) });
    expect(await phases()).toEqual(['extension', 'final', 'extension']);
    await office.put(EXTENSION, { modules: { M2: { closed: november(20) } } });
    expect(await phases()).toEqual(['final', 'extension', 'final']);
    await office.put(`Survey/${PERIOD}/pupil1/M2`, null);
    expect(await phases()).toEqual(['final', 'final', 'final']);
  });

  test("is undated until the survey has dates, whatever a module's are", async () => {
    await setDays('M2', 1, 5);
    await office.put('surveyperiod', null);
    expect(await reasonAgainst('publish')).toContain('has no closing date');
  });
});

describe('the rates', () => {
  test('leave out a module that has not opened, and students with nothing open', async () => {
    await office.put(`Survey/${PERIOD}/late/M4`, record('M4'));
    await office.put(`Survey/${PERIOD}/pupil0/M4`, record('M4'));
    await setDays('M4', 20, 25);
    const { out } = await office.succeed('status');
    expect(out).toContain('1 module has dates of its own: 1 not open yet.');
    expect(out).toContain('11 of 12 students submitted');
    expect(out).toContain('24 of 26 enrolments submitted');
    expect(out).toMatch(/M4 +0 +2 +- +About M4 \(20\/11\/2026 to 25\/11\/2026; not open yet\)/);
    const count = await readCount(office.context());
    expect(count).toMatchObject({ students: 13, toCome: 1, submitted: 11, pending: 0 });
    expect(count.modules.map(({ notOpen }) => notOpen)).toEqual([false, false, false, true]);

    const pendingAfter = async (days: number) =>
      (await readStatus(office.context({ now: NOW + days * DAY }))).pending;
    expect(await pendingAfter(5)).toEqual(['late', 'pupil0']);
    expect(await pendingAfter(15)).toEqual(['late', 'pupil0', 'pupil11']);
  });

  test('show that the codes of a class meet the threshold together', async () => {
    expect((await office.succeed('status')).out).toContain('Module M3 (results withheld)');
    await crossList('M3', 'M1');
    const { out } = await office.succeed('status');
    expect(out).toMatch(/M1 +11 +12 +92% +Module M1 \(counted with M3\)/);
    expect(out).toMatch(/M3 +2 +2 +100% +Module M3 \(counted with M1\)/);
  });
});

describe('a reminder', () => {
  const mailing = { name: 'first', template: parseTemplate(REMINDER), link: 'here' };
  async function remindAfter(days: number) {
    const now = NOW + days * DAY;
    const context = office.context({ now });
    const sent = [];
    const deliver = async (message) => (sent.push(message), { outcome: 'sent' as const });
    const plan = await planMailing(context, mailing);
    await sendMailing(context, mailing, { deliver, pause: async () => {}, now: () => now }, plan);
    return sent;
  }

  test('names only open modules, each with its day, and goes once for each opening', async () => {
    await setSurveyDays(18, 30);
    await setDays('M2', 12, 20);
    await office.put(`Survey/${PERIOD}/late/M1`, record('M1'));
    const [first, ...others] = await remindAfter(0);
    expect([first.to, others]).toEqual([PENDING, []]);
    expect(first.text).toMatch(
      /for:\n\n- M2 Module M2\n\n.*the end of 20 November 2026, Singapore time\./s,
    );
    expect(await remindAfter(1)).toEqual([]);

    const second = await remindAfter(3);
    expect(second.map(({ to }) => to)).toEqual([emailOf('late'), PENDING]);
    expect(second[1].text).toContain(
      '- M1 Module M1 (until 30 November 2026)\n- M2 Module M2 (until 20 November 2026)',
    );
    expect(second[1].text).toContain('20 November 2026, Singapore time, for M2, and later');
    expect(await remindAfter(4)).toEqual([]);
  });

  test('reaches a student with more time in one module, while another has yet to open', async () => {
    await setSurveyDays(20, 30);
    await setDays('M2', 1, 10);
    await office.put(`Survey/${PERIOD}/pupil2/M2/submitted`, false);
    await reopen(office.context(), PENDING, november(17), 'M2');
    const sent = await remindAfter(0);
    expect(sent).toMatchObject([{ to: PENDING, text: expect.stringContaining('17 November') }]);
    expect(sent[0].text).not.toContain('M1');
  });
});

describe('with M1 finished, M2 open and M3 to come', () => {
  beforeEach(async () => {
    await setDays('M2', 12, 20);
    await setDays('M3', 25, 28);
  });

  test('reopening unlocks M2 alone', async () => {
    expect((await findStudent(office.context(), PUPIL)).modules).toMatchObject([
      { phase: 'final', canReopen: false },
      { phase: 'open', canReopen: true, window: { closed: november(20) } },
      { phase: 'waiting', canReopen: false },
    ]);
    const { out } = await office.succeed('reopen', PUPIL);
    expect(out).toMatch(/Reopened 1 module.*M1 is not open, so it stays submitted/s);
    expect(await lockedOf('pupil1')).toEqual(['M1', 'M3']);
  });

  test('more time is for M2 alone, and for M1 once it is named', async () => {
    const { days, left } = await reopen(office.context(), PUPIL, november(30));
    expect(days).toEqual([expect.stringMatching(/can answer M2 in .* 30 November/)]);
    expect(left.join(' ')).toMatch(/M1 has finished.*M3 is not open yet/);
    expect(await lockedOf('pupil1')).toEqual(['M1', 'M3']);
    expect(await office.get(`Survey/${PERIOD}/pupil1/M2/_dates/closed`)).toBe(november(20));
    expect(isFinal(await readState(office.context()), 'M1')).toBe(true);

    await office.put(`Publication/${PERIOD}`, { live: 'v', at: 1 });
    const { out } = await office.succeed(
      'reopen',
      PUPIL,
      '--until',
      '18/11/2026',
      '--module',
      'm1',
    );
    expect(out).toMatch(/can answer M1 in .*M1 had finished/s);
    const inM2 = { modules: { M2: expect.objectContaining({ closed: november(30) }) } };
    expect(await office.get(EXTENSION)).toMatchObject({ closed: november(18), ...inM2 });

    expect(await withdrawMoreTime(office.context(), PUPIL, 'M1')).toBe(true);
    expect(await office.get(EXTENSION)).toEqual(inM2);
    expect((await findStudent(office.context(), PUPIL)).hasMoreTime).toBe(true);
    await office.succeed('reopen', PUPIL, '--withdraw');
    expect(await office.get('Extension')).toBeNull();
  });

  test.each([
    ['--module M1', /M1 is closed.*--until/],
    ['--module M3', /M3 is not open yet/],
    ['--module M3 --until 30/11/2026', /M3 is not open yet/],
    ['--module M9', /does not take "M9". They take M1, M2, M3/],
    ['--until 18/11/2026', /M1 has finished.*M2 itself runs to 20\/11\/2026/],
  ])('reopen %s is refused, and changes nothing', async (flags, reason) => {
    const before = await office.get('');
    expect(await office.fail('reopen', PUPIL, ...flags.split(' '))).toMatch(reason);
    expect(await office.get('')).toEqual(before);
  });

  test("a student's new address keeps each module's later day, and the records' dates", async () => {
    const day = (n: number) => ({ closed: november(n), closesAt: n });
    await office.put(EXTENSION, { ...day(21), modules: { M2: day(22), M3: day(30) } });
    const present = `Extension/${keyOf('pupil11')}/${PERIOD}`;
    await office.put(present, { modules: { M2: day(23) } });
    await office.succeed('rename', PUPIL, PENDING, '--merge', '--yes');
    expect(await office.get(present)).toEqual({
      ...day(21),
      modules: { M2: day(23), M3: day(30) },
    });
    expect(await office.get(`Survey/${PERIOD}/pupil11`)).toMatchObject({
      M2: { _dates: { closed: november(20) } },
      M3: { _dates: { closed: november(28) } },
    });
  });
});

test('once all have finished, more time is for the last to close, and closing removes it', async () => {
  await setDays('M1', undefined, 3);
  await setDays('M2', undefined, 12);
  expect((await office.succeed('reopen', PUPIL, '--until', november(20))).out).toContain(
    'answer M2 in',
  );
  expect(await lockedOf('pupil1')).toEqual(['M1', 'M3']);
  expect(await office.fail('archive', '--confirm', PERIOD)).toContain('more time');
  await office.put(`${EXTENSION}/modules/M2/closed`, november(13));
  await office.succeed('archive', '--confirm', PERIOD);
  expect(await office.get('Extension')).toBeNull();
});

test("a dean's new address replaces the old one", async () => {
  await office.put(`Offering/${PERIOD}/M1`, { faculty: 'Arts', deanEmail: emailOf('dee') });
  const { err } = await office.succeed('rename', emailOf('dee'), emailOf('deirdre'), '--yes');
  expect(err).toContain("the dean's place for 1 module");
  expect(await office.get(`Offering/${PERIOD}/M1`)).toEqual({
    faculty: 'Arts',
    deanEmail: emailOf('deirdre'),
  });
});
