import { browserStorage } from '../../../device/webStorage';
import type { StaffAuth } from '../../../firebase/staffAuth';
import { forgetActivity } from './activity';
import { isRunningInThisTab, workInThisTab } from './runningWork';
import { isUnsentInThisTab } from './unsentReply';

/**
 * Each tab has its own copy of the sign-in. A tab that shows these pages hears of a sign-out at
 * once. One that is on another page, or closed, hears nothing. So each sign-out also leaves a new id
 * in local storage, and a sign-in lasts only while that id is the one that it began under.
 */
const otherTabs = new BroadcastChannel('staff-sign-out');
const LAST_SIGN_OUT = 'staffSignOut';
const { localStorage, sessionStorage } = browserStorage;

export function noteSignIn(): void {
  sessionStorage.set(LAST_SIGN_OUT, localStorage.get(LAST_SIGN_OUT));
}

export const wasSignedOutElsewhere = (): boolean =>
  sessionStorage.get(LAST_SIGN_OUT) !== localStorage.get(LAST_SIGN_OUT);

export interface SignOut {
  signOut: () => void;
  /** For an idle tab, whose owner may be working in another. It lets running work finish unseen. */
  signOutThisTab: () => void;
}

/** Signing out loads the page anew, which empties the page's memory. */
export function prepareSignOut(auth: StaffAuth): SignOut {
  let isLeaving = false;

  function leave() {
    isLeaving = true;
    document.body.replaceChildren();
    auth.signOut();
    forgetActivity();
    sessionStorage.remove(LAST_SIGN_OUT);
    location.replace(`/${location.pathname.split('/')[1] ?? ''}`);
  }

  function signOut() {
    localStorage.set(LAST_SIGN_OUT, crypto.randomUUID());
    otherTabs.postMessage(null);
    leave();
  }

  function signOutThisTab() {
    // With no activity on record, a reload during the wait signs out too.
    forgetActivity();
    const notice = document.createElement('main');
    notice.textContent = 'Signing out. Please leave this tab open until its work has finished.';
    document.body.replaceChildren(notice);
    void workInThisTab().then(leave);
  }

  otherTabs.onmessage = leave;
  addEventListener('beforeunload', (event) => {
    if ((isRunningInThisTab() || isUnsentInThisTab()) && !isLeaving) event.preventDefault();
  });
  // The back/forward cache can restore the page of someone who has signed out since.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    document.body.replaceChildren();
    location.reload();
  });
  return { signOut, signOutThisTab };
}
