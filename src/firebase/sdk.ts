import { deleteApp, initializeApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  browserPopupRedirectResolver,
  browserSessionPersistence,
  connectAuthEmulator,
  GoogleAuthProvider,
  initializeAuth,
  signInWithPopup,
  signOut,
  type Auth,
  type UserCredential,
} from 'firebase/auth';
import {
  connectDatabaseEmulator,
  forceWebSockets,
  getDatabase,
  goOffline,
  goOnline,
  type Database,
} from 'firebase/database';
import { LOCAL_PROJECT, type Settings } from '../domain/settings';
import { createConnection } from './connection';
import { eraseCredentials } from './credentials';
import { allowSlowLookups, limitLookups } from './startupCheck';
import type { Firebase, SignIn } from './types';

// Long polling injects scripts, which the Content-Security-Policy forbids.
forceWebSockets();

/** The popup's window is not the SDK's business. */
export type Sdk = Omit<Firebase, 'raisePopup'>;

interface Instance {
  auth: Auth;
  database: Database;
}

const localOptions = (): FirebaseOptions => ({
  apiKey: 'local',
  authDomain: location.host,
  projectId: LOCAL_PROJECT,
  databaseURL: `https://${LOCAL_PROJECT}.firebaseio.com`,
});

function createInstance({ firebase: project }: Settings, { id, kept }: SignIn): Instance {
  const app = initializeApp(project ?? localOptions(), id);
  // No popup resolver here: on phones it would load Google's iframe before the first auth state.
  const auth = initializeAuth(app, {
    persistence: kept ? browserLocalPersistence : browserSessionPersistence,
  });
  const database = getDatabase(app);
  if (!project) {
    connectAuthEmulator(auth, location.origin, { disableWarnings: true });
    connectDatabaseEmulator(database, location.hostname, Number(location.port || 80));
  }
  return { auth, database };
}

function signInWithGoogle(auth: Auth): Promise<UserCredential> {
  // On a shared PC, Google must not pick the last person's account by itself.
  const provider = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
  return signInWithPopup(auth, provider, browserPopupRedirectResolver);
}

export function createFirebase(settings: () => Settings, authenticate = signInWithGoogle): Sdk {
  const instances = new Map<string, Instance>();

  function start(signIn: SignIn): Instance {
    const instance = createInstance(settings(), signIn);
    instances.set(signIn.id, instance);
    // A start-up check that hangs stores the user again when it ends, even after a sign-out.
    void instance.auth.authStateReady().then(() => {
      if (!instances.has(signIn.id)) eraseCredentials(signIn);
    });
    return instance;
  }

  return {
    async signIn(signIn) {
      allowSlowLookups();
      const { auth, database } = start(signIn);
      goOnline(database); // The socket opens while the student is in the popup.
      const { uid, email, displayName } = (await authenticate(auth)).user;
      return { uid, email: email ?? '', displayName: displayName ?? email ?? '' };
    },

    async connect(signIn) {
      let instance = instances.get(signIn.id);
      if (!instance?.auth.currentUser) {
        if (instance) await deleteApp(instance.auth.app);
        limitLookups();
        instance = start(signIn);
      }
      const { auth, database } = instance;
      await auth.authStateReady();
      return auth.currentUser && createConnection(auth, database);
    },

    signOut(signIn) {
      const instance = instances.get(signIn.id);
      instances.delete(signIn.id);
      eraseCredentials(signIn);
      if (!instance) return;
      goOffline(instance.database);
      void signOut(instance.auth).finally(() => deleteApp(instance.auth.app));
    },
  };
}
