import { randomUUID } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase/app';
import { connectAuthEmulator, GoogleAuthProvider, initializeAuth } from 'firebase/auth';
import { signInWithCredential, type Auth } from 'firebase/auth';
import { connectDatabaseEmulator, forceWebSockets, getDatabase } from 'firebase/database';
import { LOCAL_PROJECT } from '../../src/domain/settings';

forceWebSockets();

/** Ends as the popup does, for a test that has no window. */
export const signInAs = (auth: Auth, email: string) =>
  signInWithCredential(auth, GoogleAuthProvider.credential(JSON.stringify({ email })));

/** One instance of the web SDK, as one tab has, connected to the backend at `url`. */
export function openSdk(url: string) {
  const app = initializeApp({ projectId: LOCAL_PROJECT, apiKey: 'local' }, randomUUID());
  const auth = initializeAuth(app);
  connectAuthEmulator(auth, url, { disableWarnings: true });
  const database = getDatabase(app, `https://${LOCAL_PROJECT}.firebaseio.com`);
  const { hostname, port } = new URL(url);
  connectDatabaseEmulator(database, hostname, Number(port));
  return {
    app,
    auth,
    database,
    async close() {
      // Signing out stops the timer that refreshes the token, which would keep jest running.
      await auth.signOut();
      await deleteApp(app);
    },
  };
}
