import './production';
import { REGRESSIONS } from './regressions';
import { run } from './run';

test.each(Object.entries(REGRESSIONS))('%s', async (_, history) => {
  const { violation } = await run(history);
  expect(violation?.message).toBeUndefined();
});
