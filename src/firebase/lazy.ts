import type { Settings } from '../domain/settings';
import type { User } from '../domain/student';
import { loadSdk } from './loadSdk';
import { raisePopup, withPopup } from './popup';
import type { Sdk } from './sdk';
import { eraseCredentials } from './sdkInternals';
import type { Firebase } from './types';

/** The SDK is a file of its own, so that the first screen does not wait for it. */
export function lazyFirebase(settings: () => Settings): Firebase {
  let firebase: Sdk | undefined;
  const signIns = new Map<string, Promise<User>>();
  const signedOut = new Set<string>();

  async function loaded(id: string): Promise<Sdk> {
    const { createFirebase } = await loadSdk();
    if (signedOut.has(id)) throw new Error('The sign-in ended before Firebase had loaded.');
    return (firebase ??= createFirebase(settings));
  }

  return {
    // The app repeats the call for a sign-in that began before it had loaded.
    signIn(signIn, choice) {
      const run = async () => (await loaded(signIn.id)).signIn(signIn, choice);
      const user = signIns.get(signIn.id) ?? withPopup(run);
      signIns.set(signIn.id, user);
      return user;
    },
    raisePopup,
    verify: async (signIn, step) => (await loaded(signIn.id)).verify(signIn, step),
    keep: async (id) => (await loaded(id)).keep(id),
    connect: async (signIn) => (await loaded(signIn.id)).connect(signIn),
    signOut(signIn) {
      signIns.delete(signIn.id);
      signedOut.add(signIn.id);
      if (firebase) firebase.signOut(signIn);
      else eraseCredentials(signIn.id);
    },
  };
}
