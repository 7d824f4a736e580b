import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, formatDay, MINUTE } from '../../src/domain/time';
import { audit } from './support/audit';
import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FINISHED,
  HALF_DONE,
  label,
  recordsOf,
  startWorld,
} from './support/world';

const day = (offset) => formatDay(Date.now() + offset * DAY, DEFAULT_SETTINGS);

it('finds no fault around signing in and out', async () => {
  const { open, context } = await (await startWorld()).device();
  await context.clock.install();
  const [tab, other] = [await open(), await open()];
  await tab.sees('Semester');
  await audit(tab, 'login');
  await other.signIn('visitor@elsewhere.example', { keep: true });
  await audit(other, 'access denied');
  await tab.sees('Welcome');
  await audit(tab, 'welcome');
  await tab.button('Sign out').click();
  await other.sees('Please click here to sign in');
  await audit(other, 'signed out');
  await tab.signIn(FINISHED);
  await tab.sees(THANKS);
  await audit(tab, 'thanks');
  await context.clock.fastForward(20.1 * MINUTE);
  await tab.sees('Are you still there?');
  await audit(tab, 'idle warning');
  await context.clock.fastForward(MINUTE);
  await tab.sees('You were signed out');
  await audit(tab, 'signed out for idleness');
});

it('finds no fault where there is nothing to answer', async () => {
  const world = await startWorld({ settings: { helpContact: 'help@college.example' } });
  const { signedIn, context } = await world.device();
  await context.clock.install();
  const tab = await signedIn('no.records@college.example');
  await tab.sees('No survey record');
  await audit(tab, 'no record');
  for (const [text, window] of [
    ['will be started', { start: day(2) }],
    ['already closed', { closed: day(-2) }],
    ['Loading...', null],
  ]) {
    await world.admin.put(paths.period(label), window);
    await tab.sees(text);
    await audit(tab, text);
  }
  await tab.sees('has not set the dates');
  await audit(tab, 'the loader with its reason');
});

it('finds no fault in the survey', async () => {
  const world = await startWorld();
  const records = recordsOf(HALF_DONE);
  await world.admin.patch(records, {
    'CSC1010/submitted': true,
    'ECO1001/modulename': 'Unbreakable'.repeat(8),
    'MAT1120/q1': 3,
  });
  const { signedIn, network } = await world.device();
  const tab = await signedIn(HALF_DONE);
  for (const item of [8, 9, 10, 11]) await tab.rate(item, 4);
  await tab.sees('All answers saved');
  await audit(tab, 'a module');
  await tab.button('Back').click();
  await audit(tab, 'a submitted module');
  await tab.goToSubmit();
  await audit(tab, 'the Submit step');
  network.drop();
  await tab.button('Submit').click();
  await audit(tab, 'a waiting submission');
});

it('finds no fault when things go wrong', async () => {
  const world = await startWorld();
  const { signedIn, network, context } = await world.device();
  await context.clock.install();
  await context.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
  const tab = await signedIn(HALF_DONE);
  await tab.sees('Keep this tab open');
  network.drop();
  await tab.comment.fill('Unbreakable'.repeat(20));
  await tab.submit();
  await audit(tab, 'offline with no storage');
  await tab.button('Sign out').click();
  await tab.button('Discard and sign out').waitFor();
  await audit(tab, 'unsent at sign-out');
  await tab.button('Stay signed in').click();

  await world.setRules({ rules: { '.read': true } });
  network.restore();
  await tab.sees('PERMISSION_DENIED');
  // A copy of the snackbar outlasts the audit.
  await tab.page.locator('.snackbar').evaluate((bar) => document.body.append(bar.cloneNode(true)));
  await audit(tab, 'refusals and the snackbar');
});

it('finds no fault in the help with signing in', async () => {
  const userAgent = 'Mozilla/5.0 (Linux; Android 14; wv) Instagram 340.0.0';
  const tab = await (await (await startWorld()).device({ userAgent })).open();
  await tab.sees('Semester');
  await tab.page.getByText('Trouble signing in?').click();
  await tab.sees('new enough');
  await audit(tab, 'inside an app, with the findings');
});

it('finds no fault in a marked gap, or the notice of an added module', async () => {
  const world = await startWorld();
  const tab = await (await world.device()).signedIn(HALF_DONE);
  await tab.goToSubmit();
  await tab.page.getByRole('link', { name: 'DES1302' }).click();
  await tab.rate(8, 4);
  await world.admin.put(`${recordsOf(HALF_DONE)}/ZOO1000`, { modulecode: 'ZOO1000' });
  await tab.sees('Another module has been added');
  await audit(tab, 'a marked gap and a notice');
});

it('shows the chosen option in forced colours, and nothing spins with reduced motion', async () => {
  const world = await startWorld();
  const device = await world.device({ forcedColors: 'active', reducedMotion: 'reduce' });
  const tab = await device.signedIn();
  const option = tab.statement(1).getByRole('radio', { name: 'Agree', exact: true });
  const unchosen = await option.screenshot();
  await tab.rate(1, 4);
  await tab.rate(2, 4);
  expect((await option.screenshot()).equals(unchosen)).toBe(false);
  await world.admin.delete(paths.questions);
  await tab.sees('Loading...');
  expect(await tab.page.evaluate(() => document.getAnimations().length)).toBe(0);
});
