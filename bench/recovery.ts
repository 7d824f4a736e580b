/** How long the app takes to get over each kind of network failure. See docs/reference/guarantees.md. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/chromium.js';
import { startRelay } from '../test/browser/support/relay';
import { surveyPage } from '../test/browser/support/surveyPage';
import { startBackend } from '../test/support/backend';
import { eventually } from '../test/support/eventually';
import { recordsOf } from './speed/students';

const { values } = parseArgs({ options: { outages: { type: 'string', default: '1,7,180' } } });
const OUTAGES = values.outages.split(',').map(Number);

const CASES = [
  { failure: 'halfOpen' },
  { failure: 'drop' },
  { failure: 'drop', hidden: true },
  { failure: 'swallow' },
  { failure: 'portal' },
  { failure: 'halfOpen', reload: true },
  { failure: 'drop', reload: true },
  { failure: 'swallow', reload: true },
  { failure: 'portal', reload: true },
];

/** The SDK believes this, and then waits up to five minutes between attempts. */
const HIDE_TAB = `Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));`;

const EMAIL = 'fresh.student@college.example';
const answer = `${recordsOf(EMAIL)}/BUS1104/q2`;
const browser = await chromium.launch({ executablePath: findChromium() });

async function secondsFor(task: () => Promise<unknown>) {
  const start = performance.now();
  await task();
  return Math.round((performance.now() - start) / 100) / 10;
}

async function prepare() {
  const backend = await startBackend();
  const network = await startRelay(backend.url);
  const tab = surveyPage(await browser.newPage());
  await tab.page.goto(network.url);
  await tab.signIn(EMAIL);
  await tab.rate(1, 5);
  await tab.sees('All answers saved');
  await tab.readyForOffline();
  return { backend, network, tab };
}

/** Resolves once the outage has begun. `result` follows when it is over. */
async function begin({ failure, hidden, reload }: (typeof CASES)[number], outage: number) {
  const { backend, network, tab } = await prepare();
  if (hidden) await tab.page.evaluate(HIDE_TAB);
  network[failure]();
  await tab.rate(2, 4);
  const reloaded =
    reload && (await secondsFor(() => tab.page.reload().then(() => tab.sees('(2 of 16)'))));

  async function result() {
    // A half-open socket is the whole failure: the network itself works throughout.
    if (failure !== 'halfOpen') await sleep(outage * 1000);
    network.restore();
    const stored = await secondsFor(() =>
      eventually(async () => {
        if ((await backend.admin.get(answer)) === 4) return;
        await sleep(90);
        throw new Error('The answer has not arrived.');
      }, 60_000),
    );
    await Promise.all([tab.page.close(), network.close(), backend.close()]);
    return {
      failure: hidden ? `${failure}, hidden tab` : failure,
      'outage (s)': outage,
      ...(reload && { 'reload (s)': reloaded }),
      'answer stored after (s)': stored,
    };
  }
  return { result: result() };
}

const rows = [];
for (const outage of OUTAGES) {
  const running = [];
  for (const scenario of CASES) running.push((await begin(scenario, outage)).result);
  rows.push(...(await Promise.all(running)));
}
await browser.close();
console.table(rows);
