import { summariseStudent } from '../../src/office/core/privacy/erase';
import { readSummary, readVersions } from '../../src/domain/summary';
import { summaryPaths } from '../../src/domain/summaryPaths';
import { publish, takeBack } from '../../src/office/core/release/publication/publish';
import { findReply, withdrawReply } from '../../src/office/core/release/summaries/office';
import {
  readOverseen,
  readOwnSurveys,
  sendReply,
} from '../../src/office/core/release/summaries/reader';
import { describeReply } from '../../src/office/core/release/summaries/reply';
import { readLog } from '../../src/office/core/survey/log';
import { emailOf, keyOf } from '../support/endedPeriod';
import { countWrites, cutAtWrite, useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod({ summaries: true });
const reader = (name) => ({ database: office.as(emailOf(name)), actor: emailOf(name) });
const send = (name, code, text, replaces = '') =>
  sendReply(reader(name), { label: PERIOD, code, text, replaces });
const forPupils = (change) =>
  office.patch(Object.assign({}, ...Array.from({ length: 12 }, (_, n) => change(`pupil${n}`, n))));

/** By module, the replies that a student with no records can read. */
async function seenByStudent() {
  const read = (path) =>
    office
      .as(emailOf('newcomer'))
      .read(path)
      .catch(() => null);
  const seen = {};
  for (const at of readVersions(await read('ToStudents/Index'))) {
    for (const key of Object.keys((await read(summaryPaths.names(at))) ?? {})) {
      const { code, lecturers } = readSummary(await read(summaryPaths.module(at, key)));
      seen[key] = [];
      for (const [lecturer, name] of Object.entries(lecturers)) {
        const sent = await read(`${summaryPaths.reply(at.label, lecturer, code)}/sent`);
        if (sent) seen[key].push(`${name}: ${sent.text}`);
      }
    }
  }
  return seen;
}

const storedTrees = async () => Object.keys((await office.get('ToStudents')) ?? {});

async function publishWithReply() {
  await publish(office.context());
  await send('bo', 'M1', ' <b>More</b> labs 😀\n');
}
const WITH_REPLY = { M1: ['Dr bo: <b>More</b> labs 😀'], M2: [] };

test('students get each module that is not withheld, with no comment and no rating', async () => {
  const { out } = await office.succeed('publish');
  expect(out).toContain('Students can read a summary of 2 modules.');
  const [{ modules }] = Object.values(await office.get(`ToStudents/Summary/${PERIOD}`));
  expect(Object.keys(modules)).toEqual(['M1', 'M2']);
  expect(modules.M1).toEqual({
    ...{ code: 'M1', codes: ['M1'], name: 'Module M1', enrolled: 12, submitted: 11 },
    lecturers: { [keyOf('ann')]: 'Dr ann', [keyOf('bo')]: 'Dr bo' },
  });
  await expect(send('cy', 'M3', 'Withheld')).rejects.toThrow('no longer published to you');
  await expect(send('cy', 'M1', 'Not mine')).rejects.toThrow('no longer published to you');
});

test('without the setting, or for a formative survey, nothing is stored', async () => {
  const context = office.context();
  await publish({ ...context, settings: { ...context.settings, summaries: false } });
  expect(await storedTrees()).toEqual([]);
  await office.put(`SurveyInfo/${PERIOD}`, { title: 'Check-in', formative: true });
  await publish(office.context());
  expect(await storedTrees()).toEqual([]);
});

test('a reply outlasts publishing again and closing, and a take-back hides it', async () => {
  await publishWithReply();
  await publish(office.context());
  expect(await seenByStudent()).toEqual(WITH_REPLY);
  expect(Object.keys(await office.get(`ToStudents/Summary/${PERIOD}`))).toHaveLength(1);
  await takeBack(office.context());
  expect(await storedTrees()).toEqual(['Reply']);
  const stored = `ToStudents/Reply/${PERIOD}/${keyOf('bo')}/M1/sent`;
  await expect(office.as(emailOf('pupil1')).read(stored)).rejects.toThrow();
  expect((await office.succeed('replies')).out).toContain('Not shown to students');
  await office.succeed('archive', '--confirm', PERIOD);
  await publish(office.context());
  await send('cy', 'M2', 'After closing');
  expect(await seenByStudent()).toEqual({ ...WITH_REPLY, M2: ['Dr cy: After closing'] });
});

test('the office is told that erasing a student leaves the replies', async () => {
  await publishWithReply();
  const { remains } = await summariseStudent(office.context(), emailOf('pupil1'));
  expect(remains.join()).toContain("A lecturer's reply to the students stays");
});

test('wherever publishing is cut off, students see all of it or none', async () => {
  const writes = await countWrites(office.context(), publish);
  const sizes = new Set();
  for (let n = 0; n < writes; n++) {
    await office.reset();
    await publish(cutAtWrite(office.context(), n, 'reply')).catch(() => undefined);
    const live = await office.get(`Publication/${PERIOD}/live`);
    const seen = await seenByStudent();
    expect(seen).toEqual(live ? { M1: [], M2: [] } : {});
    sizes.add(Object.keys(seen).length);
    await takeBack(office.context());
    expect(await storedTrees()).toEqual([]);
  }
  expect([...sizes]).toEqual([0, 2]);
});

test('the reply of one who no longer teaches the module goes with the next publication', async () => {
  await publishWithReply();
  await forPupils((pupil) => ({ [`Survey/${PERIOD}/${pupil}/M1/taughtBy/${keyOf('bo')}`]: null }));
  await publish(office.context(), { allowChangedFigures: true });
  expect(await seenByStudent()).toEqual({ M1: [], M2: [] });
});

test('a module that falls under the threshold loses its summary, until its records are back', async () => {
  await publishWithReply();
  const records = await office.get(`Survey/${PERIOD}`);
  await forPupils((pupil, n) => (n > 3 ? { [`Survey/${PERIOD}/${pupil}/M1`]: null } : {}));
  await publish(office.context(), { allowChangedFigures: true });
  expect(await seenByStudent()).toEqual({ M2: [] });
  await office.put(`Survey/${PERIOD}`, records);
  await publish(office.context(), { allowChangedFigures: true });
  expect(await seenByStudent()).toEqual(WITH_REPLY);
});

test('a module that has not finished has no summary until it is published', async () => {
  await office.patch({ [`SurveyInfo/${PERIOD}/moduleDates`]: true });
  const dates = { closed: '30/11/2026', closesAt: Date.parse('2026-12-01T00:00+08:00') };
  await office.put(`Offering/${PERIOD}/M2`, { modulecode: 'M2', dates });
  await publishWithReply();
  expect(await seenByStudent()).toEqual({ M1: WITH_REPLY.M1 });
  await publish(office.context({ now: Date.parse('2026-12-10') }));
  expect(await seenByStudent()).toEqual(WITH_REPLY);
});

test('a cross-listed class and its replies are under each code, also after a rename', async () => {
  await office.put(`Offering/${PERIOD}/M3`, { modulecode: 'M3', sameAs: 'M1' });
  await publishWithReply();
  const both = { ...WITH_REPLY, M3: WITH_REPLY.M1 };
  expect(await seenByStudent()).toEqual(both);
  await office.succeed('rename', emailOf('bo'), emailOf('bob'));
  expect(await seenByStudent()).toEqual(both);
  expect(JSON.stringify(await office.get('ToStudents'))).not.toContain(keyOf('bo'));
  await send('bob', 'M2', 'New address');
  await office.succeed('replies', 'withdraw', 'm3', emailOf('bob'));
  expect(await seenByStudent()).toEqual({ M1: [], M2: ['Dr bo: New address'], M3: [] });
});

test('a withdrawal is logged, the lecturer and head are told, and a stale page undoes nothing', async () => {
  await publishWithReply();
  const old = await findReply(office.context(), 'M1', emailOf('bo'));
  await send('bo', 'M1', 'Ring\u001b[2J me', old.sent.text);
  await expect(withdrawReply(office.context(), old)).rejects.toThrow('has just been changed');
  const { out } = await office.succeed('replies');
  expect(out).toContain(`M1, ${emailOf('bo')}: Replied\n  Ring [2J me\n`);
  expect(out).toContain('has 1 of 4 replies');

  await office.succeed('replies', 'withdraw', 'M1', emailOf('bo'));
  expect(JSON.stringify(await office.get(''))).not.toContain('[2J');
  const log = (await readLog(office.context())).map(({ change }) => change);
  expect(log.toSorted()).toEqual(['Published the results', "Withdrew a lecturer's reply on M1"]);
  const [{ teaches }] = await readOwnSurveys(reader('bo'));
  expect(teaches[0]).toEqual({ module: 'M1', sent: null, withdrawnAt: expect.any(Number) });
  const [headed] = await readOwnSurveys(reader('ann'));
  const rows = await readOverseen(reader('ann'), headed, headed.oversees);
  expect(rows.map(describeReply)).toEqual(['No reply', 'Withdrawn']);

  await expect(send('bo', 'M1', 'Ring me!', 'Ring\u001b[2J me')).rejects.toThrow('or withdrawn');
  expect(await office.fail('replies', 'withdraw', 'M1', emailOf('bo'))).toContain('has no reply');
});

test('a reply has a limit, can be sent twice, and is removed by a blank', async () => {
  await publish(office.context());
  await expect(send('bo', 'M1', 'x'.repeat(1001))).rejects.toThrow('at most 1,000 characters');
  await send('bo', 'M1', 'x'.repeat(1000));
  await send('bo', 'M1', 'x'.repeat(1000));
  await send('bo', 'M1', ' ', 'x'.repeat(1000));
  expect(await office.get('ToStudents/Reply')).toBeNull();
});
