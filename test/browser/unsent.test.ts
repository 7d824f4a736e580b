/** Unsent work, when a session ends or the student moves between tabs. */
import { MINUTE } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { audit } from './support/audit';
import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FRESH,
  recordsOf,
  startSignedIn,
  startWorld,
  withServiceWorker,
} from './support/world';

withServiceWorker();

const record = `${recordsOf(FRESH)}/BUS1104`;

it('keeps the sign-out dialog’s buttons in place when Discard becomes available', async () => {
  const { tab, network } = await startSignedIn();
  await tab.statement(1).waitFor();
  network.drop();
  await tab.rate(1, 2);
  await tab.button('Sign out').click();
  const [stay, discard] = [tab.button('Stay signed in'), tab.button('Discard and sign out')];
  const places = async () => [await stay.boundingBox(), await discard.boundingBox()];
  const before = await places();
  expect(await discard.isDisabled()).toBe(true);
  await eventually(async () => expect(await discard.isEnabled()).toBe(true));
  expect(await places()).toEqual(before);
});

it('does not promise at sign-out to keep trying what was refused', async () => {
  const { tab, admin, network } = await startSignedIn();
  await tab.statement(1).waitFor();
  network.drop();
  await tab.rate(1, 2);
  await admin.delete(record);
  await tab.button('Sign out').click();
  network.restore();
  await tab.sees('The server did not accept 1 answer.');
  expect(await tab.page.getByRole('dialog').innerText()).not.toContain('keep trying');
});

it('says before and after an idle sign-out that a submission is unsent, naming nobody', async () => {
  const { context, signedIn, network } = await (await startWorld()).device();
  await context.clock.install();
  const tab = await signedIn();
  await tab.goToSubmit();
  await tab.readyForOffline();
  network.drop();
  await tab.button('Submit').click();
  await context.clock.fastForward(20.2 * MINUTE);
  await tab.page.reload();
  await tab.sees('The server does not have your submission yet. What is unsent will then wait');
  await context.clock.fastForward(MINUTE);
  await tab.sees('sign in again in this browser, with a connection: they will be sent');
  expect(await tab.text()).not.toMatch(/Fresh|BUS1104/);
  await audit(tab, 'signed out with work unsent');
  network.restore();
  await tab.signIn(FRESH);
  await tab.sees(THANKS);
});

it('shows, offline and after Back, the comment that another tab saved', async () => {
  const { signedIn, open, network } = await (await startWorld()).device();
  const first = await signedIn(FRESH, { keep: true });
  await first.statement(1).waitFor();
  await first.readyForOffline();
  await first.page.goto(`${network.url}/module-survey.svg`);
  const second = await open();
  await second.comment.fill('Saved in the second tab');
  await second.sees('All answers saved');
  network.drop();
  await first.page.goBack();
  expect(await first.comment.inputValue()).toBe('Saved in the second tab');
});

it('does not keep a sign-in whose tick was removed while the popup was open', async () => {
  const { open } = await (await startWorld()).device();
  const tab = await open();
  const keep = tab.page.getByLabel('Keep me signed in on this device');
  await keep.check();
  const opened = tab.page.waitForEvent('popup');
  await tab.button('Sign in to start survey').last().click();
  const popup = await opened;
  await keep.uncheck();
  await popup.getByRole('button', { name: 'Fresh Student' }).click();
  await tab.statement(1).waitFor();
  await tab.page.close();
  const next = await open();
  await next.sees('Semester');
  await eventually(() => expect(next.path()).toBe('/login'));
  expect(await next.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/fresh/i);
});

it('sends an answer whose tab closed at once, though IndexedDB is unavailable', async () => {
  const { admin, device } = await startWorld();
  const { context, signedIn, network } = await device();
  await context.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
  const tab = await signedIn();
  await tab.statement(1).waitFor();
  network.drop();
  await tab.rate(1, 2);
  await tab.page.close();
  network.restore();
  await signedIn();
  await eventually(async () => expect(await admin.get(`${record}/q1`)).toBe(2));
});
