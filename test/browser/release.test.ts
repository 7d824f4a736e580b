import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { FRESH, startSignedIn } from './support/world';

const siteDir = mkdtempSync(join(tmpdir(), 'module-survey-site-'));
afterAll(() => rmSync(siteDir, { recursive: true }));

/** Changes the page, and its revision in the service worker, as a new build would. */
function release() {
  appendFileSync(join(siteDir, 'index.html'), '<meta name="second-release">');
  const worker = readFileSync(join(siteDir, 'sw.js'), 'utf8');
  for (const name of readdirSync(siteDir))
    if (name.startsWith('sw.js')) rmSync(join(siteDir, name));
  writeFileSync(join(siteDir, 'sw.js'), worker.replaceAll(/[\da-f]{32}/g, 'second'));
}

it('leaves an open survey alone when a release arrives, and serves it once the tabs close', async () => {
  cpSync('dist/site', siteDir, { recursive: true });
  const { tab, open } = await startSignedIn(FRESH, { siteDir });
  await tab.comment.fill('In mid-sentence');
  await tab.readyForOffline();
  let loads = 0;
  tab.page.on('load', () => (loads += 1));

  release();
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
