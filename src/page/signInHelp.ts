/**
 * The part of the sign-in help that must be in the page's first response. It works on the markup of
 * ui/login/SignInHelp.tsx, the same before and after the app has started, and without the app.
 */
import { shownTranslator } from './language';

/** Apps that open links in a browser of their own, and any Android or iOS web view. */
const IN_APP =
  /FBA[NV]|FB_IAB|Instagram|MicroMessenger|\bLine\/|musical_ly|Bytedance|TikTok|Snapchat|LinkedInApp|KAKAOTALK|; wv\)|\(iP(?!.*Safari\/)/;

/** An iPhone's home-screen shortcut names itself as a web view does, but can sign in. */
const isInApp = () =>
  IN_APP.test(navigator.userAgent) && !matchMedia('(display-mode: standalone)').matches;

/** Tests for the newest feature that the app needs: Chrome 110, Safari 16 and Firefox 115 have it. */
export const isBrowserSupported = (): boolean => 'toSorted' in Array.prototype;

function canOpenPopup(): boolean {
  const popup = open('', '_blank', 'width=100,height=100');
  popup?.close();
  return Boolean(popup);
}

function showHelp() {
  const panel = document.getElementById('sign-in-help');
  // In a browser that is too old, the panel's own text says so.
  panel?.classList.add('open');
  if (!panel || !isBrowserSupported()) return;
  const t = shownTranslator();
  panel.textContent = t('Checking…');
  // Tested here, as a browser allows a pop-up only straight from a click. Inside an app, a new
  // window may replace this page.
  const browser = isInApp() ? 'inApp' : canOpenPopup() ? 'ready' : 'popupsBlocked';
  import(/* webpackChunkName: "help" */ './signInChecks').then(
    ({ showChecks }) => showChecks(browser),
    () => (panel.textContent = t('The checks could not be loaded. Please check your connection.')),
  );
}

async function copyLink(status: Element) {
  const t = shownTranslator();
  try {
    await navigator.clipboard.writeText(location.origin);
    status.textContent = t('Link copied.');
  } catch {
    status.textContent = t('Press and hold to copy: {link}', { link: location.origin }); // Many apps forbid it.
  }
}

export function startSignInHelp(): void {
  document.documentElement.classList.toggle('in-app', isInApp());
  addEventListener('click', (event) => {
    const control = event.target instanceof Element ? event.target.closest('a, button') : null;
    if (control?.id === 'sign-in-trouble') {
      event.preventDefault();
      showHelp();
    } else if (control?.id === 'copy-link' && control.nextElementSibling) {
      void copyLink(control.nextElementSibling);
    }
  });
}
