import {
  browserLocalPersistence,
  browserSessionPersistence,
  inMemoryPersistence,
  setPersistence,
  type Auth,
  type Persistence,
} from 'firebase/auth';
import type { Settings } from '../domain/settings';
import { startApp, stopApp } from './app';
import { authenticate, type Prompt } from './authenticate';
import { openClient, type Client } from './client';
import { eraseCredentials, withLenientStartupCheck } from './sdkInternals';
import type { Firebase, SignIn } from './types';
import { verify } from './verify';

/** `lazy.ts` adds the popup's window, which must open before this file has loaded. */
export type Sdk = Omit<Firebase, 'raisePopup'>;

/** One sign-in: the instance of the SDK that stores its credentials, and its current client. */
interface Account {
  auth: Auth;
  ready?: Promise<void>;
  client?: Client;
}

/** `setPersistence` does not check its storage, and loses the user if it cannot write there. */
function persistenceFor(kept: boolean): Persistence {
  try {
    const storage = kept ? localStorage : sessionStorage;
    storage.setItem('writable', '');
    storage.removeItem('writable');
    return kept ? browserLocalPersistence : browserSessionPersistence;
  } catch {
    return inMemoryPersistence;
  }
}

export function createFirebase(settings: () => Settings, prompt?: Prompt): Sdk {
  const accounts = new Map<string, Account>();

  function restore({ id, kept }: SignIn): Account {
    const persistence = kept ? browserLocalPersistence : browserSessionPersistence;
    const auth = startApp(settings(), id, persistence);
    const account = { auth, ready: withLenientStartupCheck(() => auth.authStateReady()) };
    accounts.set(id, account);
    return account;
  }

  return {
    async signIn({ id, kept }, choice = {}) {
      // Auth hears of a sign-out in another tab only if it starts on local storage, so it starts
      // there in case the sign-in is kept later. It has no user to store yet.
      const auth = startApp(settings(), id, browserLocalPersistence);
      // The socket opens while the student is in the popup.
      accounts.set(id, { auth, client: openClient(settings(), auth) });
      await setPersistence(auth, persistenceFor(kept));
      return authenticate(auth, settings(), choice, prompt);
    },

    async verify(signIn, step) {
      const account = accounts.get(signIn.id) ?? restore(signIn);
      await account.ready;
      return verify(account.auth, step);
    },

    async keep(id) {
      const account = accounts.get(id);
      if (account) await setPersistence(account.auth, persistenceFor(true));
    },

    async connect(signIn) {
      const account = accounts.get(signIn.id) ?? restore(signIn);
      await account.ready;
      if (!accounts.has(signIn.id) || !account.auth.currentUser) return null;
      if (!account.client?.isOpen()) account.client = openClient(settings(), account.auth);
      return account.client.connect();
    },

    signOut({ id }) {
      const account = accounts.get(id);
      accounts.delete(id);
      eraseCredentials(id);
      account?.client?.close();
      if (account) stopApp(account.auth);
    },
  };
}
