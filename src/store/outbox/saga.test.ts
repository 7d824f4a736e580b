import { accountOf } from '../../../mocks/auth/accounts';
import { FRESH, label, records, startApp } from '../../../test/support/appOverMsw';
import { eventually } from '../../../test/support/eventually';
import { paths } from '../../domain/paths';
import { selectModule } from '../modules/selectors';
import { selectScreen } from '../screen';
import { selectRefused, selectSaveStatus, selectWaitingAnswerCount } from './selectors';
import { commentTyped, ratingChosen, submitClicked, typingEnded } from './slice';
import { Vault } from './vault';

const record = `${records}/BUS1104`;

async function startAnswering({ online }) {
  const app = startApp();
  await app.signIn();
  await app.reaches((state) => state.outbox.storage, 'working');
  await app.setOnline(online);
  return {
    ...app,
    rate: (field, value, module = 'BUS1104') =>
      app.dispatch(ratingChosen({ module, field, value })),
    sent: () =>
      app.actions
        .filter(({ type }) => type === 'outbox/sendingBegan')
        .map(({ payload }) => (payload.field ? `${payload.field}=${payload.value}` : 'submission')),
    stored: (count) =>
      eventually(async () => expect(await app.services.shelf.keys()).toHaveLength(count)),
  };
}

it('shows an answer at once, and says saved only after the server has it', async () => {
  const app = await startAnswering({ online: true });
  app.rate('q1', 4);
  expect(selectModule(app.getState(), 'BUS1104').answers).toEqual({ q1: 4 });
  expect(selectSaveStatus(app.getState())).toBe('saving');
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(record)).toMatchObject({ q1: 4, editedAt: { q1: expect.any(Number) } });
});

it('folds offline edits, replays them in order before the submission, then deletes them', async () => {
  const app = await startAnswering({ online: false });
  app.rate('q1', 1);
  app.rate('q2', 2);
  app.rate('q1', 3);
  app.rate('q1', 5);
  app.dispatch(submitClicked());
  expect(selectSaveStatus(app.getState())).toBe('offline');
  expect(selectWaitingAnswerCount(app.getState())).toBe(2);
  await app.stored(3);

  await app.setOnline(true);
  await app.reaches(selectScreen, 'thanks');
  expect(app.sent()).toEqual(['q2=2', 'q1=5', 'submission']);
  expect(app.admin.get(record)).toMatchObject({ q1: 5, q2: 2, submitted: true });
  await app.stored(0);
});

it('stores a comment as it is typed, and sends it once when the field is left', async () => {
  const app = await startAnswering({ online: true });
  for (const value of ['G', 'Go', 'Good']) {
    app.dispatch(commentTyped({ module: 'BUS1104', field: 'q17', value }));
  }
  await app.stored(1);
  app.dispatch(typingEnded());
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.sent()).toEqual(['q17=Good']);
});

it('does not take the SDK’s echo of a refused submission for thanks', async () => {
  const app = await startAnswering({ online: true });
  const screens = new Set();
  app.subscribe(() => screens.add(selectScreen(app.getState())));
  app.setRules({ rules: { '.read': true } });
  app.dispatch(submitClicked());
  const failure = (state) => state.outbox.submitFailure;
  await app.reaches(failure, { name: 'Error', message: 'PERMISSION_DENIED: Permission denied' });
  await app.reaches(failure, null);
  expect([...screens]).toEqual(['survey']);
});

it('reports an answer to a removed module, and lets those behind it through', async () => {
  const app = await startAnswering({ online: false });
  app.rate('q1', 1);
  app.rate('q1', 2, 'COM1201');
  app.dispatch(submitClicked());
  app.admin.delete(record);

  await app.setOnline(true);
  await app.reaches(selectScreen, 'thanks');
  expect(selectRefused(app.getState())).toMatchObject([{ module: 'BUS1104', refusal: 'removed' }]);
  expect(app.admin.get(record)).toBeNull();
  expect(app.admin.get(`${records}/COM1201`)).toMatchObject({ q1: 2, submitted: true });
});

it('replaces an answer whose stamp came from a clock that ran fast', async () => {
  const app = await startAnswering({ online: true });
  app.admin.patch(record, { q1: 1, 'editedAt/q1': Date.now() * 2 });
  await app.reaches((state) => selectModule(state, 'BUS1104').answers.q1, 1);
  app.rate('q1', 5);
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(`${record}/q1`)).toBe(5);
});

it('sends a queue from an earlier visit even if the disk fails at the first look', async () => {
  const app = startApp();
  const outboxKey = app.services.cipher.newKey();
  const { uid } = accountOf(FRESH);
  app.admin.put(paths.outboxKey(uid), outboxKey);
  const left = { kind: 'answer', id: 'a', at: 1, label, module: 'BUS1104', field: 'q1', value: 3 };
  await new Vault(app.services, { user: { uid }, outboxKey }).mirror([left]);
  jest.spyOn(app.services.shelf, 'keys').mockRejectedValueOnce(new Error('Connection lost'));
  await app.signIn();
  await eventually(() => expect(app.admin.get(`${record}/q1`)).toBe(3));
});

it('ignores a tap on a module whose submission is waiting', async () => {
  const app = await startAnswering({ online: false });
  app.dispatch(submitClicked());
  app.rate('q1', 1);
  expect(selectWaitingAnswerCount(app.getState())).toBe(0);
});
