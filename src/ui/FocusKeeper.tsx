import { useEffect } from 'react';

/**
 * When what has the focus is removed or disabled, the browser sends a keyboard back to the top of
 * the page and tells a screen reader nothing. This moves the focus to the heading of what is shown.
 */
export function FocusKeeper() {
  useEffect(() => {
    let focused: Element | null = null;
    const remember = () => (focused = document.activeElement);
    const observer = new MutationObserver(() => {
      if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
      const heading =
        document.querySelector<HTMLElement>('[aria-current=step] > h2') ??
        document.querySelector<HTMLElement>('main h2');
      heading?.focus({ preventScroll: true });
    });
    addEventListener('focusin', remember);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled'],
    });
    return () => {
      removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
  return null;
}
