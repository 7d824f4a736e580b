/**
 * Serves the app from a cache, so that a reload never waits for the network. It
 * caches nothing about any student.
 */
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import {
  addPlugins,
  createHandlerBoundToURL,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly, StaleWhileRevalidate } from 'workbox-strategies';
import { isStaffFile, isStaffRoute } from './domain/staffRoutes';
import { takeOverWhenNeeded } from './page/takeOver';

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

/** Google's sign-in pages, the local stand-in for them, and files. */
const NOT_THE_APP = [/^\/__\//, /^\/emulator\//, /^[^?]*\.\w+(\?|$)/];

const ON_DEMAND = 'on-demand';

/** A captive portal answers 200 to anything, but not with the header that all our files carry. */
const isOurs = (response: Response) =>
  response.ok && response.headers.has('content-security-policy');

const onlyOurFiles: WorkboxPlugin = {
  // A failure is not cached, and keeps the page from running a portal's HTML as a script.
  fetchDidSucceed: ({ response }) =>
    Promise.resolve(isOurs(response) ? response : Response.error()),
  cacheWillUpdate: ({ response }) => Promise.resolve(isOurs(response) ? response : null),
};

const manifest = self.__WB_MANIFEST;
const PAGE = '/index.html';

/**
 * A release can be deployed while this worker installs. Its page names files that are not in this
 * manifest, so it would not load offline. Refusing it fails the install, which is then tried again.
 */
const onlyThisRelease: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    if (new URL(request.url).pathname !== PAGE) return response;
    const revision = manifest.find(({ url }) => url === PAGE)?.revision;
    return revision && (await response.clone().text()).includes(revision) ? response : null;
  },
};

takeOverWhenNeeded();
clientsClaim();
addPlugins([onlyOurFiles, onlyThisRelease]);
precacheAndRoute(manifest);
// Only the server knows whether the college has the staff's pages, and none of them is kept.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && (isStaffRoute(url.pathname) || isStaffFile(url.pathname)),
  new NetworkOnly(),
);
registerRoute(new NavigationRoute(createHandlerBoundToURL(PAGE), { denylist: NOT_THE_APP }));
// Files that are left out of the precache, such as antd, are kept from their first use.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'),
  new CacheFirst({ cacheName: ON_DEMAND, plugins: [onlyOurFiles] }),
);
addEventListener('activate', () => void caches.delete(ON_DEMAND)); // The last release's files.
// The college's logo.
registerRoute(
  ({ request, sameOrigin }) => sameOrigin && request.destination === 'image',
  new StaleWhileRevalidate({ cacheName: 'logo', plugins: [onlyOurFiles] }),
);
