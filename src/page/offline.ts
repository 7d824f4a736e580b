import { isOurs } from './isOurs';

const RETRY_DELAY = 5000;

/** Installs the service worker, with which a reload needs no network, however many tries it takes. */
export function keepAppOffline(): void {
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  const register = () => void navigator.serviceWorker.register('/sw.js').catch(console.warn);
  const retries = setInterval(register, RETRY_DELAY);
  void navigator.serviceWorker.ready.then(() => clearInterval(retries));
  register();
}

/** The cached page carries a Content-Security-Policy that names the hosts in the settings. */
export async function refreshCachedPage(): Promise<void> {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys('/index.html', { ignoreSearch: true })) {
      const response = await fetch(request.url);
      if (isOurs(response)) await cache.put(request, response);
    }
  }
}
