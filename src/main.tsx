import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { realBrowser } from './device/browser';
import { createDevice } from './device/device';
import type { Settings } from './domain/settings';
import { loadSdk } from './firebase/loadSdk';
import type { Firebase } from './firebase/types';
import { Languages } from './Languages';
import { showFatalError } from './page/fatalError';
import { configureFirebase, firebase } from './page/firebase';
import { seekNewRelease } from './page/newRelease';
import { nextPaint } from './page/nextPaint';
import { keepAppOffline, refreshCachedPage } from './page/offline';
import { readSettings } from './page/readSettings';
import { forgetSettings, rememberSettings, type SettingsSource } from './page/settings';
import type { EarlyInput } from './page/shell';
import { keepTicked, signInClicked } from './store/auth/slice';
import { selectLoadingReason, selectScreen } from './store/screen';
import { settingsRead } from './store/settings/slice';
import { startStore, type Store } from './store/store';
import { loadAntd } from './ui/antd/lazy';
import { App } from './ui/App';
import { RecentActions } from './ui/problem/ReportProblem';

/** Invalid settings are not remembered, or the page would still fail after the file was fixed. */
function adoptSettings(text: string): Settings {
  forgetSettings();
  const settings = readSettings(text);
  rememberSettings(text);
  configureFirebase(settings);
  return settings;
}

/** Long enough for the survey to be painted, and on a reload for the SDK to start. */
const ANTD_DELAY = 1000;

/** A sign-in may be given up, or its survey may never load. */
const LONGEST_WAIT_TO_CACHE = 5000;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What is fetched after this delays nothing that the student waits for. */
const surveyShown = (store: Store) =>
  new Promise<void>((resolve) => {
    const stop = store.subscribe(() => {
      if (['signedOut', 'loading'].includes(selectScreen(store.getState()))) return;
      stop();
      resolve();
    });
  });

function isOutdated(store: Store): boolean {
  const state = store.getState();
  return selectScreen(state) === 'loading' && selectLoadingReason(state) === 'tooNew';
}

function replayEarlyInput(store: Store, { keep, signIn }: EarlyInput) {
  if (keep) store.dispatch(keepTicked(true));
  if (!signIn) return;
  if (store.getState().auth.status === 'signedOut') store.dispatch(signInClicked(signIn));
  // Another tab has signed in meanwhile, so no saga would take this sign-in over or end it.
  else firebase.signOut({ id: signIn.begunId, kept: false });
}

export function start({ first, latest }: SettingsSource, early: EarlyInput): void {
  // On a reload the remembered survey is painted first, and the SDK starts behind it.
  const painted = nextPaint();
  const connect: Firebase['connect'] = (signIn) => painted.then(() => firebase.connect(signIn));
  const services = { ...createDevice(realBrowser()), firebase: { ...firebase, connect } };
  const { store, task, recentActions } = startStore(services, adoptSettings(first));
  // If the root saga fails, no answer is stored and nobody can sign out, so the page must stop.
  task.toPromise().catch(showFatalError);
  replayEarlyInput(store, early);
  seekNewRelease(() => isOutdated(store));

  const root = createRoot(document.getElementById('root') ?? document.body);
  flushSync(() =>
    root.render(
      <Provider store={store}>
        <BrowserRouter useTransitions={false}>
          <RecentActions value={recentActions}>
            <Languages>
              <App />
            </Languages>
          </RecentActions>
        </BrowserRouter>
      </Provider>,
    ),
  );
  if (early.focusedId) document.getElementById(early.focusedId)?.focus();

  latest
    .then((text) => {
      if (text === null || text === first) return;
      store.dispatch(settingsRead(adoptSettings(text)));
      refreshCachedPage().catch(console.warn);
    })
    .catch(showFatalError);

  const shown = surveyShown(store);
  void shown.then(() => sleep(ANTD_DELAY)).then(loadAntd);
  // A student who clicked before the app came is waiting for the survey, which gets the link first.
  const linkIsFree = early.signIn
    ? Promise.race([shown.then(nextPaint), sleep(LONGEST_WAIT_TO_CACHE)])
    : painted;
  // After the SDK, so that the service worker copies from the browser's cache and not the network.
  linkIsFree.then(loadSdk).then(keepAppOffline, keepAppOffline);

  // The back/forward cache can restore the page of a student who has signed out since.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    root.unmount();
    location.reload();
  });
}
