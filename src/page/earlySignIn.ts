/**
 * Signing in needs the SDK but not the app. So a click on the static screen begins at once, and
 * the app downloads while the student is in the popup. The app's sign-in saga then takes it over.
 */
import type { Settings } from '../domain/settings';
import { loadSdk } from '../firebase/loadSdk';
import { openPopup } from '../firebase/popup';
import { configureFirebase, firebase } from './firebase';
import { retryDownload } from './retryDownload';
import type { SettingsSource } from './settings';

/** No idle timer runs until the app does, and on a shared PC the student may have left by then. */
const LONGEST_WAIT_FOR_APP = 60_000;

export interface EarlySignIn {
  begunId: string;
  provider: string | undefined;
}

/** The sign-in that the student has asked for. It begins once the SDK and settings have loaded. */
let current: EarlySignIn | undefined;

/** With this class, page.css shows "Loading..." in place of the sign-in screen. */
const showSignedIn = (isOn: boolean) =>
  document.documentElement.classList.toggle('signed-in', isOn);

/** Gives the sign-in, if there is one. It is then the caller's to finish or end. */
export function takeEarlySignIn(): EarlySignIn | undefined {
  const taken = current;
  current = undefined;
  showSignedIn(false);
  return taken;
}

function cancel() {
  const id = takeEarlySignIn()?.begunId;
  if (id) firebase.signOut({ id, kept: false });
}

async function begin(settings: Promise<SettingsSource>, provider: string | undefined) {
  const id = crypto.randomUUID();
  current = { begunId: id, provider };
  const isCurrent = () => current?.begunId === id;
  const [{ first, latest }] = await Promise.all([settings, retryDownload(loadSdk)]);
  const text = (await latest) ?? first;
  if (!isCurrent()) return;

  // The app checks the settings when it starts, and stops the page if they are wrong.
  configureFirebase(JSON.parse(text) as Settings);
  // After a reload, nothing could find these credentials to erase them.
  addEventListener('pagehide', cancel);
  await firebase.signIn({ id, kept: false }, { provider });
  if (!isCurrent()) return;

  showSignedIn(true);
  setTimeout(() => isCurrent() && cancel(), LONGEST_WAIT_FOR_APP);
}

/** For each click on the static screen. A further click for the same provider raises its popup. */
export function signInEarly(settings: Promise<SettingsSource>, provider?: string): void {
  if (provider === current?.provider && firebase.raisePopup()) return;
  cancel();
  openPopup();
  begin(settings, provider).catch(() => undefined); // The app meets the same failure, and reports it.
}
