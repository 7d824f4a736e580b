import { startApp } from '../../../test/support/appOverMsw';
import { paths } from '../../domain/paths';
import { SECOND } from '../../domain/time';
import { selectScreen } from '../screen';
import { selectLabel } from './slice';

it('takes the period from the server’s clock, and moves to the next at its first instant', async () => {
  const app = startApp();
  const semesterEnds = Date.parse('2041-01-01T00:00:00+08:00');
  app.admin.put(paths.period('AY2040/Semester1'), { closed: '31/12/2040' });
  app.admin.put(paths.period('AY2040/Semester2'), { start: '1/4/2041' });
  app.advanceClock(semesterEnds - 3 * SECOND - Date.now());
  await app.signIn(undefined, 'notStarted');

  const periods = app.actions.filter(({ type }) => type === 'period/periodBegan');
  expect(periods.at(-1).payload).toBeGreaterThanOrEqual(semesterEnds);
  expect(selectLabel(app.getState())).toBe('AY2040/Semester2');
  app.admin.delete(paths.period('AY2040/Semester2'));
  await app.reaches(selectScreen, 'loading');
});
