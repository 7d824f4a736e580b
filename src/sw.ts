/**
 * Serves the app from a cache, so that a reload never waits for the network. It does not call
 * `skipWaiting`: a new release takes over only when every tab of the old one has closed.
 * It caches nothing about any student.
 */
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { StaleWhileRevalidate } from 'workbox-strategies';

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

/** Google's sign-in pages, the local stand-in for them, and files. */
const NOT_THE_APP = [/^\/__\//, /^\/emulator\//, /^[^?]*\.\w+(\?|$)/];

clientsClaim();
precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: NOT_THE_APP }),
);
// The college's logo. A captive portal's page must not be kept in its place.
registerRoute(
  ({ request, sameOrigin }) => sameOrigin && request.destination === 'image',
  new StaleWhileRevalidate({
    cacheName: 'logo',
    plugins: [
      {
        cacheWillUpdate: ({ response }) =>
          Promise.resolve(
            response.headers.get('content-type')?.startsWith('image/') ? response : null,
          ),
      },
    ],
  }),
);
