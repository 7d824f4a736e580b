import { parseSettings } from '../../src/domain/parseSettings';
import { connect } from '../../src/office/cli/database/connect';
import { chooseTarget } from '../../src/office/cli/database/target';
import { readMailOverview } from '../../src/office/core/mail/overview';
import { endedPeriod, keyOf } from '../support/endedPeriod';
import { reply } from '../support/mailServer';
import { at, november, SITE, useMail } from './mailing';
import { PERIOD, record } from './support';

const { office, clock, enrol, run, on, during, restart, server } = useMail();
const SURVEY = `Survey/${PERIOD}`;
const MIDTERM = `${PERIOD}-midterm`;

const settle = (settings) => office.write('survey.settings.json', JSON.stringify(settings));
const close = (closed: string) => office.put(`surveyperiod/${PERIOD}/closed`, closed);
const everything = async () => JSON.stringify(await office.get(''));

async function addMidterm(closed: string) {
  await office.put(`SurveyInfo/${MIDTERM}`, { title: 'Mid-term feedback' });
  await office.put(`surveyperiod/${MIDTERM}`, { start: '01/11/2026', closed });
  await enrol(['ann'], MIDTERM);
}

async function giveDates(code: string, dates, students: string[]) {
  await office.put(`Offering/${PERIOD}/${code}`, { modulecode: code, dates });
  for (const name of students)
    await office.put(`${SURVEY}/${name}/${code}`, record(code, { _dates: dates }));
}

async function overview(now = clock.now) {
  const settings = parseSettings({ officers: [at('quality')] });
  const { database } = await connect(chooseTarget(settings, office.env()));
  const context = { database, settings, label: PERIOD, now, onProgress() {}, onWarning() {} };
  return readMailOverview(context, true);
}

describe('a student', () => {
  test('is invited on the first day, and reminded 7 days and 1 day before the last', async () => {
    expect(await during(0, 2)).toEqual({ 1: 'ann bob' });
    expect(await during(22, 24)).toEqual({ 23: 'ann bob' });
    await office.put(`${SURVEY}/ann/M1/submitted`, true);
    expect(await during(28, 31)).toEqual({ 29: 'bob' });
    const [invitation, , reminder] = server().received;
    expect(invitation.subject).toBe('Your module survey at Example College is open');
    expect(invitation.text).toMatch(/- M1 About M1.*survey.college.example.*30 November 2026/s);
    expect(reminder.text).toContain('You have not yet submitted');
    expect(server().logins).toHaveLength(3);
  });

  test('is reminded on the days of the setting, in the wording of the files', async () => {
    settle({ reminderDays: [0] });
    const [first, second] = ['Hello', 'Again'].map((s) =>
      office.write(s, `Subject: ${s}\n\n{link}`),
    );
    for (const day of [1, 29, 30]) await on(day, '--invitation', first, '--reminder', second);
    expect(
      server()
        .received.map(({ subject }) => subject)
        .join(),
    ).toBe('Hello,Hello,Again,Again');
    settle({ reminderDays: [-1] });
    expect((await on(30)).err).toContain('"reminderDays.0" must be a whole number of days');
  });

  test('gets one message for all the days that were missed, and a newcomer an invitation', async () => {
    await on(1);
    await office.put(`${SURVEY}/cy/M1`, record('M1'));
    const { to, out } = await on(29);
    expect(to).toEqual(['cy', 'ann', 'bob']);
    expect(out).toBe(`Sent for ${PERIOD}: 1 invitation, 2 reminders.\n`);
    expect(await during(29, 30)).toEqual({});
  });

  test("is invited when their first module opens, and reminded by each one's own dates", async () => {
    await giveDates('M2', { start: '10/11/2026', closed: '13/11/2026' }, ['bob', 'cy']);
    expect(await during(1, 1)).toEqual({ 1: 'ann bob' });
    expect(await during(9, 14)).toEqual({ 10: 'cy bob', 12: 'bob cy' });
    expect(server().received[0].text).not.toContain('M2');
    expect(await during(23, 23)).toEqual({ 23: 'ann bob' });
  });

  test('is reminded by a closing date that has moved, either way', async () => {
    await on(1);
    await close('12/11/2026');
    expect(await during(10, 11)).toEqual({ 10: 'ann bob', 11: 'ann bob' });
    await close('21/11/2026');
    expect(await during(12, 15)).toEqual({ 14: 'ann bob' });
  });

  test('with more time is reminded by their own day, unless their submission still counts', async () => {
    await office.put(`${SURVEY}/ann/M1/submitted`, true);
    await on(29);
    for (const name of ['ann', 'bob'])
      await office.succeed('reopen', at(name), '--until', '05/12/2026');
    expect(await during(30, 36)).toEqual({ 34: 'bob' });
    expect(server().received.at(-1).text).toContain('5 December 2026');
  });

  test('who is reopened is reminded again', async () => {
    await on(1);
    await office.put(`${SURVEY}/ann/M1/submitted`, true);
    expect((await on(23)).to).toEqual(['bob']);
    await office.succeed('reopen', at('ann'));
    expect(await during(24, 25)).toEqual({ 24: 'ann' });
  });

  test('hears nothing of a past survey that was given no closing date', async () => {
    await office.put('surveyperiod', { AY2025: { Semester3: { start: '01/07/2026' } } });
    await enrol(['ann'], 'AY2025/Semester3');
    expect(await on(1)).toMatchObject({ code: 0, to: [], err: 'No mail is due.\n' });
  });
});

describe('one message a day', () => {
  test('goes for the survey that closes first, and the other follows on the next day', async () => {
    await addMidterm('05/11/2026');
    const { to, messages, err } = await on(1);
    expect([to, messages[0].subject]).toEqual([
      ['ann', 'bob'],
      expect.stringContaining('Mid-term'),
    ]);
    expect(err).toContain('Left for another day');
    expect(await during(1, 5)).toEqual({ 2: 'ann', 4: 'ann' });
  });

  test("is counted in the college's zone", async () => {
    settle({ timeZone: 'America/New_York' });
    await addMidterm('05/11/2026');
    const sent = [];
    for (const time of ['01T15:00', '02T04:59', '02T05:00']) {
      clock.now = Date.parse(`2026-11-${time}Z`);
      sent.push((await run('mail')).to.join());
    }
    expect(sent).toEqual(['ann,bob', '', 'ann']);
  });

  test('counts remind, whichever is first and whichever survey it is for', async () => {
    await addMidterm('20/11/2026');
    expect((await run('remind', ['--survey', 'midterm'])).to).toEqual(['ann']);
    expect((await on(1)).to).toEqual(['bob']);
    expect((await on(2)).to).toEqual(['ann']);
    const { to, err } = await run('remind', ['--survey', 'midterm', '--mailing', 'second']);
    expect([to, err]).toEqual([[], expect.stringContaining('Left for another day')]);
  });

  test('counts what an earlier release noted', async () => {
    await office.put(`Reminded/${PERIOD}/first`, {
      [keyOf('ann')]: { sentAt: november(23, 7) },
      [keyOf('bob')]: { claim: 'cut off' },
    });
    expect(await during(22, 24)).toEqual({ 23: 'bob' });
  });

  test.each([
    ['mail', []],
    ['remind', []],
    ['mail', ['--survey', 'midterm']],
  ])('holds when %s %j runs in the middle of a run', async (command, argv) => {
    await addMidterm('30/11/2026');
    await enrol(['bob'], MIDTERM);
    await restart({ afterMessage: (count) => count === 1 && run(command, argv) });
    await on(1);
    expect(server().recipients()).toEqual([at('ann'), at('bob')]);
  });

  test('holds when two runs begin at once', async () => {
    await enrol(['ann', 'bob', 'cy', 'dee']);
    await Promise.all([on(1), on(1)]);
    expect(server().recipients().sort()).toEqual(['ann', 'bob', 'cy', 'dee'].map(at));
  });

  test('and none twice, when a run goes on past midnight behind another', async () => {
    async function overtake() {
      await run('mail');
      clock.now = november(2, 0);
    }
    await restart({ afterMessage: (count) => count === 1 && overtake() });
    await on(1);
    expect(server().recipients()).toEqual([at('ann'), at('bob')]);
  });

  test('and none twice, when a run is cut off in mid-message', async () => {
    await restart({ afterMessage: (count) => count === 1 && server().cut() });
    expect((await on(1)).code).toBe(1);
    const { to, err } = await on(2);
    expect([to, err]).toEqual([['bob'], expect.stringContaining(`may not have it: ${at('ann')}`)]);
    expect((await on(3)).err).toBe('No mail is due.\n');
  });
});

test('a dry run needs no server or options, and stores nothing', async () => {
  const before = await everything();
  const { out, err } = await office.succeed('mail', '--dry-run');
  expect(out).toBe(['ann', 'bob'].map((n) => `${at(n)}\tinvitation\t${PERIOD}\n`).join(''));
  expect(err).toContain(`http://${office.env().FIREBASE_DATABASE_EMULATOR_HOST}/\n`);
  expect(await everything()).toBe(before);
});

test('what is noted of a student is exported, renamed, erased and closed', async () => {
  await office.put('Question', endedPeriod(PERIOD).Question);
  await on(1);
  await office.succeed('export-student', at('ann'), '--out', 'ann.json');
  expect(office.read('ann.json')).toMatch(/mail:2026-11-01.*"kind": "invitation"/s);
  await office.succeed('rename', at('ann'), at('ivy'));
  expect((await on(2)).to).toEqual([]);
  await office.succeed('erase', at('ivy'));
  expect(await everything()).not.toMatch(/ann@|ivy/);
  clock.now = november(35);
  await office.succeed('archive', '--confirm', PERIOD);
  expect(await everything()).not.toContain('bob');
});

describe('word of results', () => {
  const publishOn = (day: number, ...argv: string[]) => {
    clock.now = november(day);
    return office.succeed('publish', ...argv);
  };
  const READERS = ['ann', 'bo', 'cy', 'hal'];
  beforeEach(async () => {
    settle({ officers: [at('quality')] });
    for (const [path, value] of Object.entries(endedPeriod(PERIOD))) await office.put(path, value);
  });

  test('goes once to each reader, through republishing, closing and a new address', async () => {
    expect((await on(15)).to).toEqual([]);
    await publishOn(15);
    const { to, messages } = await on(15);
    expect(to).toEqual(READERS);
    expect(messages[0].subject).toMatch(/AY2026\/2027, Semester 1: your results are ready/);
    expect(messages[0].text).toContain(`${SITE}/results`);
    await publishOn(16, '--take-back');
    await publishOn(16);
    await office.succeed('archive', '--confirm', PERIOD);
    await office.succeed('rename', at('bo'), at('bea'));
    expect(await on(17)).toMatchObject({ code: 0, to: [] });
    expect(JSON.stringify(await office.get('Reminded/readers')).match(/bo@|bea@/g)).toEqual([
      'bea@',
    ]);
  });

  test('stops at a take-back, and the rest hear of the next publication', async () => {
    await publishOn(15);
    await restart({ afterMessage: (count) => count === 1 && publishOn(15, '--take-back') });
    expect(await during(15, 16)).toEqual({ 15: 'ann' });
    await publishOn(17);
    expect((await on(17)).to).toEqual(READERS.slice(1));
  });

  test('goes again only to those who get a further module', async () => {
    const dates = { closed: '20/11/2026' };
    const faculty = { faculty: 'Arts', deanEmail: at('dean') };
    await office.put(`Offering/${PERIOD}/M1`, { modulecode: 'M1', dates, ...faculty });
    await office.put(`Offering/${PERIOD}/M2`, { modulecode: 'M2', ...faculty });
    await publishOn(15);
    expect((await on(15)).to).toEqual(['bo', 'cy', 'dean', 'hal']);
    await publishOn(25);
    const { to, messages } = await on(25);
    expect([to, messages[1].subject]).toEqual([
      ['ann', 'bo', 'dean'],
      expect.stringContaining('more results'),
    ]);
  });

  test('is not sent of what was published well before the first run, even if published again', async () => {
    await publishOn(15);
    expect((await on(25)).to).toEqual([]);
    await publishOn(26);
    expect((await on(26)).to).toEqual([]);
  });

  test('is not sent where the site has no page for results', async () => {
    await publishOn(15);
    const firebase = {
      apiKey: 'k',
      authDomain: 'a.example',
      databaseURL: 'https://demo-module-survey.example',
      projectId: 'p',
    };
    settle({ firebase });
    expect(await on(15)).toMatchObject({ to: [], err: expect.stringContaining('no officers') });
  });

  test('is not sent of a long-past survey', async () => {
    await publishOn(200, '--period', PERIOD);
    expect((await on(200)).to).toEqual([]);
  });

  test.each([
    ['AY2019/Semester2', []],
    ['AY2025/Semester3', ['bo']],
  ])('of results imported for %s, with no dates, goes to %j', async (period, readers) => {
    await office.put(`Questionnaire/${period}`, { Question: endedPeriod(PERIOD).Question });
    const rows = `M1,4,${at('bo')}\n`.repeat(5);
    const file = office.write('old.csv', `Module code,clear,Lecturer\n${rows}`);
    await office.succeed('import', 'results', file, '--period', period);
    await publishOn(15, '--period', period);
    expect((await on(15)).to).toEqual(readers);
  });

  test('is sent after the scheduler has stood still for ten days', async () => {
    await on(14);
    await publishOn(15);
    expect((await overview()).coming).toMatchObject([{ kind: 'results', due: 4 }]);
    expect((await on(25)).to).toEqual(READERS);
  });
});

describe("the office's page", () => {
  test('is told what will be sent, and then what was', async () => {
    const rows = (list, count) =>
      list.map((row) => `${row.day} ${row.kind ?? row.mailing} ${row[count]}`);
    const before = await overview(november(0));
    expect(before).toMatchObject({ run: null, sent: [] });
    const all = ['2026-11-01 invitation 2', '2026-11-23 reminder 2', '2026-11-29 reminder 2'];
    expect(rows(before.coming, 'due')).toEqual(all);
    for (const day of [1, 23, 29]) await on(day);
    clock.now = november(30);
    await run('remind');
    const after = await overview();
    expect([rows(after.sent, 'sent'), after.coming]).toEqual([[...all, '2026-11-30 first 2'], []]);
  });

  test('is told how the last run ended, and when the next is overdue', async () => {
    let running;
    await restart({ afterMessage: async () => (running = (await overview()).run) });
    await on(1);
    expect(running.outcome).toBe('unfinished');
    expect((await overview(november(2))).run).toMatchObject({
      outcome: 'finished',
      isOverdue: false,
    });
    await on(2, '--period', PERIOD);
    expect((await overview(november(3))).run.isOverdue).toBe(true);
    await restart({ onRcptTo: (_, __, done) => done(reply(550, '5.4.5 Limit reached')) });
    await on(23);
    expect((await overview()).run.outcome).toBe('overQuota');
    await server().close();
    await on(24);
    expect((await overview()).run.outcome).toBe('stopped');
  });
});
