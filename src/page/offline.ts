/** Installs the service worker, with which a reload needs no network. */
export function keepAppOffline(): void {
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register('/sw.js').catch(console.warn);
}

/** The cached page carries a Content-Security-Policy that names the hosts in the settings. */
export async function refreshCachedPage(): Promise<void> {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys('/index.html', { ignoreSearch: true })) {
      const response = await fetch(request.url);
      if (response.ok) await cache.put(request, response);
    }
  }
}
