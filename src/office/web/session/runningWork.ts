/**
 * Work that an officer has begun, such as an import, runs in their page and ends with it. Each piece
 * holds a shared Web Lock, because a sign-out ends every tab and so has to know of them all.
 */
const LOCK = 'staff-running-work';

const inThisTab = new Set<Promise<unknown>>();

/** Notes the work until it has settled. */
export function whileRunning<T>(work: Promise<T>): Promise<T> {
  const settled = Promise.allSettled([work]);
  inThisTab.add(settled);
  void navigator.locks.request(LOCK, { mode: 'shared' }, () => settled);
  return work.finally(() => inThisTab.delete(settled));
}

export const isRunningInThisTab = (): boolean => inThisTab.size > 0;

export const workInThisTab = (): Promise<unknown> => Promise.all(inThisTab);

export const isRunningInAnyTab = (): Promise<boolean> =>
  navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => lock === null);

/** Calls `then` once no tab has work running, unless `signal` is aborted first. */
export function afterAllWork(signal: AbortSignal, then: () => void): void {
  navigator.locks.request(LOCK, { signal }, then).catch(() => undefined);
}
