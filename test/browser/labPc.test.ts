import { MINUTE } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { traces } from './support/traces';
import {
  about,
  concurrently as it,
  FRESH,
  HALF_DONE,
  recordsOf,
  startSignedIn,
  startWorld,
  withServiceWorker,
} from './support/world';

withServiceWorker();

const record = `${recordsOf(FRESH)}/BUS1104`;
const PERSONAL = /fresh.student|Fresh Student|BUS1104|Marketing|A private remark|authUser:local/;
const SEALED_ENTRY = /[\da-f]{28}\/entry\//;

async function answer(tab) {
  await tab.comment.fill('A private remark');
  await tab.rate(1, 2);
}

/** The sealed copy follows an answer by a few milliseconds. */
const sealed = (tab) =>
  eventually(async () => expect(await traces(tab.page)).toMatch(SEALED_ENTRY));

async function expectSentAtNextSignIn(tab, admin) {
  await tab.signIn(FRESH);
  await tab.sees('(1 of 16)');
  await tab.sees('All answers saved');
  expect(await admin.get(record)).toMatchObject({ q1: 2, q17: 'A private remark' });
}

about('a sign-in', () => {
  it('lasts for the tab only, unless the student asks to be kept signed in', async () => {
    const { open, signedIn } = await (await startWorld()).device();
    await signedIn();
    const second = await open();
    await second.sees('Semester');
    await eventually(() => expect(second.path()).toBe('/login'));
    await second.signIn(FRESH, { keep: true });
    await second.page.close();
    await (await open()).sees('Fresh Student');
  });
});

about('signing out', () => {
  it.each([false, true])('reaches every tab and leaves nothing (kept: %s)', async (keep) => {
    const { signedIn, open } = await (await startWorld()).device();
    const first = await signedIn(FRESH, { keep });
    const second = keep ? await open() : await signedIn();
    await answer(first);
    await second.sees('(1 of 16)');
    await first.readyForOffline();
    expect(await traces(first.page)).toMatch(PERSONAL);

    await first.button('Sign out').click();
    await first.sees('Important:');
    await second.sees('Please click here to sign in');
    for (const { page } of [first, second]) {
      const left = await traces(page);
      expect(left).not.toMatch(PERSONAL);
      expect(left).not.toMatch(/[\da-f]{28}\/(entry|snapshot)/);
    }
  });

  it('leaves nothing behind the Back button', async () => {
    const { tab, network } = await startSignedIn();
    await answer(tab);
    await tab.sees('All answers saved');
    await tab.page.goto(`${network.url}/survey?again`);
    await tab.button('Sign out').click();
    await tab.sees('Important:');
    await tab.page.goBack();
    await tab.sees('Important:');
    expect(await traces(tab.page)).not.toMatch(PERSONAL);
  });

  it('first sends what is waiting', async () => {
    const { tab, admin } = await startSignedIn();
    await tab.comment.fill('A private remark');
    await tab.button('Sign out').click();
    await tab.sees('Important:');
    expect(await admin.get(`${record}/q17`)).toBe('A private remark');
  });

  it('offline, lets the student stay, or discard so that nothing goes out later', async () => {
    const { tab, admin, network } = await startSignedIn();
    await tab.statement(1).waitFor();
    network.swallow();
    await answer(tab);
    await tab.button('Sign out').click();
    await tab.sees('The server does not have 2 answers yet.');
    await tab.button('Stay signed in').click();
    expect(await tab.rating(1)).toBe(2);

    await tab.button('Sign out').click();
    await tab.button('Discard and sign out').click();
    await tab.sees('Important:');
    expect(await traces(tab.page)).not.toMatch(PERSONAL);
    network.drop();
    network.restore();
    await tab.signIn(FRESH);
    await tab.rate(2, 5);
    await tab.sees('All answers saved');
    expect(await admin.get(`${record}/editedAt`)).toEqual({ q2: expect.any(Number) });
  });

  it('holds even if the SDK’s start-up check only ends afterwards', async () => {
    const { tab, network } = await startSignedIn();
    await tab.statement(1).waitFor();
    await tab.readyForOffline();
    network.swallow();
    const checking = tab.page.waitForRequest(/accounts:lookup/);
    await tab.page.reload();
    const check = await checking;
    await tab.button('Sign out').click();
    await tab.sees('Important:');
    network.drop();
    await eventually(() => expect(check.failure()).not.toBeNull());
    expect(await traces(tab.page)).not.toMatch(PERSONAL);
  });
});

about('a queue left behind', () => {
  it('is sealed from the next person, and sent at its owner’s next sign-in', async () => {
    const { tab, admin, network, open } = await startSignedIn();
    await tab.rate(1, 1);
    await tab.sees('All answers saved');
    network.drop();
    await answer(tab);
    await sealed(tab);
    await tab.page.close();

    network.restore();
    const next = await open();
    expect(await traces(next.page)).not.toMatch(PERSONAL);
    await next.signIn(HALF_DONE);
    await next.rate(8, 3);
    await next.button('Sign out').click();
    await next.sees('Important:');
    expect(await admin.get(`${record}/q1`)).toBe(1);
    expect(await admin.get(`${recordsOf(HALF_DONE)}/BUS1104/q17`)).toBeNull();
    await expectSentAtNextSignIn(next, admin);
  });

  it('survives a sign-in that expires', async () => {
    const { tab, admin, network, context } = await startSignedIn();
    await tab.readyForOffline();
    await tab.sees('All answers saved');
    network.drop();
    await answer(tab);
    await sealed(tab);
    const json = { error: { message: 'TOKEN_EXPIRED' } };
    await context.route(/accounts:lookup/, (route) => route.fulfill({ status: 400, json }));
    await tab.page.reload();
    await tab.sees('Please click here to sign in');
    expect(await traces(tab.page)).not.toMatch(PERSONAL);

    await context.unrouteAll();
    network.restore();
    await expectSentAtNextSignIn(tab, admin);
  });
});

about('an idle student', () => {
  async function startIdling(how) {
    const world = await startWorld();
    const device = await world.device();
    await device.context.clock.install();
    const tab = await device.signedIn(FRESH, how);
    await tab.rate(1, 1);
    await tab.sees('All answers saved');
    await tab.readyForOffline();
    return { ...world, ...device, tab, clock: device.context.clock };
  }

  it('is warned after 20 minutes, then signed out with their queue kept', async () => {
    const { tab, admin, network, clock } = await startIdling();
    network.drop();
    await answer(tab);
    await clock.fastForward(19 * MINUTE);
    expect(await tab.page.getByRole('dialog').count()).toBe(0);
    await clock.fastForward(1.2 * MINUTE);
    await tab.button('Stay signed in').click();
    await clock.fastForward(20.2 * MINUTE);
    await tab.sees('Are you still there?');
    await clock.fastForward(MINUTE);
    await tab.sees('You were signed out because the survey was left idle.');
    expect(await traces(tab.page)).not.toMatch(PERSONAL);
    network.restore();
    await expectSentAtNextSignIn(tab, admin);
  });

  it('is not shown to whoever reopens the tab later', async () => {
    const { tab, network, clock } = await startIdling();
    await tab.page.goto(`${network.url}/module-survey.svg`);
    await clock.fastForward(21 * MINUTE);
    await tab.page.addInitScript(() => {
      const record = () => (window.shown += document.body?.textContent);
      new MutationObserver(record).observe(document, { childList: true, subtree: true });
    });
    await tab.page.goto(network.url);
    await tab.sees('You were signed out');
    expect(await tab.page.evaluate(() => window.shown)).not.toMatch(PERSONAL);
    expect(await traces(tab.page)).not.toMatch(PERSONAL);
  });

  it('stays signed in on their own device', async () => {
    const { tab, clock } = await startIdling({ keep: true });
    await clock.fastForward(45 * MINUTE);
    await tab.page.reload();
    expect(await tab.rating(1)).toBe(1);
  });
});
