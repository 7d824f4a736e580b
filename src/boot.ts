/**
 * The page's inline script. The sign-in screen is already in the HTML; this makes its
 * button work, and fetches the app behind it.
 */
import { storedSession } from './device/storedSession';
import { browserStorage } from './device/webStorage';
import type { Settings } from './domain/settings';
import { loadSdk } from './firebase/loadSdk';
import { signInEarly } from './page/earlySignIn';
import { showFatalError } from './page/fatalError';
import { loadLanguages, needsLanguages } from './page/loadLanguages';
import { nextPaint } from './page/nextPaint';
import { retryDownload } from './page/retryDownload';
import { loadSettings } from './page/settings';
import { documentParsed, watchShell } from './page/shell';
import { isBrowserSupported, startSignInHelp } from './page/signInHelp';
import './ui/antd/palette.theme.css';
import './ui/styles/index.css';

const loadApp = () => import(/* webpackChunkName: "app" */ './main');

async function beginInLanguage(settings: string, isSignedIn: boolean) {
  try {
    const { languages } = JSON.parse(settings) as Settings;
    if (!needsLanguages(languages)) return;
    const { beginVisit } = await loadLanguages();
    await beginVisit({ languages, isSignedIn }, documentParsed());
  } catch (error) {
    console.warn(error); // The app reports wrong settings, and tries a failed download again.
  }
}

async function boot() {
  const resuming = storedSession(browserStorage) !== null;
  // A new visitor needs the SDK first, to sign in. A student who is resuming needs only the app.
  if (!resuming) void retryDownload(loadSdk);
  const mayDownload = resuming ? Promise.resolve() : nextPaint();
  const app = mayDownload.then(() => retryDownload(loadApp));
  const settings = mayDownload.then(() => retryDownload(loadSettings));

  const shell = watchShell({
    resuming,
    onSignInClick: (provider) => signInEarly(settings, provider),
  });
  const language = settings.then(({ first }) => beginInLanguage(first, resuming));
  const [{ start }, source] = await Promise.all([app, settings, language]);
  start(source, await shell.handOver());
}

// A browser that is too old keeps the static screen, whose help says what to do.
if (isBrowserSupported()) boot().catch(showFatalError);
startSignInHelp();
