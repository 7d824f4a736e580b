import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FRESH,
  recordsOf,
  startSignedIn,
  startWorld,
  withServiceWorker,
} from './support/world';

withServiceWorker();

const record = `${recordsOf(FRESH)}/BUS1104`;
const KEEP_OPEN = 'Keep this tab open';

const FAILURES = {
  unavailable: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  },
  hanging: () => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (name, version) {
      return name === 'module-survey' ? {} : open.call(this, name, version);
    };
  },
};

it.each(Object.keys(FAILURES))('sends answers and says so when IndexedDB is %s', async (name) => {
  const world = await startWorld();
  const { context, signedIn, network } = await world.device();
  await context.addInitScript(FAILURES[name]);
  const tab = await signedIn();
  await tab.rate(1, 5);
  await tab.sees(KEEP_OPEN);
  await tab.readyForOffline();
  network.drop();
  await tab.rate(2, 4);
  await tab.page.reload();
  await tab.submit();

  network.restore();
  await tab.sees(THANKS);
  expect(await world.admin.get(record)).toMatchObject({ q1: 5, q2: 4, submitted: true });
});

it('carries on when IndexedDB is lost in mid-use, and uses it again when it returns', async () => {
  const { tab, admin, network, signedIn } = await startSignedIn();
  await tab.rate(1, 5);
  await tab.sees('All answers saved');
  network.drop();
  await tab.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.mend = () => (IDBDatabase.prototype.transaction = transaction);
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await tab.rate(2, 4);
  await tab.sees(KEEP_OPEN);
  await tab.page.evaluate(() => void window.mend());
  await tab.rate(3, 3);
  await tab.page.getByText(KEEP_OPEN).waitFor({ state: 'detached' });
  await tab.page.close();

  network.restore();
  const later = await signedIn();
  await later.sees('(3 of 16)');
  await later.sees('All answers saved');
  expect(await admin.get(record)).toMatchObject({ q1: 5, q2: 4, q3: 3 });
});
