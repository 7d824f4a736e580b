import { once } from 'node:events';
import { createServer } from 'node:net';
import type { WebDriver } from 'selenium-webdriver';
import { startRelay } from '../../browser/support/relay';
import { readTraces } from '../../browser/support/traces';
import { startBackend, type TestBackendOptions } from '../../support/backend';
import type { Defer, Engine } from './engines';
import { DriverHung } from './hang';
import { studentAt } from './student';

/** Things to stop, the last first. */
function cleanUps() {
  const stops: (() => unknown)[] = [];
  const defer: Defer = (stop) => void stops.push(stop);
  async function run() {
    const errors = [];
    for (const stop of stops.splice(0).reverse()) {
      try {
        await stop();
      } catch (error) {
        if (!(error instanceof DriverHung)) errors.push(error);
      }
    }
    expect(errors).toEqual([]);
  }
  return { defer, run };
}

const afterJourney = cleanUps();
const afterBrowser = cleanUps();
afterEach(afterJourney.run);
afterAll(afterBrowser.run);

/** A proxy that refuses everything, so that a browser's own requests never leave the machine. */
async function startClosedProxy() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterBrowser.defer(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** The browser that the last journey left, if it passed. One that timed out may still be using it. */
let idle: { engine: Engine; driver: WebDriver } | undefined;
let inUse: typeof idle;

async function browserOf(engine: Engine) {
  [inUse, idle] = [idle, undefined];
  if (inUse?.engine !== engine) {
    await afterBrowser.run();
    const driver = await engine.start(await startClosedProxy(), afterBrowser.defer);
    afterBrowser.defer(() => driver.quit());
    inUse = { engine, driver };
  }
  return inUse.driver;
}

const TRIES = 3;

/** A test that starts again in a new browser if the driver hangs. Any other failure stands. */
export function journey(name: string, steps: () => Promise<void>) {
  async function attempt(triesLeft: number) {
    try {
      await steps();
      idle = inUse;
    } catch (error) {
      if (!(error instanceof DriverHung) || triesLeft === 0) throw error;
      process.stderr.write(`${error.message} Starting "${name}" again.\n`);
      await afterJourney.run();
      await attempt(triesLeft - 1);
    }
  }
  it(name, () => attempt(TRIES - 1), TRIES * 90_000);
}

/**
 * Opens the production build over a network that the test controls. Each visit has a port of its
 * own, and so finds nothing in the browser's storage.
 */
export async function visit(engine: Engine, options: TestBackendOptions = {}) {
  const backend = await startBackend(options);
  afterJourney.defer(backend.close);
  const network = await startRelay(backend.url);
  afterJourney.defer(network.close);
  const driver = await browserOf(engine);
  const student = studentAt(driver, engine);
  // In the last journey's tab, WebKit's driver could still be looking at that journey's page.
  await student.replaceTab(network.url);
  await driver.manage().window().setRect({ width: 1200, height: 900 });
  const traces = () => driver.executeScript<string>(readTraces);
  return { student, admin: backend.admin, network, driver, traces };
}
