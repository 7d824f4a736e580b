import { findStudent } from '../../src/office/core/fieldwork/findStudent';
import { reopen } from '../../src/office/core/fieldwork/reopen';
import { readLog } from '../../src/office/core/survey/log';
import { listPending } from '../../src/office/web/worker/tasks/follow';
import { emailOf } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();
const PUPIL = emailOf('pupil3');
const keepOpen = () => office.put(`surveyperiod/${PERIOD}/closed`, '20/11/2026');

describe('withdrawing more time', () => {
  test('lets the results be published, with what the student had submitted', async () => {
    const before = await office.outputs();
    await office.succeed('reopen', PUPIL, '--until', '20/10/2027');
    await office.put(`Survey/${PERIOD}/pupil3/M1/useful`, 1);
    expect(await office.fail('publish')).toContain('more time');

    expect((await office.succeed('reopen', PUPIL, '--withdraw')).out).toContain('no longer has');
    expect(await office.outputs()).toEqual(before);
    await office.succeed('publish');
  });

  test('is logged as what it is, and so is giving it', async () => {
    await office.succeed('reopen', PUPIL, '--until', '20/11/2026');
    await office.succeed('reopen', PUPIL, '--withdraw');
    expect((await office.succeed('reopen', PUPIL, '--withdraw')).out).toContain('does not have');
    expect((await readLog(office.context())).map(({ change }) => change).sort()).toEqual([
      'Gave one student more time, until 20/11/2026',
      "Withdrew one student's own closing day",
    ]);
  });
});

test('the more time of a student who has been removed is not listed, and holds nothing up', async () => {
  await office.succeed('reopen', PUPIL, '--until', '20/11/2026');
  expect((await office.succeed('status')).out).toContain(PUPIL);
  await office.put(`Survey/${PERIOD}/pupil3`, null);
  expect((await office.succeed('status')).out).not.toContain(PUPIL);
  await office.succeed('publish');
});

test.each([
  ['18/11/2026', 'the survey itself runs to 20/11/2026'],
  ['20/11/2026', 'the survey itself runs to 20/11/2026'],
  ['25/11/2027', 'Check its year'],
])('more time until %s is refused, and unlocks nothing', async (until, reason) => {
  await keepOpen();
  const before = await office.get('');
  expect(await office.fail('reopen', PUPIL, '--until', until)).toContain(reason);
  expect(await office.get('')).toEqual(before);
});

test.each([[[]], [['--until', '25/11/2026']]])('reopen %j says the same again', async (flags) => {
  await keepOpen();
  const { out } = await office.succeed('reopen', PUPIL, ...flags);
  expect(out).toContain('Reopened 2 modules');
  expect((await office.succeed('reopen', PUPIL, ...flags)).out).toBe(out);
});

test('more time after a plain reopening does not say that the answers count', async () => {
  await keepOpen();
  await office.succeed('reopen', PUPIL);
  const { out } = await office.succeed('reopen', PUPIL, '--until', '25/11/2026');
  expect(out).toContain('count again once they are submitted');
  expect(out).not.toContain('The submitted answers count');
});

test.each([
  [undefined, false],
  ['25/11/2026', true],
])('a student reopened until %s has one status in every list', async (until, submitted) => {
  await keepOpen();
  await reopen(office.context(), PUPIL, until);
  expect((await findStudent(office.context(), PUPIL)).modules).toMatchObject([
    { submitted },
    { submitted },
  ]);
  const { pending } = await listPending(office.context(), true);
  expect(pending.some(({ address }) => address === PUPIL)).toBe(!submitted);
  expect((await office.succeed('status', '--pending')).out.includes(PUPIL)).toBe(!submitted);
});

test('the lists of students tell an archived period from one in which nobody is pending', async () => {
  const lists = () =>
    Promise.all([listPending(office.context(), true), findStudent(office.context(), PUPIL)]);
  expect(await lists()).toMatchObject([{ isArchived: false }, { isArchived: false }]);
  await office.succeed('archive', '--confirm', PERIOD);
  expect(await lists()).toMatchObject([{ isArchived: true }, { isArchived: true }]);
});
