/** What a page sends to a waiting service worker that it needs now. Every release must obey it. */
export const TAKE_OVER = 'take over';

const RETRY_DELAY = 5000;

/** The build ends the page with this comment. */
const REVISION = /<!--( revision \S+ )-->/;

/** So a page never reloads in a loop while the new release is still to be deployed. */
async function wouldReloadHelp(): Promise<boolean> {
  const [, next] = REVISION.exec(await (await fetch('/index.html')).text()) ?? [];
  return next !== undefined && ![...document.childNodes].some((node) => node.nodeValue === next);
}

/** Unsent answers survive a reload, so the student is not warned of them. */
function reloadUnasked() {
  addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), { capture: true });
  location.reload();
}

/** From now on, whenever this page `isOutdated`, it looks for a new release and reloads into it. */
export function seekNewRelease(isOutdated: () => boolean): void {
  const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
  async function look() {
    if (!isOutdated()) return;
    if ((await wouldReloadHelp()) && isOutdated()) {
      reloadUnasked();
      return;
    }
    const registration = await workers?.getRegistration();
    if (registration?.waiting) registration.waiting.postMessage(TAKE_OVER);
    else await registration?.update();
  }
  const attempt = () => void look().catch(console.warn);
  workers?.addEventListener('controllerchange', attempt);
  setInterval(attempt, RETRY_DELAY);
  attempt();
}
