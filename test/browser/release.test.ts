import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS } from '../../src/domain/formats';
import { paths } from '../../src/domain/paths';
import { eventually } from '../support/eventually';
import {
  concurrently as it,
  FRESH,
  label,
  scratchFolder,
  startSignedIn,
  startWorld,
  withServiceWorker,
} from './support/world';

withServiceWorker();

function copyOfSite() {
  const siteDir = scratchFolder();
  cpSync('dist/site', siteDir, { recursive: true });
  return siteDir;
}

/** Changes the page and its revision, as a new build would. */
function release(siteDir) {
  const read = (name) => readFileSync(join(siteDir, name), 'utf8');
  const [, revision] = /<!-- revision (\w+) -->/.exec(read('index.html'));
  for (const name of ['index.html', 'sw.js']) {
    writeFileSync(join(siteDir, name), read(name).replaceAll(revision, 'second-revision'));
  }
  appendFileSync(join(siteDir, 'index.html'), '<meta name="second-release"><style>b{}</style>');
  for (const name of ['sw.js.gz', 'sw.js.br']) rmSync(join(siteDir, name));
}

/** Each page in the service worker's cache, with the revision that it is stored under. */
const cachedPages = (page) =>
  page.evaluate(async () => {
    const found = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const key of await cache.keys('/index.html', { ignoreSearch: true })) {
        const response = await cache.match(key);
        found.push({
          storedAsSecond: key.url.endsWith('second-revision'),
          isSecond: (await response.text()).includes('second-release'),
          policy: response.headers.get('content-security-policy'),
        });
      }
    }
    return found;
  });

it('leaves an open survey alone when a release arrives, and serves it once the tabs close', async () => {
  const siteDir = copyOfSite();
  const { tab, open } = await startSignedIn(FRESH, { siteDir });
  await tab.comment.fill('In mid-sentence');
  await tab.readyForOffline();
  let loads = 0;
  tab.page.on('load', () => (loads += 1));

  release(siteDir);
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await eventually(async () => expect(await tab.page.evaluate(isWaiting)).toBe(true));
  await tab.rate(1, 5);
  await tab.sees('All answers saved');
  expect(loads).toBe(0);

  await tab.page.close();
  await eventually(async () => {
    const { page } = await open();
    const marks = await page.locator('meta[name=second-release]').count();
    await page.close();
    expect(marks).toBe(1);
  });
});

it('reloads into a new release by itself when the survey is in a later format, and only then', async () => {
  const siteDir = copyOfSite();
  const { tab, admin } = await startSignedIn(FRESH, { siteDir });
  await tab.readyForOffline();
  let loads = 0;
  tab.page.on('load', () => (loads += 1));
  let warnings = 0;
  tab.page.on('dialog', (dialog) => void (warnings++, dialog.accept()));

  // The pause keeps an answer unsent, of which a reload would otherwise warn.
  const own = paths.questionnaire(label);
  await admin.put(`${own}/pausedAt`, Date.now());
  await tab.rate(1, 5);
  const looked = tab.page.waitForResponse('**/index.html');
  await admin.patch(own, { format: FORMATS.survey + 1, QuestionKey: { q1: 'a' } });
  await looked;

  release(siteDir);
  await tab.page.locator('meta[name=second-release]').waitFor({ state: 'attached' });
  await admin.delete(own);
  await tab.sees('All answers saved');
  expect([loads, warnings, await tab.rating(1)]).toEqual([1, 0, 5]);
});

it('does not cache a page that was released while the worker was installing', async () => {
  const siteDir = copyOfSite();
  const { context, signedIn } = await (await startWorld({ siteDir })).device();
  await context.route(/index\.html/, (route) => (release(siteDir), route.continue()), { times: 1 });
  const tab = await signedIn();
  await tab.readyForOffline();
  expect(await cachedPages(tab.page)).toMatchObject([{ storedAsSecond: true, isSecond: true }]);
});

it('gives the cached page the policy of changed settings, but not the HTML of a release', async () => {
  const siteDir = copyOfSite();
  const first = await startWorld({ siteDir });
  const { network, open } = await first.device();
  const tab = await open();
  await tab.readyForOffline();
  const [before] = await cachedPages(tab.page);

  release(siteDir);
  await first.close();
  const port = Number(new URL(first.url).port);
  await startWorld({ siteDir, port, settings: { longPolling: true } });
  await tab.page.reload();
  const policy = before.policy.replace("frame-src 'none'", "frame-src 'self'");
  expect(policy).not.toBe(before.policy);
  await eventually(async () => {
    expect(await cachedPages(tab.page)).toContainEqual({ ...before, policy });
  });

  network.drop();
  expect((await tab.page.reload()).headers()['content-security-policy']).toBe(policy);
  await tab.sees('Semester');
});
