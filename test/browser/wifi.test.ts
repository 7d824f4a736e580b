import { setTimeout as sleep } from 'node:timers/promises';
import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, formatDay, HOUR } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { THANKS } from './support/surveyPage';
import {
  about,
  concurrently as it,
  FRESH,
  label,
  recordsOf,
  startSignedIn,
  startWorld,
  withServiceWorker,
} from './support/world';

withServiceWorker();

const record = `${recordsOf(FRESH)}/BUS1104`;

/** A student with one answer saved, whose page could now reload offline. */
async function underWay() {
  const world = await startSignedIn();
  await world.tab.rate(1, 5);
  await world.tab.sees('All answers saved');
  await world.tab.readyForOffline();
  return world;
}

about('a reload', () => {
  it.each(['drop', 'swallow', 'portal'])(
    'brings the survey back while the network does "%s", to be finished there',
    async (failure) => {
      const { tab, admin, network } = await underWay();
      network[failure]();
      await tab.rate(2, 4);
      await tab.page.reload();
      expect([await tab.rating(1), await tab.rating(2)]).toEqual([5, 4]);
      await tab.rate(3, 3);
      await tab.submit();
      await tab.page.reload();
      await tab.sees('Your submission is waiting');
      await tab.sees('Offline: 2 answers and your submission waiting');

      network.restore();
      await tab.sees(THANKS);
      expect(await admin.get(record)).toMatchObject({ q1: 5, q2: 4, q3: 3, submitted: true });
    },
  );

  it('keeps and sends a comment whose field was never left', async () => {
    const { tab, admin } = await underWay();
    await tab.comment.pressSequentially('Half a thou');
    await tab.page.reload();
    expect(await tab.comment.inputValue()).toBe('Half a thou');
    await tab.sees('All answers saved');
    expect(await admin.get(`${record}/q17`)).toBe('Half a thou');
  });

  it('works offline even if a captive portal answered the first try to cache the app', async () => {
    const { context, signedIn, network } = await (await startWorld()).device();
    const portal = { contentType: 'text/html', body: 'Accept the terms' };
    let intercepted = false;
    await context.route(/index\.html/, (route) => ((intercepted = true), route.fulfill(portal)), {
      times: 1,
    });
    const tab = await signedIn();
    await tab.rate(1, 5);
    await tab.readyForOffline();
    network.drop();
    await tab.page.reload();
    expect([intercepted, await tab.rating(1)]).toEqual([true, 5]);
  });

  it('does not run a captive portal’s page in place of a file that loads late', async () => {
    const { tab, network } = await underWay();
    network.portal();
    await tab.page.reload();
    const outcome = await tab.page.evaluate(() =>
      fetch('/assets/late.js').then(
        () => 'answered',
        () => 'failed',
      ),
    );
    expect(outcome).toBe('failed');
  });

  it('warns first, but only while something is unsent', async () => {
    const { tab, network } = await underWay();
    const dialogs = [];
    tab.page.on('dialog', (dialog) => void (dialogs.push(dialog.type()), dialog.accept()));
    await tab.page.reload();
    expect(dialogs).toEqual([]);
    network.drop();
    await tab.rate(2, 4);
    await tab.page.reload();
    expect(dialogs).toEqual(['beforeunload']);
  });

  it('is not needed to open the survey offline in a new tab, when kept signed in', async () => {
    const { signedIn, open, network } = await (await startWorld()).device();
    const first = await signedIn(FRESH, { keep: true });
    await first.rate(1, 5);
    await first.sees('All answers saved');
    await first.readyForOffline();
    network.swallow();
    await first.rate(2, 4);
    await first.sees('Offline');
    await first.page.close();
    const second = await open();
    await second.sees('(2 of 16)');
    expect([await second.rating(1), await second.rating(2)]).toEqual([5, 4]);
  });
});

about('the socket', () => {
  it('is replaced when it goes half-open', async () => {
    const { tab, admin, network } = await underWay();
    network.halfOpen();
    await tab.rate(2, 4);
    await tab.sees('Offline: 1 answer waiting');
    await tab.sees('All answers saved');
    expect(await admin.get(`${record}/q2`)).toBe(4);
  });

  it('comes back after a long outage in a hidden tab', async () => {
    const world = await startWorld();
    const { context, signedIn, network } = await world.device();
    // The SDK makes a hidden tab wait up to five minutes between attempts.
    await context.addInitScript(() => {
      Object.defineProperty(document, 'hidden', { get: () => true });
      Object.defineProperty(document, 'visibilityState', { get: () => 'hidden' });
    });
    const tab = await signedIn();
    await tab.statement(1).waitFor();
    await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    network.drop();
    await tab.rate(2, 4);
    await sleep(12_000);
    network.restore();
    await tab.sees('All answers saved');
    expect(await world.admin.get(`${record}/q2`)).toBe(4);
  });

  it('gets through a link so slow that a handshake outlasts the usual patience', async () => {
    const { tab, admin, network } = await underWay();
    network.drop();
    await tab.rate(2, 4);
    network.slow(3500);
    network.restore();
    await tab.sees('All answers saved', 70_000);
    expect(await admin.get(`${record}/q2`)).toBe(4);
  });

  it('does not hold answers back for a start-up check that never returns', async () => {
    const { tab, admin, context } = await underWay();
    await context.route(/accounts:lookup/, () => undefined);
    await tab.page.reload();
    await tab.rate(2, 4);
    await tab.sees('All answers saved');
    expect(await admin.get(`${record}/q2`)).toBe(4);
  });

  it('still waits for the check that is part of signing in', async () => {
    const { tab, context } = await underWay();
    await tab.page.reload();
    await tab.button('Sign out').click();
    await context.route(/accounts:lookup/, (route) => sleep(4000).then(() => route.continue()));
    await tab.signIn('fresh.student@college.example');
    expect(await tab.rating(1)).toBe(5);
  });

  it('loses the acknowledgement of a submission: thanks wait, and nothing is reported', async () => {
    const { tab, admin, network } = await underWay();
    await tab.goToSubmit();
    network.loseReplies();
    await tab.button('Submit').click();
    await eventually(async () => expect(await admin.get(`${record}/submitted`)).toBe(true));
    expect(await tab.text()).not.toMatch(/Thank you|Completed/);
    await tab.sees(THANKS);
    expect(await tab.text()).not.toContain('Not accepted');
  });

  it('outlives a token that expires offline', async () => {
    const { tab, admin, network, advanceClock } = await underWay();
    // The demo's survey closes with the semester, which may be within the two hours.
    await admin.put(`${paths.period(label)}/closed`, formatDay(Date.now() + DAY, DEFAULT_SETTINGS));
    network.drop();
    await tab.rate(2, 4);
    advanceClock(2 * HOUR);
    network.restore();
    await tab.sees('All answers saved');
    expect(await admin.get(`${record}/q2`)).toBe(4);
  });
});
