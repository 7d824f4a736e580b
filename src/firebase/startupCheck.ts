/**
 * After a reload the SDK looks the account up, and holds the database back for up to a minute until
 * that returns. On a dead pooled connection it never does. If it fails instead, the SDK carries on
 * with the stored sign-in, as it does offline. It has no setting for the wait, so we cut it short.
 */
const LONGEST_CHECK = 3000;

/** The browser's own `fetch`, for as long as ours stands in its place. */
let displacedFetch: typeof fetch | null = null;

export function limitLookups(): void {
  const send = (displacedFetch ??= fetch);
  globalThis.fetch = (url, init) =>
    typeof url === 'string' && url.includes('/accounts:lookup')
      ? send(url, { ...init, signal: AbortSignal.timeout(LONGEST_CHECK) })
      : send(url, init);
}

/** A sign-in makes the same lookup, and cannot do without it. */
export function allowSlowLookups(): void {
  if (displacedFetch) globalThis.fetch = displacedFetch;
  displacedFetch = null;
}
