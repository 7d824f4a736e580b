/**
 * A browser opens a popup only straight from a click, but the SDK may still be downloading then,
 * and it loads Google's iframe before it asks for its window. So the click opens a blank window,
 * and the SDK is handed that one.
 */

const WIDTH = 500;
const HEIGHT = 600;

/** Null where popups are blocked, which the SDK then reports in its own words. */
let popup: Window | null = null;

/** The browser's own `open`, for as long as ours stands in its place. */
let displacedOpen: typeof open | null = null;

export function openPopup(): void {
  if (popup && !popup.closed) {
    popup.focus();
    return;
  }
  const left = Math.max((screen.availWidth - WIDTH) / 2, 0);
  const top = Math.max((screen.availHeight - HEIGHT) / 2, 0);
  const features = `width=${WIDTH},height=${HEIGHT},left=${left},top=${top}`;
  popup = (displacedOpen ?? open)('', '_blank', features);
  popup?.document.body.append('Opening the sign-in page…');
}

/** Shows the window of the sign-in under way. False if the SDK had it and the student closed it. */
export function raisePopup(): boolean {
  if (!displacedOpen && (!popup || popup.closed)) return false;
  openPopup();
  return true;
}

function restoreOpen() {
  if (displacedOpen) window.open = displacedOpen;
  displacedOpen = null;
}

let latestSignIn: unknown;

/** Runs a sign-in whose `window.open` gets the blank window, and closes that window afterwards. */
export async function withPopup<T>(signIn: () => Promise<T>): Promise<T> {
  latestSignIn = signIn;
  openPopup();
  displacedOpen ??= open;
  window.open = (url = '') => {
    restoreOpen();
    popup?.location.replace(url);
    return popup;
  };
  try {
    return await signIn();
  } finally {
    // The SDK reports a closed window seconds late, when the next sign-in may have opened its own.
    if (latestSignIn === signIn) {
      restoreOpen();
      popup?.close();
    }
  }
}
