import { readPreview } from '../../src/office/web/worker/tasks/preview';
import { keyOf } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();

test('the preview offers the groups that have no lecturer of their own', async () => {
  await office.patch({
    [`Teaching/${PERIOD}/M1/lecturers`]: {
      [keyOf('ann')]: { name: 'Ann' },
      [keyOf('bo')]: { name: 'Bo', groups: ['T1'] },
    },
    [`Survey/${PERIOD}/pupil1/M1/studentGroups`]: ['t1'],
    [`Survey/${PERIOD}/pupil2/M1/studentGroups`]: ['T2'],
    [`Survey/${PERIOD}/pupil2/M2/studentGroups`]: ['T2'],
  });
  const { classes } = await readPreview(office.context());
  expect(classes.map((c) => [c.code, c.students, ...Object.values(c.taughtBy)])).toEqual([
    ['M1', 'group T1', 'Ann', 'Bo'],
    ['M1', 'group T2', 'Ann'],
    ['M1', 'any other student', 'Ann'],
    ['M2', ''],
    ['M3', ''],
  ]);
});
