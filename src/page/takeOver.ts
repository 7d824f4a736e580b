/**
 * For the service worker. A new release waits until every tab of the old one has closed, unless a
 * page asks for it. A page of 3.0.1 cannot ask, and cannot show every survey, so it is reloaded.
 * It stores each tap and keystroke at once, so only a sign-in under way could be lost.
 */
import { isStaffFile, isStaffRoute } from '../domain/staffRoutes';
import { TAKE_OVER } from './newRelease';

interface Page {
  id: string;
  /** The address that it was loaded from. */
  url: string;
  focused: boolean;
  navigate(url: string): Promise<unknown>;
}

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  data?: unknown;
  request?: Request;
}

/** TypeScript cannot load a worker's types beside a page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options?: { includeUncontrolled: boolean }): Promise<Page[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Every worker after 3.0.1's makes this cache. It has the ids of that release's open pages. */
const CACHE = 'take-over';
const OLD_PAGES = '/old-pages';
const STAY_ALIVE = 'stay alive';

const POLL = 500;
/** Long enough for a sign-in that has just ended to be stored. */
const CALM = 2000;
/** A browser stops a worker after five minutes. */
const LONGEST_WAIT = 240_000;

const pathOf = ({ url }: Page) => new URL(url).pathname;
const isPopup = (page: Page) => /^(blank$|\/(__|emulator)\/auth\/handler)/.test(pathOf(page));
const isForStudents = (page: Page) =>
  !isPopup(page) && !isStaffRoute(pathOf(page)) && !isStaffFile(pathOf(page));

const followsOldWorker = async () => !(await caches.has(CACHE));

/** The list is stored, because this worker may be stopped before it has reloaded them all. */
async function noteOldPages() {
  // Asked first, so that it has no page that this worker is only now claiming.
  const pages = await self.clients.matchAll();
  if (!(await followsOldWorker())) return;
  const ids = pages.filter(isForStudents).map(({ id }) => id);
  await (await caches.open(CACHE)).put(OLD_PAGES, new Response(JSON.stringify(ids)));
}

let signInSeenAt = 0;

/**
 * A popup at Google's address is hidden from this worker, but takes the focus from its page. So a
 * page is reloaded once it has had the focus for a while, with no other sign of a sign-in.
 */
async function reloadWhenCalm(id: string) {
  const start = Date.now();
  let [busyAt, calm] = [start, CALM];
  for (;;) {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    const page = pages.find((other) => other.id === id);
    if (!page) return;
    const now = Date.now();
    const isOverdue = now > start + LONGEST_WAIT;
    if (pages.some(isPopup) || !(page.focused || isOverdue)) busyAt = now;
    if (now > Math.max(busyAt, signInSeenAt) + calm) {
      // A student with unsent answers is asked first, and may stay. Each further try waits longer.
      page.navigate(page.url.replace(/#.*/, '')).catch(console.warn);
      [busyAt, calm] = [now, 4 * calm];
    }
    await new Promise((resolve) => setTimeout(resolve, POLL));
  }
}

async function reloadOldPages() {
  const stored = await caches.match(OLD_PAGES, { cacheName: CACHE });
  const ids = ((await stored?.json()) ?? []) as string[];
  await Promise.all(ids.map(reloadWhenCalm));
}

export function takeOverWhenNeeded(): void {
  let noting: Promise<void> | undefined;
  let reloading: Promise<void> | undefined;
  const note = () => (noting ??= noteOldPages());
  // In Chromium an open page's request can come before activation has made the list.
  const reload = () => (reloading ??= note().then(reloadOldPages));
  async function activate() {
    await note();
    // Pages get no file until activation has ended, so another event has to keep this worker alive.
    void reload();
    self.registration.active?.postMessage(STAY_ALIVE);
  }

  self.addEventListener('install', (event) => {
    event.waitUntil(followsOldWorker().then((follows) => follows && void self.skipWaiting()));
  });
  self.addEventListener('activate', (event) => event.waitUntil(activate()));
  self.addEventListener('message', (event) => {
    if (event.data === TAKE_OVER) void self.skipWaiting();
    if (event.data === STAY_ALIVE) event.waitUntil(reload());
  });
  self.addEventListener('fetch', (event) => {
    if (event.request?.url.includes('identitytoolkit')) signInSeenAt = Date.now();
    event.waitUntil(reload());
  });
}
