/**
 * A browser opens a popup only straight from a click, but the SDK may still be downloading then,
 * and it loads Google's iframe before it asks for its window. So the click opens a blank window,
 * and the SDK is handed that one.
 */

const WIDTH = 500;
const HEIGHT = 600;

let waiting: Window | null = null;

export function openPopup(): void {
  if (waiting && !waiting.closed) return;
  const left = Math.max((screen.availWidth - WIDTH) / 2, 0);
  const top = Math.max((screen.availHeight - HEIGHT) / 2, 0);
  waiting = open('', '_blank', `width=${WIDTH},height=${HEIGHT},left=${left},top=${top}`);
  waiting?.document.body.append('Opening the sign-in page…');
}

/** Runs a sign-in whose `window.open` gets the blank window, and closes that window afterwards. */
export async function withPopup<T>(signIn: () => Promise<T>): Promise<T> {
  openPopup();
  const popup = waiting;
  if (!popup) return signIn(); // The SDK finds popups blocked too, and says so in its own words.

  const nativeOpen = open.bind(window);
  const release = () => {
    if (waiting !== popup) return;
    waiting = null;
    window.open = nativeOpen;
  };
  window.open = (url = '') => {
    release();
    popup.location.replace(url);
    return popup;
  };
  try {
    return await signIn();
  } finally {
    release();
    popup.close();
  }
}
