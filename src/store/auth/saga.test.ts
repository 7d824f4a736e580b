import { http, HttpResponse } from 'msw';
import { FRESH, records, startApp } from '../../../test/support/appOverMsw';
import { eventually } from '../../../test/support/eventually';
import { ratingChosen } from '../outbox/slice';
import { selectScreen } from '../screen';
import { signInClicked, signOutClicked } from './slice';

it('knows at once that nobody is signed in', () => {
  expect(startApp().getState().auth.status).toBe('signedOut');
});

it('logs a sign-in, and records it under the user id', async () => {
  const app = startApp();
  await app.signIn();
  const { uid } = app.getState().auth.user;
  expect(app.log.info).toHaveBeenCalledWith('Login successfully.');
  await eventually(() => expect(app.admin.get(`users/${uid}/email`)).toBe(FRESH));
});

it('only logs a sign-in that fails, and lets the next one through', async () => {
  const app = startApp();
  const before = app.getState();
  const disabled = HttpResponse.json({ error: { message: 'USER_DISABLED' } }, { status: 400 });
  app.server.use(http.post(/signInWithIdp/, () => disabled, { once: true }));
  app.dispatch(signInClicked());
  await eventually(() => expect(app.log.error.mock.calls[0][0].code).toBe('auth/user-disabled'));
  expect(app.getState()).toEqual(before);
  await app.signIn();
});

it('reads nothing for an address of another domain', async () => {
  const app = startApp();
  await app.signIn('visitor@elsewhere.example', 'denied');
  app.dispatch(signOutClicked());
  await app.reaches(selectScreen, 'signedOut');
  expect(app.actions.filter(({ type }) => /^(questions|modules|connection)/.test(type))).toEqual(
    [],
  );
});

it('forgets the student and closes their listeners on sign-out', async () => {
  const app = startApp();
  await app.signIn();
  app.dispatch(ratingChosen({ module: 'BUS1104', field: 'q1', value: 2 }));
  app.dispatch(signOutClicked());
  await app.reaches(selectScreen, 'signedOut');
  expect(app.admin.get(`${records}/BUS1104/q1`)).toBe(2);
  expect(JSON.stringify(app.getState())).not.toMatch(/fresh|BUS1104/i);

  app.actions.length = 0;
  app.admin.patch(`${records}/BUS1104`, { modulename: 'Changed after sign-out' });
  await app.signIn('no.records@college.example', 'noRecord');
  expect(JSON.stringify(app.actions)).not.toContain('Changed after sign-out');
});
