/** What a page sends to a waiting service worker that it needs now. Every release must obey it. */
export const TAKE_OVER = 'take over';

const INTERVAL = 3000;

/** The build ends the page with this comment. */
const REVISION = /<!--( revision \S+ )-->/;

/** So a page never reloads in a loop while the new release is still to be deployed. */
async function wouldReloadHelp(): Promise<boolean> {
  const [, next] = REVISION.exec(await (await fetch('/index.html')).text()) ?? [];
  return next !== undefined && ![...document.childNodes].some((node) => node.nodeValue === next);
}

/**
 * Whenever this page `isOutdated`, it looks for a new release and reloads into it. Call this before
 * the app is drawn: unsent answers survive the reload, so its warning about them is stopped.
 */
export function seekNewRelease(isOutdated: () => boolean): void {
  const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
  let isReloading = false;
  addEventListener('beforeunload', (event) => {
    if (isReloading) event.stopImmediatePropagation();
  });

  async function look() {
    if (isReloading || !isOutdated()) return;
    isReloading = (await wouldReloadHelp()) && isOutdated();
    if (isReloading) {
      location.reload();
      return;
    }
    const registration = await workers?.getRegistration();
    if (registration?.waiting) registration.waiting.postMessage(TAKE_OVER);
    else await registration?.update();
  }
  const attempt = () => void look().catch(console.warn);
  workers?.addEventListener('controllerchange', attempt);
  setInterval(attempt, INTERVAL);
}
