import { setDates } from '../../src/office/core/setup/dates';
import { readDates } from '../../src/office/web/worker/tasks/dates';
import { intercepted, useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();
const extend = () => office.succeed('period', '--closed', '30/11/2026');
const stored = () => office.get(`surveyperiod/${PERIOD}`);

describe("a colleague's extension", () => {
  test('is not replaced from a form that showed the earlier day', async () => {
    const seen = await readDates(office.context());
    await extend();
    await expect(setDates(office.context(), { closed: '20/11/2026' }, seen)).rejects.toThrow(
      'A colleague has just set the dates to 01/11/2026 to 30/11/2026',
    );
    expect(await stored()).toMatchObject({ closed: '30/11/2026' });
  });

  test('stays when that form changes the first day', async () => {
    const seen = await readDates(office.context());
    await extend();
    await setDates(office.context(), { start: '02/11/2026' }, seen);
    expect(await stored()).toMatchObject({ start: '02/11/2026', closed: '30/11/2026' });
  });

  test('stays when it arrives between the check and the write', async () => {
    const overtaken = intercepted(office.context(), ['transact'], extend);
    await expect(setDates(overtaken, { start: '02/11/2026' })).rejects.toThrow('A colleague');
    expect(await stored()).toMatchObject({ start: '01/11/2026', closed: '30/11/2026' });
  });
});
