/** A college that lists Microsoft beside Google, as it does while it moves. */
import { DEMO_LECTURER as LECTURER } from '../../src/office/demo/staff';
import { MICROSOFT_ONLY } from '../support/auth';
import { eventually } from '../support/eventually';
import { audit } from './support/audit';
import { OFFICER, officePage, startOffice } from './support/officePage';
import { traces } from './support/traces';
import {
  concurrently as it,
  FRESH,
  HALF_DONE,
  recordsOf,
  withServiceWorker,
} from './support/world';

withServiceWorker();

const signIn = [...MICROSOFT_ONLY, { provider: 'google' }];
const start = () => startOffice({ settings: { signIn } });

/** Gives what the provider was asked. */
async function signInWith(tab, provider, email) {
  const [popup] = await Promise.all([
    tab.page.waitForEvent('popup'),
    tab.button(`Sign in with ${provider}`).press('Enter'),
  ]);
  await popup.getByText(`stands in for ${provider}`).waitFor();
  const asked = JSON.parse(new URL(popup.url()).searchParams.get('customParameters'));
  await popup.getByLabel('Email').fill(email);
  const closed = popup.waitForEvent('close');
  await popup.getByRole('button', { name: 'Sign in', exact: true }).click();
  await closed;
  return asked;
}

it('an answer left under Google is sent under Microsoft, after a new account is verified', async () => {
  const { device, auth, admin } = await start();
  const { open, network, context } = await device({ serviceWorkers: 'block' });
  // From the static screen: the app comes only after the popup has closed.
  let deliverApp;
  const delivered = new Promise((resolve) => (deliverApp = resolve));
  await context.route(/assets\/app\./, (route) => delivered.then(() => route.continue()));
  const before = await open('/', 'commit');
  await signInWith(before, 'Google', FRESH);
  deliverApp();
  await before.statement(1).waitFor();
  network.drop();
  await before.rate(1, 4);
  await before.page.close();
  network.restore();
  await auth.deleteAccounts(Object.keys(await admin.get('OutboxKey')));

  const tab = await open();
  const asked = await signInWith(tab, 'Microsoft', FRESH);
  expect(asked).toEqual({ prompt: 'select_account', tenant: 'college.example' });
  await tab.button('Send the link').press('Enter');
  await tab.sees('The link is on its way');
  await audit(tab, 'verifying');
  await tab.button('I have opened the link').press('Enter');
  await tab.sees('not verified yet');
  await tab.button('Send it again').press('Enter');
  await tab.sees('Too many links');
  await tab.page.route(/sendOobCode/, (route) =>
    route.fulfill({
      status: 400,
      json: { error: { message: 'QUOTA_EXCEEDED : Exceeded quota.' } },
    }),
  );
  await tab.button('Send it again').press('Enter');
  await tab.sees('No more links can be sent today');

  const rating = () => admin.get(`${recordsOf(FRESH)}/BUS1104/q1`);
  expect(await rating()).not.toBe(4);
  await auth.openMail(FRESH);
  await tab.page.reload();
  await eventually(async () => expect(await rating()).toBe(4), 20_000);
  expect(Object.keys(await admin.get('OutboxKey'))).toHaveLength(2);

  await tab.sees('All answers saved');
  await tab.button('Sign out').click();
  const link = tab.page.getByRole('link', { name: 'Sign out Microsoft account' });
  expect(await link.getAttribute('href')).toContain('login.microsoftonline.com/college.example/');
  expect(await traces(tab.page)).not.toMatch(/fresh.student|\/entry\/[\w-]{20}/i);
});

it('a student links Microsoft to their Google account, and to nobody else’s', async () => {
  const { device, auth, admin } = await start();
  const { localId } = await auth.signIn('google.com', FRESH);
  const tab = await (await device()).open();
  await signInWith(tab, 'Microsoft', FRESH);
  await tab.sees('signed in another way before');
  await signInWith(tab, 'Google', HALF_DONE);
  await tab.sees('signed in another way before');
  expect(await traces(tab.page)).not.toContain(HALF_DONE);
  expect((await auth.signIn('microsoft.com', FRESH)).needConfirmation).toBe(true);

  await signInWith(tab, 'Google', FRESH);
  await tab.statement(1).waitFor();
  expect(Object.keys(await admin.get('OutboxKey'))).toEqual([localId]);
  expect(await auth.signIn('microsoft.com', FRESH)).toMatchObject({ localId, emailVerified: true });
});

it('a lecturer verifies their address for the reports published to it, and an officer links', async () => {
  const { device, auth } = await start();
  const tab = officePage(await (await device()).open('/results'));
  await signInWith(tab, 'Microsoft', LECTURER);
  await tab.button('Send the link').click();
  await tab.see('The link is on its way');
  await auth.openMail(LECTURER);
  await tab.button('I have opened the link').click();
  await tab.page.getByRole('article').first().waitFor();

  await tab.button('Sign out').click();
  await tab.button('Sign in with Microsoft').waitFor();
  await tab.page.goto(new URL('/office', tab.page.url()).href);
  await auth.signIn('google.com', OFFICER);
  await signInWith(tab, 'Microsoft', OFFICER);
  await tab.see('signed in another way before');
  await signInWith(tab, 'Google', OFFICER);
  await tab.link('Students').waitFor();
});
