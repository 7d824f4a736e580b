import { closePeriod } from '../../src/office/core/release/archive/close';
import { publish, takeBack } from '../../src/office/core/release/publication/publish';
import { readPublished } from '../../src/office/core/release/publication/reading';
import { readPublication } from '../../src/office/core/release/publication/status';
import { emailOf, endedPeriod, keyOf, PHONE_COMMENT } from '../support/endedPeriod';
import { atWrite, countWrites, cutAtWrite, intercepted, useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();
const READERS = ['ann', 'bo', 'cy', 'hal'];
const EARLIER = 'AY2025/Semester2';
const EARLIER_DATES = { start: '01/04/2026', closed: '10/04/2026' };

const seenBy = (name) => readPublished(office.as(emailOf(name)), emailOf(name));
const periodsSeen = async () => (await Promise.all(READERS.map(seenBy))).map((p) => p.length);
const state = () => readPublication(office.context());
const changeAnAnswer = (label = PERIOD) => office.put(`Survey/${label}/pupil1/M1/dull`, 5);

async function expectOnlyLiveStored() {
  const { live } = await office.get(`Publication/${PERIOD}`);
  const versions = live ? [live] : [];
  expect(Object.keys((await office.get(`Published/${PERIOD}`)) ?? {})).toEqual(versions);
  for (const name of READERS) {
    const index = await office.get(`PublishedTo/${keyOf(name)}/${PERIOD}`);
    expect(Object.keys(index ?? {})).toEqual(versions);
  }
}

test('each reader gets the very reports that the command writes for them, and no others', async () => {
  await office.decideOn(PHONE_COMMENT, { decision: 'redact', text: '请 😀 <b>' });
  const { out, err } = await office.succeed('publish');
  expect([out, err]).toEqual([expect.stringContaining('to 3 lecturers and 2 heads'), '']);
  const files = await office.outputs();
  const own = (name) => ({
    kind: 'lecturer',
    name: `Dr ${name}`,
    html: files[`lecturer-${emailOf(name)}.html`],
  });
  const headed = (name) => ({ kind: 'department', name, html: files[`department-${name}.html`] });
  const only = (...reports) => [{ label: PERIOD, reports }];
  expect(await seenBy('ann')).toEqual(only(own('ann'), headed('Computing')));
  expect(await seenBy('bo')).toEqual(only(own('bo')));
  expect(await seenBy('hal')).toEqual(only(headed('Design'), headed('Music')));
  expect(await seenBy('pupil1')).toEqual([]);
});

test('a reader has the newest period first, and a network failure is not taken for none', async () => {
  await office.patch(endedPeriod(EARLIER, EARLIER_DATES));
  for (const label of [EARLIER, PERIOD]) await publish(office.context({ label }));
  expect((await seenBy('bo')).map(({ label }) => label)).toEqual([PERIOD, EARLIER]);
  const { database } = intercepted(
    office.context({ database: office.as(emailOf('bo')) }),
    ['read'],
    (path) => path.startsWith('Published/') && Promise.reject(new Error('offline')),
  );
  await expect(readPublished(database, emailOf('bo'))).rejects.toThrow('offline');
});

test.each([
  ['surveyperiod', '20/11/2026', /has not closed. They will be from 00:00 on 22 November 2026/],
  ['surveyperiod', '14/11/2026', /offline can still arrive. They will be from 00:00 on 16 Nov/],
  [`Extension/${keyOf('pupil1')}`, '18/11/2026', /more time. They will be from 00:00 on 20 Nov/],
  ['surveyperiod', null, /has no closing date/],
])('it waits for final results: %s closing on %s', async (root, closed, reason) => {
  await office.put(`${root}/${PERIOD}/closed`, closed);
  expect(await office.fail('publish')).toMatch(reason);
  expect(await office.get('Publication')).toBeNull();
});

test('it warns of what nobody has screened or will read, and asks at a terminal', async () => {
  await office.put(`Teaching/${PERIOD}/M2/headEmail`, null);
  await office.put(`Survey/${PERIOD}/pupil1/M4`, { modulecode: 'M4' });
  const { code, err } = await office.typing('n', 'publish');
  expect(err).toMatch(/1 comment with an address.*no head.*"Design".*no lecturer.*M4/s);
  expect([code, await office.get('Publication')]).toEqual([1, null]);
});

test('taking back leaves readers nothing, and other figures then need the option', async () => {
  await office.succeed('publish');
  expect((await office.succeed('publish', '--take-back')).out).toContain('Took back');
  expect(await periodsSeen()).toEqual([0, 0, 0, 0]);
  expect(await state()).toMatchObject({ status: 'takenBack' });
  await expectOnlyLiveStored();

  await changeAnAnswer();
  expect(await office.fail('publish')).toContain('add --allow-changed-figures');
  await expect(publish(office.context())).rejects.toThrow('differ from those that were published');
  expect(await periodsSeen()).toEqual([0, 0, 0, 0]);
  await office.succeed('publish', '--allow-changed-figures');
  expect(await periodsSeen()).toEqual([1, 1, 1, 1]);
});

describe.each([
  ['while the records are there', () => undefined],
  ['once the period is closed', () => closePeriod(office.context(), PERIOD)],
])('%s', (_, meanwhile) => {
  test.each([
    ['rewrote a comment', 'M1/note', 'Second thoughts'],
    ['deleted a comment', 'M1/note', null],
    ['rewrote a comment on a lecturer', `M1/aboutLecturer/${keyOf('ann')}/advice`, 'Slow down'],
  ])('publishing again needs the option if a student only %s', async (_, field, text) => {
    await publish(office.context());
    await office.put(`Survey/${PERIOD}/pupil1/${field}`, text);
    await meanwhile();
    expect(await office.fail('publish')).toContain('add --allow-changed-figures');
    expect((await office.succeed('report', '--out', 'again.html')).err).toContain('differ from');
  });

  test('it needs none if only the office has hidden a comment', async () => {
    await publish(office.context());
    await office.decideOn(PHONE_COMMENT, { decision: 'withhold' });
    await meanwhile();
    expect(await publish(office.context())).toMatchObject({ answersChanged: false });
  });
});

test('a later change of head is noticed, and publishing it takes the report from the old one', async () => {
  await publish(office.context());
  expect(await state()).toMatchObject({ teachingChanged: false });
  for (const code of ['M2', 'M3'])
    await office.put(`Teaching/${PERIOD}/${code}/headEmail`, emailOf('cy'));
  expect(await state()).toMatchObject({ teachingChanged: true });
  await publish(office.context());
  expect([await seenBy('hal'), (await state()).teachingChanged]).toEqual([[], false]);
});

test("a later period's comparison has the figures as they were published", async () => {
  await office.patch(endedPeriod(EARLIER, EARLIER_DATES));
  await publish(office.context({ label: EARLIER }));
  const outputs = await office.outputs();
  expect(outputs['college.html']).toContain('over time');
  await changeAnAnswer(EARLIER);
  expect(await office.outputs()).toEqual(outputs);
});

test('it has none that were taken back, until they are published again', async () => {
  await office.patch(endedPeriod(EARLIER, EARLIER_DATES));
  const earlier = office.context({ label: EARLIER });
  await publish(earlier);
  await takeBack(earlier);
  expect((await office.succeed('publish')).err).toContain('its results were taken back');
  expect(JSON.stringify(await seenBy('bo'))).not.toContain('over time');
  await publish(earlier);
  await publish(office.context());
  expect((await seenBy('bo'))[0].reports[0].html).toContain('over time');
});

test('a later redaction is noticed, and publishing it needs no option', async () => {
  await publish(office.context());
  await office.decideOn('Note 1 on M1', { decision: 'keep' });
  expect(await state()).toMatchObject({ status: 'published', readers: 4, decisionsChanged: false });
  await office.decideOn(PHONE_COMMENT, { decision: 'withhold' });
  expect(await state()).toMatchObject({ decisionsChanged: true });
  await publish(office.context());
  expect(await state()).toMatchObject({ decisionsChanged: false });
  expect(JSON.stringify(await seenBy('ann'))).not.toContain('900123');
  await expectOnlyLiveStored();
});

test.each(['request', 'reply'])(
  'if a %s is lost at any write, readers have all or nothing, and a second run finishes',
  async (lost) => {
    const writes = await countWrites(office.context(), publish);
    for (let n = 0; n < writes; n++) {
      await office.reset();
      await expect(publish(cutAtWrite(office.context(), n, lost))).rejects.toThrow('offline');
      const seen = Number((await state()).status === 'published');
      expect(await periodsSeen()).toEqual([seen, seen, seen, seen]);
      await publish(office.context());
      expect(await periodsSeen()).toEqual([1, 1, 1, 1]);
      await expectOnlyLiveStored();
    }
  },
);

// The writes are: the log, the claim, the reports, going live.
describe.each([2, 3])('a second officer, ahead of write %i', (n) => {
  test.each([
    ['publishes', publish, 1],
    ['takes back', takeBack, 0],
  ])('%s', async (_, act, seen) => {
    await publish(office.context());
    const first = publish(atWrite(office.context(), n, () => act(office.context())));
    await expect(first).rejects.toThrow('Someone else published or took back');
    expect(await periodsSeen()).toEqual([seen, seen, seen, seen]);
    await expectOnlyLiveStored();
  });
});

test('other figures that go live just before the claim still need the option', async () => {
  const first = atWrite(office.context(), 1, async () => {
    await changeAnAnswer();
    await publish(office.context());
  });
  await expect(publish(first)).rejects.toThrow('differ from those that were published');
});
