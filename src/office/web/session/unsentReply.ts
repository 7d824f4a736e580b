/**
 * A reply that is being written is in its tab's memory alone, so whatever would end the tab warns
 * first. It holds a shared Web Lock, because a sign-out ends every tab.
 */
import { useEffect } from 'react';

const LOCK = 'staff-unsent-reply';

let isInThisTab = false;

export function useUnsentReply(isUnsent: boolean): void {
  useEffect(() => {
    if (!isUnsent) return;
    isInThisTab = true;
    let release = () => {};
    const over = new Promise<void>((resolve) => (release = resolve));
    void navigator.locks.request(LOCK, { mode: 'shared' }, () => over);
    return () => {
      isInThisTab = false;
      release();
    };
  }, [isUnsent]);
}

export const isUnsentInThisTab = (): boolean => isInThisTab;

export const isUnsentInAnyTab = (): Promise<boolean> =>
  navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => lock === null);
