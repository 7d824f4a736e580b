import { browserSessionPersistence } from 'firebase/auth';
import type { Settings } from '../domain/settings';
import { vouchesForAddress, type VerifyOutcome, type VerifyStep } from '../domain/signIn';
import { startApp, stopApp } from './app';
import { authenticate } from './authenticate';
import { withPopup } from './popup';
import { eraseCredentials } from './sdkInternals';
import type { Choice } from './types';
import { verify } from './verify';

const APP_NAME = 'staff';

export interface StaffAuth {
  /** The address that is signed in, in lower case, or null. */
  email: () => Promise<string | null>;
  /** May reject with `AddressInUse`. */
  signIn: (choice: Choice) => Promise<void>;
  /** Whether the rules refuse the address until its owner has opened Firebase's mail. */
  needsVerifying: () => Promise<boolean>;
  verify: (step: VerifyStep) => Promise<VerifyOutcome>;
  token: (renew: boolean) => Promise<string>;
  /** The stored credentials are gone when this returns. */
  signOut: () => void;
}

/** The sign-in of an officer or lecturer. It lasts through a reload, and ends with its tab. */
export function startStaffAuth(settings: Settings): StaffAuth {
  const auth = startApp(settings, APP_NAME, browserSessionPersistence);
  return {
    async email() {
      await auth.authStateReady();
      return auth.currentUser?.email?.toLowerCase() ?? null;
    },
    async signIn(choice) {
      await withPopup(() => authenticate(auth, settings, choice));
    },
    async needsVerifying() {
      // With no network, the page's first call says so.
      const token = await auth.currentUser?.getIdTokenResult().catch(() => null);
      if (!token || token.claims.email_verified) return false;
      if (vouchesForAddress(token.signInProvider ?? '')) return false;
      return (await verify(auth, 'check')) !== 'verified';
    },
    verify: (step) => verify(auth, step),
    async token(renew) {
      if (!auth.currentUser) throw new Error('Your sign-in has ended. Reload this page.');
      return auth.currentUser.getIdToken(renew);
    },
    signOut() {
      eraseCredentials(APP_NAME);
      stopApp(auth);
    },
  };
}
