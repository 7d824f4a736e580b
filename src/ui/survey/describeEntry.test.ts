import { startAnswering } from '../../../test/support/sagaHarness';
import { SECOND } from '../../domain/time';
import { selectRefused } from '../../store/outbox/selectors';
import { describePutBack } from './describeEntry';

it('names the question that a comment would go under, once its own has gone', async () => {
  const app = await startAnswering();
  app.network.set('down');
  app.type('The labs');
  app.admin.put('Questionnaire/AY2026/Semester1', {
    Question: [{ section: 'G', description: 'What was worst?', fieldname: 'q17', type: 'text' }],
    QuestionKey: { q17: '0' },
    Section: [{ id: 'G' }],
  });
  app.network.set('fast');
  await app.pass(30 * SECOND);
  expect(app.select(selectRefused).map((entry) => describePutBack(app.state(), entry))).toEqual([
    'If you put it back, it goes under “What was worst?”.',
  ]);
});
