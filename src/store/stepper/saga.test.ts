import { record, records, startAnswering } from '../../../test/support/sagaHarness';
import { SECOND } from '../../domain/time';
import { selectStep, selectStepNotice } from './selectors';
import { stepEntered, SUBMIT_STEP } from './slice';

it('stays on the Submit step through a reload, unless a module was added meanwhile', async () => {
  const app = await startAnswering();
  app.dispatch(stepEntered(SUBMIT_STEP));
  app.reload();
  await app.pass(5 * SECOND);
  expect(app.select(selectStep)).toBe(SUBMIT_STEP);
  app.close();
  app.admin.put(`${records}/NEW1`, { modulecode: 'NEW1' });
  app.restore();
  await app.reaches(selectStep, 'NEW1');
});

it('says that a module has been removed only while it is missing', async () => {
  const app = await startAnswering();
  const removed = app.admin.get(record);
  app.admin.put(record, null);
  await app.reaches(selectStepNotice, 'removed');
  app.admin.put(`${records}/NEW1`, { modulecode: 'NEW1' });
  await app.pass(SECOND);
  expect(app.select(selectStepNotice)).toBe('removed');
  app.admin.put(record, removed);
  await app.reaches(selectStepNotice, 'restored');
  app.admin.put(record, null);
  await app.reaches(selectStepNotice, 'removed');
});
