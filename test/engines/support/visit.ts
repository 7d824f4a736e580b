import { once } from 'node:events';
import { createServer } from 'node:net';
import { startRelay } from '../../browser/support/relay';
import { readTraces } from '../../browser/support/traces';
import { startBackend, type TestBackendOptions } from '../../support/backend';
import type { Defer, Engine } from './engines';
import { DriverHung } from './hang';
import { studentAt } from './student';

const cleanUps: (() => unknown)[] = [];
const defer: Defer = (cleanUp) => void cleanUps.push(cleanUp);

async function cleanUp() {
  const errors = [];
  for (const stop of cleanUps.splice(0).reverse()) {
    try {
      await stop();
    } catch (error) {
      if (!(error instanceof DriverHung)) errors.push(error);
    }
  }
  expect(errors).toEqual([]);
}
afterEach(cleanUp);

const TRIES = 3;

/** A test that starts again in a new browser if the driver hangs. Any other failure stands. */
export function journey(name: string, steps: () => Promise<void>) {
  async function attempt(triesLeft: number) {
    try {
      await steps();
    } catch (error) {
      if (!(error instanceof DriverHung) || triesLeft === 0) throw error;
      process.stderr.write(`${error.message} Starting "${name}" again.\n`);
      await cleanUp();
      await attempt(triesLeft - 1);
    }
  }
  it(name, () => attempt(TRIES - 1), TRIES * 90_000);
}

/** A proxy that refuses everything, so that a browser's own requests never leave the machine. */
async function startClosedProxy() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  defer(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** Opens the production build in a new browser profile, over a network that the test controls. */
export async function visit(engine: Engine, options: TestBackendOptions = {}) {
  const backend = await startBackend(options);
  defer(backend.close);
  const network = await startRelay(backend.url);
  defer(network.close);
  const driver = await engine.start(await startClosedProxy(), defer);
  defer(() => driver.quit());
  const student = studentAt(driver);
  await student.open(network.url);
  const traces = () => driver.executeScript<string>(readTraces);
  return { student, admin: backend.admin, network, driver, traces };
}
