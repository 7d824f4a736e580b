import { record, startAnswering } from '../../../test/support/sagaHarness';
import { LABEL } from '../../../test/simulation/world/college';
import { SECOND } from '../../domain/time';
import { selectSaveStatus } from '../outbox/selectors';
import { commentTyped } from '../outbox/slice';
import { selectQuestions } from './selectors';

const fields = (state) => selectQuestions(state).map(({ fieldname }) => fieldname);

it.each([
  ['Question/1', 'questions/changed'],
  ['Section/0', 'sections/changed'],
  [`Questionnaire/${LABEL}/Question/1`, 'questions/changed'],
])('turns an edit of %s into one small action', async (path, type) => {
  const app = await startAnswering();
  if (path.includes(LABEL)) app.college.importOwnQuestions();
  await app.pass(SECOND);
  const before = app.tab.page.actions.length;
  app.admin.patch(path, { description: 'Corrected' });
  await app.pass(SECOND);
  const payload = { key: path.at(-1), item: { description: 'Corrected' } };
  expect(app.tab.page.actions.slice(before)).toMatchObject([{ type, payload }]);
});

it('asks only the first of two questions with one fieldname', async () => {
  const app = await startAnswering();
  app.admin.patch('Question/1', { fieldname: 'q1' });
  await app.reaches(fields, ['q1', 'q17']);
});

it('sends a queued comment whose question has moved to another key', async () => {
  const app = await startAnswering();
  const remarks = { section: 'G', description: 'Remarks', fieldname: 'remarks' };
  app.admin.put('Question/3', remarks);
  await app.reaches(fields, ['q1', 'q2', 'q17', 'remarks']);
  app.network.set('down');
  app.dispatch(commentTyped({ module: 'ART101', field: 'remarks', value: 'Kept' }));
  app.admin.patch('Question', { 0: remarks, 3: app.admin.get('Question/0') });
  app.network.set('fast');
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(`${record}/remarks`)).toBe('Kept');
});
