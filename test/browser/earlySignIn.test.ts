/** Signing in from the static screen, while the app is still downloading. */
import { eventually } from '../support/eventually';
import { concurrently as it, FRESH, startWorld } from './support/world';

/** A tab whose app does not arrive until `deliverApp` is called. */
async function openWithoutApp({ fakeClock = false } = {}) {
  const device = await (await startWorld()).device();
  let deliverApp;
  const delivered = new Promise((resolve) => (deliverApp = resolve));
  if (fakeClock) await device.context.clock.install();
  const tab = await device.open('/module-survey.svg');
  await tab.page.route(/assets\/app\./, (route) => delivered.then(() => route.continue()));
  await tab.page.goto(device.network.url, { waitUntil: 'commit' });

  async function openPopup() {
    const opened = tab.page.waitForEvent('popup');
    await tab.button('Sign in to start survey').last().click();
    const popup = await opened;
    await popup.getByLabel('Email').waitFor();
    return popup;
  }
  const credentials = () =>
    tab.page.evaluate(() =>
      [sessionStorage, localStorage]
        .flatMap(Object.keys)
        .filter((key) => key.startsWith('firebase:authUser')),
    );
  async function signInFirst() {
    await chooseAccount(await openPopup());
    await tab.page.getByText('Important:').waitFor({ state: 'hidden' });
    expect(await credentials()).toHaveLength(1);
  }
  return { ...device, tab, deliverApp, openPopup, signInFirst, credentials };
}

const chooseAccount = (popup) => popup.getByRole('button', { name: 'Fresh Student' }).click();

it('shows the survey, with no second popup, to a student who finished first', async () => {
  const { tab, context, signInFirst, deliverApp } = await openWithoutApp();
  await signInFirst();
  let popups = 0;
  context.on('page', () => (popups += 1));
  deliverApp();
  await tab.rate(1, 4);
  await tab.sees('All answers saved');
  expect(popups).toBe(0);
  expect(tab.logs).toContain('Login successfully.');
  await tab.page.reload();
  expect(await tab.rating(1)).toBe(4);
});

it('carries on in the same popup, and keeps the sign-in if the box is ticked', async () => {
  const { tab, open, openPopup, deliverApp } = await openWithoutApp();
  await (await openPopup()).close();
  const popup = await openPopup();
  await tab.page.getByLabel('Keep me signed in on this device').check();
  await popup.getByLabel('Email').fill(FRESH);
  deliverApp();
  await tab.sees(/Semester \d/);
  await popup.getByRole('button', { name: 'Sign in', exact: true }).click();
  await tab.statement(1).waitFor();
  await (await open()).statement(1).waitFor();
});

it('leaves no credentials if the page is reloaded before the app arrives', async () => {
  const { tab, signInFirst, credentials } = await openWithoutApp();
  await signInFirst();
  await tab.page.reload({ waitUntil: 'commit' });
  await tab.sees('Important:');
  expect(await credentials()).toEqual([]);
});

it('signs the student out if the app takes over a minute', async () => {
  const { tab, context, signInFirst, credentials, deliverApp } = await openWithoutApp({
    fakeClock: true,
  });
  await signInFirst();
  await context.clock.fastForward(61_000);
  await tab.sees('Important:');
  expect(await credentials()).toEqual([]);
  deliverApp();
  await tab.sees(/Semester \d/);
  await eventually(() => expect(tab.path()).toBe('/login'));
  expect(context.pages()).toHaveLength(1);
});

it('erases its credentials if another tab has signed in meanwhile', async () => {
  const { tab, signedIn, signInFirst, credentials, deliverApp } = await openWithoutApp();
  await signInFirst();
  const [own] = await credentials();
  await signedIn(FRESH, { keep: true });
  deliverApp();
  await tab.statement(1).waitFor();
  await eventually(async () => expect(await credentials()).not.toContain(own));
});
