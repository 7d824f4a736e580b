import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { academicPeriodAt } from '../../../src/domain/academicPeriod';
import { paths } from '../../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../../src/domain/settings';
import { userKeyOf } from '../../../src/domain/student';
import { startBackend, type TestBackendOptions } from '../../support/backend';
import { startRelay } from './relay';
import { surveyPage } from './surveyPage';

export const FRESH = 'fresh.student@college.example';
export const HALF_DONE = 'half.done@college.example';
export const FINISHED = 'all.finished@college.example';

export const label = academicPeriodAt(Date.now(), DEFAULT_SETTINGS).label;
export const recordsOf = (email: string) => paths.records(label, userKeyOf(email));

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** From test/support/builtEnvironment.cjs. */
declare const launchChromium: () => Promise<Browser>;

interface Leftovers {
  cleanUps: (() => Promise<void>)[];
  /** Uncaught errors and Content-Security-Policy violations, which fail the test. */
  faults: string[];
}

let browser: Browser;
/** By the test's name, because several tests can be running. */
const leftovers = new Map<string, Leftovers>();
const testName = () => expect.getState().currentConcurrentTestName();

const begin = () => void leftovers.set(testName(), { cleanUps: [], faults: [] });
async function end() {
  const { cleanUps, faults } = leftovers.get(testName());
  for (const cleanUp of cleanUps.reverse()) {
    await cleanUp().catch((error) => faults.push(String(error)));
  }
  leftovers.delete(testName());
  expect(faults).toEqual([]);
}

beforeAll(async () => {
  browser = await launchChromium();
});
beforeEach(begin);
afterEach(end);
afterAll(async () => {
  await browser.close();
  // A concurrent test that timed out has not reached its end.
  const cleanUps = [...leftovers.values()].flatMap((test) => test.cleanUps);
  await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
});

let serviceWorkers: BrowserContextOptions['serviceWorkers'] = 'block';

/**
 * Lets the pages of this file's tests install the service worker, which is a quarter of the cost of
 * a short test. A file needs it to load a page offline, or to look at what is cached.
 */
export const withServiceWorker = () => void (serviceWorkers = 'allow');

/** Registers something to stop or remove when the running test ends. */
export const afterTest = (cleanUp: () => Promise<void>) =>
  void leftovers.get(testName()).cleanUps.push(cleanUp);

/** An empty folder, which is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'module-survey-'));
  afterTest(() => rm(folder, { recursive: true }));
  return folder;
}

const topics: string[] = [];

/**
 * In place of `describe`, for the tests of `concurrently`. Jest would wait for the slowest test of
 * each `describe` before it began the next.
 */
export function about(topic: string, defineTests: () => void) {
  topics.push(topic);
  defineTests();
  topics.pop();
}

/** Jest runs no `beforeEach` or `afterEach` for a concurrent test. */
const withHooks = (define) => (name, body) =>
  define([...topics, name].join(' '), async (...row) => {
    begin();
    try {
      await body(...row);
    } finally {
      await end();
    }
  });

/**
 * An `it` whose tests run side by side in the browser. Jest may refuse an
 * `import()` in them, so they run the office tool through `commandLineOf`.
 */
export const concurrently = Object.assign(withHooks(it.concurrent), {
  each: (table) => withHooks(it.concurrent.each(table)),
});

async function openTab(context: BrowserContext, url: string, waitUntil: 'load' | 'commit') {
  const { faults } = leftovers.get(testName());
  const page = await context.newPage();
  const logs: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => {
    logs.push(message.text());
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  await page.goto(url, { waitUntil });
  return { ...surveyPage(page), logs };
}

/** The production build and a backend with the demo data, for one test. */
export async function startWorld(options: TestBackendOptions = {}) {
  const backend = await startBackend(options);
  afterTest(backend.close);

  /** A browser profile with a network of its own. */
  async function device(contextOptions: BrowserContextOptions = {}) {
    const network = await startRelay(backend.url);
    const context = await browser.newContext({ serviceWorkers, ...contextOptions });
    context.setDefaultTimeout(20_000);
    afterTest(network.close);
    afterTest(async () => {
      // A route that is still fetching would fail when the context closes.
      await context.unrouteAll({ behavior: 'ignoreErrors' });
      await context.close();
    });

    const open = (path = '/', waitUntil: 'load' | 'commit' = 'load') =>
      openTab(context, new URL(path, network.url).href, waitUntil);
    async function signedIn(email = FRESH, how = { keep: false }) {
      const tab = await open();
      await tab.signIn(email, how);
      return tab;
    }
    return { network, context, open, signedIn };
  }

  return { ...backend, device };
}

/** The usual beginning: one student signed in on one device. */
export async function startSignedIn(email = FRESH, options: TestBackendOptions = {}) {
  const world = await startWorld(options);
  const device = await world.device();
  return { ...world, ...device, tab: await device.signedIn(email) };
}
